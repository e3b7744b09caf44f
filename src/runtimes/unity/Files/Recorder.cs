using System;
using System.Collections.Generic;
using System.IO;

namespace Footwork.Core
{
    /// <summary>
    /// Records play as a take and a trace, in the workbench's own formats and coordinates. A workbench that is linked
    /// to the folder plays the take, and draws the trace over its own.
    /// </summary>
    public sealed class Recorder
    {
        /// <summary>Unity does not import a folder whose name ends so.</summary>
        internal const string FolderName = "recordings~";

        const string TakeName = "play.take.json", TraceName = "play.csv";
        const string Columns = "time,x,y,z,height,verticalVelocity,speed,state,phase,legDepth,facing,move";
        const string Down = "true", Up = "false";

        /// <summary>A recording stops by itself after this many seconds.</summary>
        const double Longest = 600;

        readonly Action<string> tell, complain;
        readonly List<string> keys = new List<string>(), rows = new List<string>();

        /// <summary>The controls that the keys so far have set, each as JSON.</summary>
        readonly Dictionary<string, string> held = new Dictionary<string, string>();
        string spawn;
        double time, startHeight, startFacing;

        internal Recorder(Action<string> tell, Action<string> complain)
        {
            this.tell = tell;
            this.complain = complain;
        }

        /// <summary>Where the two files are written.</summary>
        public string Folder { get; set; }

        public bool IsOn { get; private set; }

        /// <summary>A take cannot start in a jump, so recording begins when the character next stands.</summary>
        public void Start() => IsOn = true;

        /// <summary>Writes what has been recorded, if anything has.</summary>
        public void Stop()
        {
            IsOn = false;
            if (rows.Count > 1) Save();
            rows.Clear();
        }

        internal void Toggle()
        {
            if (IsOn) Stop();
            else
            {
                Start();
                tell("Footwork is recording.");
            }
        }

        internal void BeforeTick(State state, Controls controls)
        {
            if (IsOn && rows.Count == 0 && state.Grounded && state.Phase == Phase.None && !state.IsLanding)
                Begin(state);
            if (rows.Count == 0) return;
            PressIf(controls.JumpPressed, "jump");
            PressIf(controls.DashPressed, "dash");
            PressIf(controls.DuckPressed, "duck");

            // A jump or a dash that was down before the recording began must not become a press in the take.
            AddKey(Change("move", Text($"[{controls.Stick.Right:R},{controls.Stick.Forward:R}]"))
                + Change("yaw", Text($"{controls.Yaw - startFacing:R}"))
                + Change("pitch", Text($"{Scalars.Clamp(controls.Pitch, -90, 90):R}"))
                + Change("jump", controls.JumpHeld ? held["jump"] : Up)
                + Change("sprint", controls.Sprint ? Down : Up)
                + Change("dash", controls.DashHeld ? held["dash"] : Up)
                + Change("duck", controls.DuckHeld ? Down : Up));
        }

        internal void AfterTick(State state, double seconds)
        {
            if (rows.Count == 0) return;
            time += seconds;
            AddRow(state);
            if (time >= Longest) Stop();
        }

        void Begin(State state)
        {
            Body body = state.Body;
            time = 0;
            startHeight = body.Feet.Y;
            startFacing = state.Facing;
            held.Clear();
            held["jump"] = held["dash"] = held["duck"] = Up;
            keys.Clear();
            spawn = Text($"\"position\":{ListOf(body.Feet)},\"yaw\":{state.Facing:R},")
                + $"\"velocity\":{ListOf(body.Velocity)}";
            AddRow(state);
        }

        void PressIf(bool pressed, string button)
        {
            if (!pressed) return;
            AddKey(Change(button, Up));
            AddKey(Change(button, Down));
        }

        /// <summary>The member of a key that sets a control, or nothing if it has that value already.</summary>
        string Change(string control, string value)
        {
            if (held.TryGetValue(control, out string before) && before == value) return "";
            held[control] = value;
            return $",\"{control}\":{value}";
        }

        void AddKey(string changes)
        {
            if (changes.Length > 0) keys.Add("{" + Text($"\"time\":{time:R}") + changes + "}");
        }

        void AddRow(State state)
        {
            Vec3 feet = state.Body.Feet;
            double carried = state.Ride.Carrier?.VelocityAt(feet).Y ?? 0;
            double height = feet.Y - startHeight + state.BodyOffset;
            double vertical = state.Body.Vertical + carried - state.Legs.Rate + state.Legs.StepLagRate;
            string names = $"{state.Support},{(state.IsLanding ? "land" : state.Phase.ToString())}".ToLowerInvariant();
            string move = state.CurrentMove.ToString();
            rows.Add(Text($"{time:F6},{feet.X:F6},{feet.Y:F6},{feet.Z:F6},{height:F6},{vertical:F6},{state.Speed:F6},")
                + Text($"{names},{state.Legs.Depth:F6},{Scalars.WrapDegrees(state.Facing - startFacing):F6},")
                + char.ToLowerInvariant(move[0]) + move.Substring(1));
        }

        void Save()
        {
            try
            {
                Directory.CreateDirectory(Folder);
                Write(TakeName, "{\"format\":1,\"name\":\"Played in Unity\",\"spawn\":{" + spawn + "},"
                    + Text($"\"duration\":{time:R},\"keys\":[{string.Join(",", keys)}]") + "}");
                Write(TraceName, Columns + "\n" + string.Join("\n", rows));
                tell(Text($"Footwork has recorded {time:F1} s in {Folder}."));
            }
            catch (Exception e) when (e is IOException || e is UnauthorizedAccessException)
            {
                complain($"Footwork cannot write in {Folder}. Check that the folder is not read-only.");
            }
        }

        /// <summary>Writes beside the file and then renames, so that the workbench never reads half of one.</summary>
        void Write(string name, string text)
        {
            string path = Path.Combine(Folder, name), draft = path + ".tmp";
            File.WriteAllText(draft, text + "\n");
            if (File.Exists(path)) File.Replace(draft, path, null);
            else File.Move(draft, path);
        }

        static string ListOf(Vec3 vector) => Text($"[{vector.X:R},{vector.Y:R},{vector.Z:R}]");

        static string Text(FormattableString text) => FormattableString.Invariant(text);
    }
}
