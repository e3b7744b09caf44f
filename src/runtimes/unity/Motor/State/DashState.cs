namespace Footwork.Core
{
    /// <summary>What a dash remembers. Times are in seconds.</summary>
    sealed class DashState
    {
        public bool Dashing;
        public double SecondsLeft;

        /// <summary>Since the end of the latest dash, and since a press that is still asking for one.</summary>
        public double SinceEnd = State.Never, SincePress = State.Never;

        /// <summary>The dash's direction; see State.BearingOf.</summary>
        public double Bearing;

        /// <summary>Whether the dash was running along the ground when it was last asked.</summary>
        public bool OnGround;
        public int AirDashesUsed;

        /// <summary>Ends a dash that is under way, and leaves the velocity as it is.</summary>
        public void Stop()
        {
            if (Dashing) SinceEnd = 0;
            Dashing = false;
        }

        public void Reset()
        {
            Dashing = false;
            SinceEnd = SincePress = State.Never;
            AirDashesUsed = 0;
        }
    }
}
