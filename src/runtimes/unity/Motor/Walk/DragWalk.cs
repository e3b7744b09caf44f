using System;

namespace Footwork.Core
{
    /// <summary>Acceleration is in step with how far the velocity is from the wish. The air gives no control.</summary>
    sealed class DragWalk : WalkModel
    {
        public DragWalk(Preset preset) : base(preset) { }

        public override void Step(Stride stride, double seconds)
        {
            if (stride.OnGround) stride.Velocity = stride.Velocity.Lerp(stride.Wish, Preset.walk.drag * seconds);
        }

        public override void Integrate(Stride stride, double seconds)
        {
            Vec3 wish = stride.OnGround ? stride.Wish : stride.Velocity;
            double closed = 1 - Math.Exp(-Preset.walk.drag * seconds);
            stride.Travel = (stride.Velocity - wish) * (closed / Preset.walk.drag) + wish * seconds;
            stride.Velocity = stride.Velocity.Lerp(wish, closed);
        }
    }
}
