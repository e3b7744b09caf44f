namespace Footwork.Core
{
    /// <summary>What the jump rules remember. Times are in seconds.</summary>
    sealed class JumpState
    {
        /// <summary>Since a press that is still asking for a jump.</summary>
        public double SincePress = State.Never;

        /// <summary>Whether that press has launched a jump already, and is kept only to launch it again.</summary>
        public bool PressUsed;

        /// <summary>Since the feet were on walkable ground, unless they were thrown off it.</summary>
        public double SinceGround;

        /// <summary>Spent on the ground since the latest landing.</summary>
        public double SinceLanding = State.Never;
        public double SinceLaunch;
        public int AirJumpsUsed;

        /// <summary>From a launch to the next touch-down.</summary>
        public bool Jumping;

        /// <summary>Whether the button still shapes this jump.</summary>
        public bool Holding;
        public double LaunchSpeed;
        public Vec3 Direction = Vec3.Up;

        /// <summary>
        /// Ends the jump because something other than ground holds the character. That gives the air jumps back.
        /// </summary>
        public void Interrupt()
        {
            Jumping = Holding = false;
            AirJumpsUsed = 0;
            SinceGround = State.Never;
        }
    }
}
