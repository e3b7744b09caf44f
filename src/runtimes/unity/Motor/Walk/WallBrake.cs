using System;

namespace Footwork.Core
{
    /// <summary>Keeps running into a wall from turning into running along it, if the preset asks for that.</summary>
    sealed class WallBrake
    {
        /// <summary>Braking and walking act in turn, so while both are at work an exact span is this short.</summary>
        public const double BrakingSpan = 1.0 / 600;

        /// <summary>
        /// The stepped rule brakes less at higher rates. The exact one brakes as it does with this tick.
        /// </summary>
        const double ReferenceTick = 1.0 / 50;

        /// <summary>Slower than this into a wall, in metres a second, a body was leaning on it already.</summary>
        const double LeaningSpeed = 1e-3;

        readonly Preset preset;
        readonly Walk walk;

        public WallBrake(Preset preset, Walk walk)
        {
            this.preset = preset;
            this.walk = walk;
        }

        /// <summary>After a move that met a wall, keeps as much velocity as went where it was meant to.</summary>
        public void Apply(State state, bool metWall, Vec3 made, Vec3 intended, double seconds)
        {
            state.WallBraked = metWall && preset.walk.wallBraking;
            if (!state.WallBraked || intended.Level.LengthSquared < Vec3.NegligibleSquared) return;
            Body body = state.Body;
            Vec3 level = body.Velocity.Level;
            level = preset.IsExact
                ? level * ExactShare(level.Length, (intended - made).Level, seconds)
                : made.Level * (ShareMade(made.Level, intended.Level) / seconds);
            body.Velocity = body.IsGrounded ? level.Lift(body.GroundNormal) : level.WithY(body.Vertical);
        }

        /// <summary>How much of a move went where it was meant to, from 0 to 1.</summary>
        public static double ShareMade(Vec3 made, Vec3 intended) =>
            Scalars.Clamp(made.Dot(intended) / Math.Max(Vec3.NegligibleSquared, intended.LengthSquared), 0, 1);

        /// <summary>
        /// The share is the squared cosine between the velocity and the wall. An impact pays it once. A body that leans
        /// on the wall with acceleration a lost a t^2 / 2 of its travel, and pays it for each reference tick that
        /// passed.
        /// </summary>
        double ExactShare(double along, Vec3 lost, double seconds)
        {
            double distance = lost.Length;
            if (along == 0 || distance == 0) return 1;
            double impact = walk.StartVelocity.Dot(lost) / distance;
            double into = impact > LeaningSpeed ? impact : 2 * distance / (seconds * seconds) * ReferenceTick;
            double share = along * along / (along * along + into * into);
            return impact > LeaningSpeed ? share : 1 - (1 - share) * Math.Min(1, seconds / ReferenceTick);
        }
    }
}
