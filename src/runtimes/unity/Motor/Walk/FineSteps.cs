using System;

namespace Footwork.Core
{
    /// <summary>
    /// Finds what a stepped rule would do with infinitely short ticks, where that has no closed form. This is
    /// Richardson's extrapolation. Two steps of the rule are taken, and one of twice the length. The gap between their
    /// ends is twice the error of the first step, even for a rule that clamps its result, so half of it is added. If
    /// the gap is wide or the two steps differ, the step is halved and tried again. So steps are short around a
    /// threshold, and a steady run takes only one.
    /// </summary>
    sealed class FineSteps
    {
        /// <summary>By how many metres a second the changes of the two steps may differ, and the ends.</summary>
        const double Tolerance = 2e-4;

        /// <summary>No step changes the velocity by more m/s, so none leaps over a narrow band of speeds.</summary>
        const double LargestChange = 0.25;

        /// <summary>A step of this many seconds is taken as it is, since the rule makes a leap there.</summary>
        const double ShortestStep = 1e-6;

        /// <summary>A second step that changes less, in m/s, shows that the first came to a steady state.</summary>
        const double Settled = 1e-12;

        readonly Rule rule;

        public FineSteps(Rule rule)
        {
            this.rule = rule;
        }

        /// <summary>Returns a velocity as it is after one step.</summary>
        public delegate Vec3 Rule(Stride stride, Vec3 velocity, double seconds);

        /// <summary>Changes the stride's velocity, and sets its travel.</summary>
        public void Integrate(Stride stride, double seconds)
        {
            stride.Travel = Vec3.Zero;
            double left = seconds, step = seconds;
            while (left > 0)
            {
                Vec3 before = stride.Velocity, once = rule(stride, before, step), twice = rule(stride, once, step);
                Vec3 gap = twice - rule(stride, before, 2 * step);
                bool smooth = (twice - once - (once - before)).Length <= Tolerance
                    && gap.Length <= Tolerance
                    && (once - before).Length <= LargestChange;
                if (smooth || step <= ShortestStep)
                {
                    stride.Velocity = smooth && (twice - once).Length > Settled ? once + gap / 2 : once;
                    stride.Travel += (before + stride.Velocity) * (step / 2);
                    left -= step;
                    step = Math.Min(left, 2 * step);
                }
                else step /= 2;
            }
        }
    }
}
