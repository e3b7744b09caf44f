using System;
using System.Collections.Generic;
using System.Globalization;
using System.IO;
using System.Reflection;
using Footwork;
using UnityEngine;
using UnityEngine.InputSystem;


/// <summary>Plays the stories that its arguments name, as a game would, and logs what it saw in each.</summary>
static class Game
{
    const string PresetPath = "Assets/Footwork/preset.json";

    static readonly Vector2 Forward = new Vector2(0, 1), Rest = new Vector2();
    static Stage stage;

    static FootworkCharacter Hero => stage.Character;

    static void Main(string[] stories)
    {
        // A player whose decimal point is a comma must read and write the same files.
        CultureInfo.CurrentCulture = new CultureInfo("de-DE");
        Debug.isDebugBuild = true;
        foreach (string story in stories)
        {
            using (stage = new Stage(File.ReadAllText(PresetPath)))
            {
                Hero.preset.name = PresetPath;
                stage.Floor();
                typeof(Game).GetMethod(story, BindingFlags.Static | BindingFlags.NonPublic).Invoke(null, null);
            }
        }
    }

    static void See(string name, object value) => Debug.Log(FormattableString.Invariant($"{name}={value}"));

    static void Events()
    {
        var heard = new List<string>();
        Hero.Jumped += () => heard.Add("jumped");
        Hero.LeftGround += () => heard.Add("left");
        Hero.Landed += speed => heard.Add("landed");
        Hero.onJumped.AddListener(() => heard.Add("onJumped"));
        Hero.onLeftGround.AddListener(() => heard.Add("onLeft"));
        Hero.onLanded.AddListener(speed => See("landing_speed", speed));
        stage.Start();
        Hero.Drive(Rest, true, false);
        Hero.Drive(Rest, false, false);
        stage.Play(10);
        See("grounded_in_air", Hero.Grounded);
        stage.Play(60);
        See("grounded_after", Hero.Grounded);
        See("events", string.Join(" ", heard));
    }

    static void SwitchedBelt()
    {
        GameObject inlay = stage.Box(new Vector3(0, -0.1f, 0), new Vector3(20, 0.2f, 20)).gameObject;
        stage.Start();
        stage.Play(10);
        FootworkSurface marker = inlay.AddComponent<FootworkSurface>();
        marker.belt = new Vector3(0, 0, 3);
        stage.Play(10);
        See("on", Hero.Velocity.z);
        marker.enabled = false;
        stage.Play(10);
        See("off", Hero.Velocity.z);
    }

    static void Crush()
    {
        Transform press = stage.Box(new Vector3(0, 3, 0), new Vector3(4, 1, 4)).transform;
        float lowest = float.NaN;
        Hero.Crushed += () => lowest = float.IsNaN(lowest) ? press.position.y - 0.5f : lowest;
        Hero.onCrushed.AddListener(() => See("on_crushed", true));
        stage.Start();
        stage.Play(40, () => press.position -= Vector3.up * 0.02f);
        See("crushed_under", lowest);
    }

    static void BadPreset()
    {
        string text = File.ReadAllText("bad.json");
        Hero.preset = text == "" ? null : new TextAsset(text);
        stage.Start();
        stage.Play(10, () => Hero.Drive(Forward, true, false));
        See("has_motor", Hero.Motor != null);
    }

    static void LiveLink()
    {
        string original = File.ReadAllText(PresetPath);
        stage.Start();
        Hero.Drive(Forward, false, false);
        stage.Play(60);
        double changed = Time.timeAsDouble;
        Hero.Retuned += () => See("seconds", Time.timeAsDouble - changed);
        Rewrite("{\"walk\": {\"speed\": 8.5}}", "changed");
        Rewrite("{\"walk\": {\"speed\": 2", "after_breaking");
        See("distance", stage.Feet.z);
        File.WriteAllText(PresetPath, original);
    }

    static void Rewrite(string text, string name)
    {
        File.WriteAllText(PresetPath, text);
        stage.Play(60);
        See(name, Hero.Velocity.z);
    }

    static void Record()
    {
        stage.Feet = new Vector3(2, 0, 3);
        Hero.transform.rotation = Quaternion.Euler(0, 30, 0);
        stage.Start();
        Hero.Recorder.Start();
        int tick = 0;
        stage.Play(150, () =>
        {
            Hero.view.rotation = Quaternion.Euler(10, 0.7f * tick, 0);
            Hero.Drive(new Vector2(0.3f, 0.8f), ++tick % 70 > 40, tick > 100);
        });
        Hero.Recorder.Stop();
    }

    static void Interpolation()
    {
        stage.Start();
        Hero.Drive(Forward, false, false);
        stage.Play(60);
        float latest = stage.Feet.z;
        stage.Draw(0.25);
        See("behind", latest - stage.Feet.z);
        stage.Tick();
        See("next_tick", stage.Feet.z - latest);
        stage.Feet = new Vector3(20, 0, 20);
        stage.Draw(0.5);
        See("shown_after_teleport", stage.Feet.z);
        stage.Play(1);
        See("after_teleport", stage.Feet.z);
        Hero.Drive(Rest, false, false);
        Hero.Teleport(new Vector3(0, 0, -5));
        stage.Play(5);
        See("after_respawn", stage.Feet.z);
    }

    static void Model()
    {
        Hero.model.localPosition = new Vector3(0, 0.9f, 0.2f);
        BoxCollider shield = stage.Box(new Vector3(0, 0, 0.3f), new Vector3(1, 1, 1));
        shield.transform.parent = Hero.model;
        stage.Start();
        Hero.Drive(new Vector2(1, 0), false, false);
        stage.Play(90);
        See("front", (Hero.model.rotation * Vector3.forward).x);
        See("offset_up", Hero.model.localPosition.y);
        See("offset_ahead", Hero.model.localPosition.x);
        See("speed_with_own_collider", Hero.Velocity.x);
    }

    static void Filters()
    {
        Func<float, BoxCollider> wall = z => stage.Box(new Vector3(0, 0, z + 0.5f), new Vector3(9, 9, 1));
        wall(1).isTrigger = true;
        wall(2).gameObject.layer = 8;
        Physics.IgnoreLayerCollision(0, 8);
        Physics.IgnoreCollision(wall(3), Hero.GetComponent<CharacterController>());
        wall(5).gameObject.layer = 9;
        Hero.groundLayers = 1;
        stage.Start();
        Hero.Drive(Forward, false, false);
        stage.Play(90);
        See("stopped_at", stage.Feet.z);
        Hero.Drive(Rest, false, false);
        Hero.groundLayers = 0;
        stage.Play(5);
        See("grounded_on_no_layer", Hero.Grounded);
    }

    /// <summary>The platform waits, then moves as an interpolated rigidbody does, and then is destroyed.</summary>
    static void Ride()
    {
        BoxCollider deck = stage.Box(Vector3.up, new Vector3(3, 2, 3));
        Rigidbody body = deck.gameObject.AddComponent<Rigidbody>();
        body.interpolation = RigidbodyInterpolation.Interpolate;
        body.position = Vector3.up;
        stage.Feet = Vector3.up * 2;
        stage.Start();
        stage.Play(10);
        stage.Play(50, () => body.position += Vector3.right * 0.1f);
        See("carried", stage.Feet.x);
        UnityEngine.Object.Destroy(deck.gameObject);
        stage.Play(60);
        See("after_destroying", stage.Feet.y);
    }

    static void OldScripts()
    {
        OldGame.DriveTheMotorAlone(See);
        OldGame.Wire(Hero, Hero.preset, Hero.model, Hero.view);
        stage.Start();
        stage.Play(5);
        OldGame.Launch(Hero);
        stage.Play(30);
        See("thrown_to", stage.Feet.y);
    }

    static void InputManager()
    {
        Hero.readsKeyboard = true;
        stage.Start();
        Input.Values["Vertical"] = 1;
        SeeSpeed("by_key");
        Input.Values[KeyCode.JoystickButton8] = Input.Values[KeyCode.JoystickButton0] = 1;
        SeeSpeed("by_pad");
        Input.Values.Clear();
    }

    static void InputSystem()
    {
        Hero.readsKeyboard = true;
        stage.Start();
        Keyboard.current = new Keyboard { wKey = { isPressed = true } };
        SeeSpeed("by_key");
        Keyboard.current = null;
        Gamepad.current = new Gamepad { leftStick = { Value = Forward }, rightTrigger = { isPressed = true } };
        Gamepad.current.buttonSouth.isPressed = true;
        SeeSpeed("by_pad");
    }

    static void SeeSpeed(string name)
    {
        stage.Play(30);
        See(name, Hero.Velocity.z);
        See(name + "_grounded", Hero.Grounded);
    }
}
