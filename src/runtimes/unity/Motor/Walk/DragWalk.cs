using System;

namespace Footwork.Core
{
    /// <summary>Acceleration is in step with how far the velocity is from the wish. The air has its own rate.</summary>
    sealed class DragWalk : WalkModel
    {
        public DragWalk(Preset preset) : base(preset) { }

        public override void Step(Stride stride, double seconds) =>
            stride.Velocity = stride.Velocity.Lerp(stride.Wish, Rate(stride) * seconds);

        public override void Integrate(Stride stride, double seconds)
        {
            double rate = Rate(stride), closed = 1 - Math.Exp(-rate * seconds);
            stride.Travel = (stride.Velocity - stride.Wish) * (rate > 0 ? closed / rate : seconds)
                + stride.Wish * seconds;
            stride.Velocity = stride.Velocity.Lerp(stride.Wish, closed);
        }

        double Rate(Stride stride) => stride.OnGround ? stride.Traction * Preset.walk.drag : Preset.walk.airFriction;
    }
}
