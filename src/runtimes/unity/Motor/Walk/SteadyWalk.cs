namespace Footwork.Core
{
    /// <summary>Goes one way at one speed, whatever the stick does. On a slope that is along the ground.</summary>
    sealed class SteadyWalk : WalkModel
    {
        /// <summary>Level, and of unit length.</summary>
        public Vec3 Direction;

        /// <summary>In metres a second.</summary>
        public double Speed;

        public SteadyWalk(Preset preset) : base(preset) { }

        public override void Integrate(Stride stride, double seconds)
        {
            stride.Velocity = Direction.Lift(stride.Normal).Unit * Speed;
            stride.Travel = stride.Velocity * seconds;
            stride.NoteLevelSpeed();
        }
    }
}
