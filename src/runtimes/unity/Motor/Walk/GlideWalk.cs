namespace Footwork.Core
{
    /// <summary>Velocity moves straight toward the stick at a steady rate, with a glide's own top speed.</summary>
    sealed class GlideWalk : WalkModel
    {
        public GlideWalk(Preset preset) : base(preset) { }

        public override void Integrate(Stride stride, double seconds)
        {
            Vec3 wish = stride.Direction * (stride.StickLength * Preset.glide.speed);
            ApproachWalk.Approach(stride, wish, Preset.glide.acceleration, seconds);
            stride.NoteLevelSpeed();
        }
    }
}
