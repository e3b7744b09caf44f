namespace Footwork.Core
{
    /// <summary>What a character has of the motion of platforms. Velocities are in metres a second.</summary>
    sealed class RideState
    {
        /// <summary>
        /// The platform that the character moves with, and that its velocity is relative to; or null.
        /// </summary>
        public Solid Carrier;

        /// <summary>What the last carrier added to the velocity, until the next landing.</summary>
        public Vec3 Inherited;

        /// <summary>The level part of that, if air control is to leave it alone.</summary>
        public Vec3 Drift;

        /// <summary>
        /// Metres that platforms have moved the body too early. It goes back by that at the tick's end.
        /// </summary>
        public Vec3 Owed;

        /// <summary>Moves with this platform from now on, or with none.</summary>
        public void ChangeTo(Solid platform)
        {
            Carrier = platform;
            Inherited = Drift = Vec3.Zero;
        }
    }
}
