using System.Collections.Generic;

namespace Footwork.Core
{
    /// <summary>
    /// The modes and moves that a motor can have, in order of priority. A move that is off is never made, so it costs
    /// no time and cannot change a run.
    /// </summary>
    static class Repertoire
    {
        /// <summary>The modes, and last of them the integrator with the moves that are on.</summary>
        public static Mode[] Build(MotorParts parts)
        {
            var moves = new Moves(parts, MovesOn(parts));
            Mode integrator = parts.Preset.IsExact
                ? (Mode)new ExactIntegrator(parts, moves)
                : new SteppedIntegrator(parts, moves);
            return new[] { new Climb(parts), new Swim(parts), integrator };
        }

        static Move[] MovesOn(MotorParts parts)
        {
            Preset preset = parts.Preset;
            var moves = new List<Move>();
            if (preset.ledge.reach > 0) moves.Add(new LedgeGrab(parts));
            if (preset.dash.distance > 0) moves.Add(new Dash(parts));
            if (preset.wall.jumpHeight > 0) moves.Add(new WallJump(parts));
            if (preset.wall.slideSpeed > 0) moves.Add(new WallSlide(parts));
            if (preset.duck.height > 0) moves.Add(new Duck(parts));
            if (preset.glide.fallSpeed > 0) moves.Add(new Glide(parts));
            return moves.ToArray();
        }
    }
}
