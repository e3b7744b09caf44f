using System;

namespace Footwork.Core
{
    /// <summary>Keeps its direction, whatever the stick does, and gains or loses speed at a steady rate.</summary>
    sealed class CoastingWalk : WalkModel
    {
        /// <summary>Along the velocity, in metres a second squared. The body stops, and never turns back.</summary>
        public double Acceleration;

        public CoastingWalk(Preset preset) : base(preset) { }

        public override void Integrate(Stride stride, double seconds)
        {
            double speed = stride.Velocity.Length;
            double moving = Acceleration < 0 ? Math.Min(seconds, -speed / Acceleration) : seconds;
            stride.Travel = stride.Velocity.Unit * ((speed + Acceleration * moving / 2) * moving);
            stride.Velocity = stride.Velocity.Unit * (speed + Acceleration * moving);
            stride.NoteLevelSpeed();
        }
    }
}
