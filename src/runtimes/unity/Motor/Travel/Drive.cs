namespace Footwork.Core
{
    /// <summary>What the moves change in one span. It is cleared before each.</summary>
    sealed class Drive
    {
        /// <summary>The duration of an amendment that sets no time limit.</summary>
        public const double ForNow = double.PositiveInfinity;

        /// <summary>The rule that takes the place of the preset's own walk, or null.</summary>
        public WalkModel Walk;

        /// <summary>The most that the preset's own walk may ask for, in metres a second.</summary>
        public double SpeedCap;

        /// <summary>The fastest fall, in metres a second. A faster one is slowed to it at once.</summary>
        public double FallCap;

        /// <summary>Whether the span must end where a move would react, or where the ground changes.</summary>
        public bool Watching;

        /// <summary>Whether gravity and drag leave the body alone.</summary>
        public bool IsSuspended { get; private set; }

        /// <summary>Holds the body up: it keeps any upward speed that it has, and never sinks.</summary>
        public void Suspend()
        {
            IsSuspended = true;
            FallCap = 0;
        }

        public void Clear()
        {
            Walk = null;
            SpeedCap = FallCap = double.PositiveInfinity;
            IsSuspended = Watching = false;
        }
    }
}
