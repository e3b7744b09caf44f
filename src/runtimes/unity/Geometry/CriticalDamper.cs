using System;

namespace Footwork.Core
{
    /// <summary>One step of the quickest spring that does not swing: x(t) = (x + (v + w x) t) exp(-w t).</summary>
    sealed class CriticalDamper
    {
        /// <summary>In radians a second.</summary>
        readonly double frequency;
        readonly bool exact;

        /// <summary>A damper that is not exact uses the stand-in for the exponential that SmoothDamp has.</summary>
        public CriticalDamper(double frequency, bool exact)
        {
            this.frequency = frequency;
            this.exact = exact;
        }

        public void Advance(ref double offset, ref double rate, double seconds)
        {
            double x = frequency * seconds;
            double decay = exact ? Math.Exp(-x) : 1 / (1 + x + 0.48 * x * x + 0.235 * x * x * x);
            double change = (rate + frequency * offset) * seconds;
            offset = (offset + change) * decay;
            rate = (rate - frequency * change) * decay;
        }
    }
}
