namespace Footwork.Core
{
    /// <summary>Velocity moves straight toward the wish at a steady rate.</summary>
    sealed class ApproachWalk : WalkModel
    {
        public ApproachWalk(Preset preset) : base(preset) { }

        public override void Integrate(Stride stride, double seconds)
        {
            double onGround = stride.StickLength > 0 ? Preset.walk.acceleration : Preset.walk.deceleration;
            double rate = stride.OnGround ? stride.Traction * onGround : Preset.walk.airAcceleration;
            Approach(stride, stride.Wish, rate, seconds);
        }

        /// <summary>The velocity changes evenly until it meets the wish, and then holds.</summary>
        public static void Approach(Stride stride, Vec3 wish, double rate, double seconds)
        {
            double gap = (wish - stride.Velocity).Length;
            double changing = gap < rate * seconds ? gap / rate : seconds;
            stride.Travel = stride.Velocity * (changing / 2);
            stride.Velocity = stride.Velocity.MovedToward(wish, rate * seconds);
            stride.Travel += stride.Velocity * (seconds - changing / 2);
        }
    }
}
