using System;

namespace Footwork.Core
{
    /// <summary>The moves that a preset has on. It hands their amendments to the walk and the flight.</summary>
    sealed class Moves
    {
        readonly MotorParts parts;

        /// <summary>The most urgent first.</summary>
        readonly Move[] moves;
        readonly Drive drive = new Drive();

        public Moves(MotorParts parts, Move[] moves)
        {
            this.parts = parts;
            this.moves = moves;
        }

        /// <summary>Whether the latest amendments asked to be told where the surroundings change.</summary>
        public bool AreWatching => drive.Watching;

        public bool AreAnyOn => moves.Length > 0;

        /// <summary>A move that turns the figure does so afresh each time, so the stick has it back after.</summary>
        public void React(State state)
        {
            if (AreAnyOn) parts.Intent.FaceStick(state);
            foreach (Move move in moves) move.React(state);
        }

        /// <summary>Returns the seconds until the first amendment runs out. The most urgent move writes last.</summary>
        public double Amend(State state)
        {
            double seconds = Drive.ForNow;
            if (!AreAnyOn) return seconds;
            drive.Clear();
            for (int i = moves.Length - 1; i >= 0; i--)
            {
                double holds = moves[i].Amend(state, drive);
                if (holds > State.Tolerance) seconds = Math.Min(seconds, holds);
            }
            parts.Walk.Amend(drive.Walk, drive.SpeedCap);
            double fallCap = state.Grounded ? double.PositiveInfinity : drive.FallCap;
            parts.Flight.Amend(drive.IsSuspended, fallCap);
            state.Body.Vertical = Math.Max(state.Body.Vertical, -fallCap);
            return seconds;
        }

        public bool WouldReact(State trial)
        {
            foreach (Move move in moves)
            {
                if (move.WouldReact(trial)) return true;
            }
            return false;
        }

        public void Age(State state, double seconds)
        {
            foreach (Move move in moves) move.Age(state, seconds);
        }
    }
}
