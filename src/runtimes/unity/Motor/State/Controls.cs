namespace Footwork
{
    /// <summary>The controls of one tick.</summary>
    public struct Controls
    {
        public Vec2 Stick;

        /// <summary>The look, in degrees to the left of forward.</summary>
        public double Yaw;

        /// <summary>The look, in degrees below level. Only swimming reads it.</summary>
        public double Pitch;
        public bool Sprint, JumpHeld, DashHeld, DuckHeld;

        /// <summary>Whether a button went down since the last tick, even if it is up again.</summary>
        public bool JumpPressed, DashPressed, DuckPressed;
    }
}
