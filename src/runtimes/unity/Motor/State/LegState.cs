namespace Footwork.Core
{
    /// <summary>The body's own height above the feet. The feet stay on the ground, so no crouch can sink in.</summary>
    sealed class LegState
    {
        /// <summary>Metres that the legs are pressed in from full stretch, and how fast that grows.</summary>
        public double Depth, Rate;

        /// <summary>The depth at rest.</summary>
        public double StandingDepth;

        /// <summary>Metres that the body is above where it would be, because a step moved the feet at once.</summary>
        public double StepLag, StepLagRate;

        /// <summary>Whether the legs have run out of stretch with the body still going up.</summary>
        public bool IsLiftingOff => Depth <= 0 && Rate < 0;

        /// <summary>Brings the legs to rest at this depth.</summary>
        public void Settle(double restingDepth)
        {
            Depth = StandingDepth = restingDepth;
            Rate = StepLag = StepLagRate = 0;
        }
    }
}
