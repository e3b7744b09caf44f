namespace Footwork.Core
{
    /// <summary>What the wall slide and the wall jump remember.</summary>
    sealed class WallState
    {
        public bool Sliding;

        /// <summary>Whether a wall is near enough to jump off.</summary>
        public bool AtWall;

        /// <summary>Seconds since one was.</summary>
        public double SinceWall = State.Never;

        /// <summary>The way straight out from that wall; see State.BearingOf.</summary>
        public double Bearing;

        /// <summary>The moving solid that the wall belongs to, or null.</summary>
        public Solid Platform;

        /// <summary>Whether the character is still rising from a wall jump.</summary>
        public bool Rising;

        /// <summary>The way out from the wall of that jump.</summary>
        public double JumpBearing;

        /// <summary>Seconds for which the stick is still ignored after a wall jump.</summary>
        public double LockLeft;

        public bool IsLocked => LockLeft > State.Tolerance;

        public void ForgetWall()
        {
            AtWall = false;
            SinceWall = State.Never;
        }

        public void Reset()
        {
            ForgetWall();
            Sliding = Rising = false;
            LockLeft = 0;
        }
    }
}
