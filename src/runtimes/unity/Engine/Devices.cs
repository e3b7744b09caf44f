// The assembly definition tells whether the package is there. Without one, the package is used only if it must be.
#if ENABLE_INPUT_SYSTEM && (FOOTWORK_INPUT_SYSTEM || !ENABLE_LEGACY_INPUT_MANAGER)
#define USES_INPUT_SYSTEM
#endif

using UnityEngine;

#if USES_INPUT_SYSTEM
using UnityEngine.InputSystem;
#endif

namespace Footwork.Core
{
    /// <summary>Reads the workbench's keys and gamepad buttons, from whichever input system the project uses.</summary>
    struct Devices
    {
        /// <summary>To the right, and forward.</summary>
        public Vector2 Stick;
        public bool Jump, Sprint, Dash, Duck;

        /// <summary>Whether the button went down in this frame, even if it is up again.</summary>
        public bool JumpTapped, DashTapped, DuckTapped, RecordTapped;

#if USES_INPUT_SYSTEM
        public static Devices Read()
        {
            var read = new Devices();
            if (Keyboard.current != null) read.Add(Keyboard.current);
            if (Gamepad.current != null) read.Add(Gamepad.current);
            return read;
        }

        void Add(Keyboard keys)
        {
            Stick += new Vector2(
                keys.dKey.ReadValue() - keys.aKey.ReadValue(), keys.wKey.ReadValue() - keys.sKey.ReadValue());
            Jump |= keys.spaceKey.isPressed;
            JumpTapped |= keys.spaceKey.wasPressedThisFrame;
            Sprint |= keys.leftShiftKey.isPressed;
            Dash |= keys.qKey.isPressed;
            DashTapped |= keys.qKey.wasPressedThisFrame;
            Duck |= keys.zKey.isPressed;
            DuckTapped |= keys.zKey.wasPressedThisFrame;
            RecordTapped |= keys.f9Key.wasPressedThisFrame;
        }

        void Add(Gamepad pad)
        {
            Stick += pad.leftStick.ReadValue();
            Jump |= pad.buttonSouth.isPressed;
            JumpTapped |= pad.buttonSouth.wasPressedThisFrame;
            Sprint |= pad.leftStickButton.isPressed || pad.rightTrigger.isPressed;
            Dash |= pad.buttonWest.isPressed;
            DashTapped |= pad.buttonWest.wasPressedThisFrame;
            Duck |= pad.buttonEast.isPressed;
            DuckTapped |= pad.buttonEast.wasPressedThisFrame;
        }
#else
        /// <summary>A project's default axes take in a gamepad's left stick. The buttons are an Xbox pad's.</summary>
        public static Devices Read() => new Devices
        {
            Stick = new Vector2(Input.GetAxisRaw("Horizontal"), Input.GetAxisRaw("Vertical")),
            Jump = Input.GetButton("Jump") || Input.GetKey(KeyCode.JoystickButton0),
            JumpTapped = Input.GetButtonDown("Jump") || Input.GetKeyDown(KeyCode.JoystickButton0),
            Sprint = Input.GetKey(KeyCode.LeftShift) || Input.GetKey(KeyCode.JoystickButton8),
            Dash = Input.GetKey(KeyCode.Q) || Input.GetKey(KeyCode.JoystickButton2),
            DashTapped = Input.GetKeyDown(KeyCode.Q) || Input.GetKeyDown(KeyCode.JoystickButton2),
            Duck = Input.GetKey(KeyCode.Z) || Input.GetKey(KeyCode.JoystickButton1),
            DuckTapped = Input.GetKeyDown(KeyCode.Z) || Input.GetKeyDown(KeyCode.JoystickButton1),
            RecordTapped = Input.GetKeyDown(KeyCode.F9),
        };
#endif
    }
}
