using System;
using System.Globalization;
using System.IO;
using Footwork;
using Newtonsoft.Json.Linq;

/// <summary>Plays each case of a file on a plane through the origin, and prints a row for each tick.</summary>
static class Driver
{
    static void Main(string[] args)
    {
        CultureInfo.CurrentCulture = CultureInfo.InvariantCulture;
        using (var rows = new StreamWriter(args[1]))
        {
            foreach (JToken play in JArray.Parse(File.ReadAllText(args[0]))) Play(play, rows);
        }
    }

    static void Play(JToken play, TextWriter rows)
    {
        Preset preset = play["preset"].ToObject<Preset>();
        var motor = new Motor(preset, 1 / preset.timing.tickRate);
        double slope = (double)play["slope"] * Vec2.Radians, y = 0;
        var feet = new Vec2();
        foreach (JToken tick in play["ticks"])
        {
            var controls = new Controls
            {
                Stick = new Vec2((double)tick[0], (double)tick[1]),
                Sprint = (double)tick[2] > 0,
                JumpHeld = (double)tick[3] > 0,
                JumpPressed = (double)tick[4] > 0,
                Yaw = (double)tick[5],
            };
            motor.Tick(controls, new Ground { Gap = y - feet.Forward * Math.Tan(slope), Tilt = new Vec2(0, -Math.Sin(slope)) });
            feet += motor.State.Travel;
            y += motor.State.Rise;
            motor.Moved(motor.State.Travel, motor.State.Rise);
            rows.WriteLine($"{feet.Right},{y},{-feet.Forward},{y + motor.BodyOffset},{motor.State.Facing}");
        }
    }
}
