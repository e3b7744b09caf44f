using System;

namespace Footwork.Core
{
    /// <summary>Rides steep ground at a speed set by its steepness, which the stick can change and steer.</summary>
    sealed class SteeredSlide : WalkModel
    {
        public SteeredSlide(Preset preset) : base(preset) { }

        public override bool HandlesSteepGround => true;

        public override void Integrate(Stride stride, double seconds)
        {
            Vec3 downhill = stride.Normal.Level.Unit, stick = stride.Direction.Level.Unit * stride.StickLength;
            Vec3 way = stick.Slide(downhill) * Preset.slide.sideControl
                + downhill * (1 + Preset.slide.speedControl * stick.Dot(downhill));
            double speed = way.Length * Preset.gravity.acceleration * Scalars.AngleOf(stride.Normal.Y) / (Math.PI / 2);
            ApproachWalk.Approach(stride, way.Lift(stride.Normal).Unit * speed, Preset.walk.acceleration, seconds);
        }
    }
}
