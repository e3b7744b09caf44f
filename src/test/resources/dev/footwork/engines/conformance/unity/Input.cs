using System.Collections.Generic;


namespace UnityEngine
{
    public enum KeyCode { LeftShift, Q, Z, F9, JoystickButton0, JoystickButton1, JoystickButton2, JoystickButton8 }

    /// <summary>The tests set an axis, a button or a key by its name.</summary>
    public static class Input
    {
        public static readonly Dictionary<object, float> Values = new Dictionary<object, float>();

        public static float GetAxisRaw(string name) => Values.TryGetValue(name, out float value) ? value : 0;
        public static bool GetButton(string name) => Values.ContainsKey(name);
        public static bool GetButtonDown(string name) => false;
        public static bool GetKey(KeyCode key) => Values.ContainsKey(key);
        public static bool GetKeyDown(KeyCode key) => Values.Remove(key);
    }
}

namespace UnityEngine.InputSystem
{
    public sealed class ButtonControl
    {
        public bool isPressed, wasPressedThisFrame;

        public float ReadValue() => isPressed ? 1 : 0;
    }

    public sealed class StickControl
    {
        public Vector2 Value;

        public Vector2 ReadValue() => Value;
    }

    public sealed class Keyboard
    {
        public static Keyboard current;
        public readonly ButtonControl wKey = new ButtonControl(), aKey = new ButtonControl(),
            sKey = new ButtonControl(), dKey = new ButtonControl(), spaceKey = new ButtonControl(),
            leftShiftKey = new ButtonControl(), f9Key = new ButtonControl(), qKey = new ButtonControl(),
            zKey = new ButtonControl();
    }

    public sealed class Gamepad
    {
        public static Gamepad current;
        public readonly StickControl leftStick = new StickControl();
        public readonly ButtonControl buttonSouth = new ButtonControl(), leftStickButton = new ButtonControl(),
            rightTrigger = new ButtonControl(), buttonWest = new ButtonControl(), buttonEast = new ButtonControl();
    }
}
