namespace Footwork.Core
{
    /// <summary>What happened inside the latest tick. The motor reuses it.</summary>
    sealed class TickReport
    {
        /// <summary>The length of the tick.</summary>
        public double Seconds;

        /// <summary>Seconds of it that have been played so far.</summary>
        public double Elapsed;

        /// <summary>Seconds of those that the turn rules count as spent on the ground.</summary>
        public double SecondsOnGround;

        /// <summary>Whether the character boarded or left a platform, and so moved by more than its own walk.</summary>
        public bool ChangedCarrier;

        /// <summary>Whether the feet left the ground for a jump, or a jump began with no ground.</summary>
        public bool Jumped;
        public bool Landed;

        /// <summary>How fast the body was coming down when it landed, in metres a second.</summary>
        public double LandingSpeed;

        /// <summary>Whether a moving solid left no room.</summary>
        public bool Crushed;

        public double SecondsLeft => Seconds - Elapsed;

        public void Clear()
        {
            Elapsed = SecondsOnGround = 0;
            ChangedCarrier = Jumped = Landed = Crushed = false;
        }
    }
}
