namespace Footwork.Core
{
    /// <summary>What a hold on a ledge remembers. A pull-up goes straight up, and then in over the edge.</summary>
    sealed class LedgeState
    {
        public bool Holding;

        /// <summary>Whether the pull-up goes on whatever the stick does.</summary>
        public bool Committed;

        /// <summary>The way in over the edge; see State.BearingOf.</summary>
        public double Bearing;

        /// <summary>Seconds of pulling until the feet are level with the top, and of going in after that.</summary>
        public double RiseLeft, OverLeft;

        /// <summary>In metres a second.</summary>
        public double RiseSpeed, OverSpeed;

        /// <summary>Seconds for which a character that has let go will not take hold again.</summary>
        public double RestLeft;

        public bool IsRising => RiseLeft > State.Tolerance;

        public void Reset()
        {
            Holding = false;
            RestLeft = 0;
        }
    }
}
