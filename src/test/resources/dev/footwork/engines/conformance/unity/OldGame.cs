using System;
using System.Collections.Generic;
using Footwork;
using UnityEngine;


/// <summary>A game's script that uses the public names of the first release, and no others.</summary>
static class OldGame
{
    /// <summary>Runs right for two seconds with one jump, toward a wall at 6 m, moving the body by itself.</summary>
    public static void DriveTheMotorAlone(Action<string, object> see)
    {
        var preset = new Preset();
        preset.walk.speed = 4;
        preset.gravity = new Preset.GravitySettings { acceleration = 10 };
        var motor = new Motor(preset, 0.02f);
        State state = motor.State;
        var place = new Vec2();
        double height = 0, apex = 0;
        var phases = new List<Phase>();
        for (int tick = 0; tick < 100; tick++)
        {
            var controls = new Controls { Stick = Vec2.AtYaw(0), Yaw = -90, Sprint = false };
            controls.JumpHeld = controls.JumpPressed = tick == 10;
            motor.Tick(controls, height > motor.GroundSearch ? Ground.None : new Ground { Gap = height });
            var made = new Vec2(Math.Min(state.Travel.Right, 6 - place.Right), state.Travel.Forward);
            place += made;
            height += state.Rise;
            motor.Moved(made, state.Rise);
            apex = Math.Max(apex, height + motor.BodyOffset);
            if (phases.Count == 0 || phases[phases.Count - 1] != state.Phase) phases.Add(state.Phase);
            if (tick == 49) see("after_a_second", place.Right);
        }
        see("apex", apex);
        see("phases", string.Join(" ", phases));
        see("speed_at_wall", state.Velocity.Length);
        see("facing", state.Facing);
        see("at_rest", state.Grounded && !state.Sliding && state.Vertical + state.Depth + state.Rate < State.Tolerance);
        see("plain", preset.IsExact && !preset.IsSprung && !preset.Crouches && State.Never > Vec2.Radians);
    }

    public static void Wire(FootworkCharacter hero, TextAsset preset, Transform model, Transform view)
    {
        hero.preset = preset;
        hero.model = model;
        hero.view = view;
        hero.groundLayers = ~0;
        hero.readsKeyboard = false;
        hero.Drive(new Vector2(0, 0), false, false);
    }

    public static void Launch(FootworkCharacter hero)
    {
        State state = hero.Motor.State;
        state.Grounded = false;
        state.Phase = Phase.Rise;
        state.Vertical = 10;
        state.Velocity = new Vec2(3, 0);
    }
}
