using System;

namespace Footwork.Core
{
    /// <summary>
    /// The motion x'' = push - stiffness x - damping x', solved over short steps by its Taylor series. Unlike the
    /// closed forms, that is one formula for every damping, a stiffness of 0 included.
    /// </summary>
    sealed class Spring
    {
        /// <summary>A step may last this many of the fastest time constants. It then turns at most once.</summary>
        const double StepLimit = 0.5;

        /// <summary>The first term left out is about 0.5^10 / 10!, which is far under a micrometre.</summary>
        const int Terms = 9;

        /// <summary>Halving a step this often finds a moment in it to a picosecond.</summary>
        const int Bisections = 36;

        public readonly double Push, LongestStep;

        readonly double stiffness, damping;

        public Spring(double stiffness, double damping, double push)
        {
            this.stiffness = stiffness;
            this.damping = damping;
            Push = push;
            LongestStep = StepLimit / Math.Max(Math.Sqrt(stiffness), damping);
        }

        public double Acceleration(LegState legs) => Push - stiffness * legs.Depth - damping * legs.Rate;

        public double DepthAfter(LegState legs, double seconds) =>
            Series(legs.Depth, legs.Rate, Acceleration(legs), seconds);

        public double RateAfter(LegState legs, double seconds) =>
            Series(legs.Rate, Acceleration(legs), Jerk(legs), seconds);

        /// <summary>When the rate passes 0, which it does once within the given seconds.</summary>
        public double TimeOfTurn(LegState legs, double seconds) =>
            Root(legs.Rate, Acceleration(legs), Jerk(legs), seconds);

        /// <summary>When the depth passes a target, which it does once within the given seconds.</summary>
        public double TimeOfDepth(double target, LegState legs, double seconds) =>
            Root(legs.Depth - target, legs.Rate, Acceleration(legs), seconds);

        double Jerk(LegState legs) => -stiffness * legs.Rate - damping * Acceleration(legs);

        double Root(double value, double first, double second, double late)
        {
            double early = 0;
            for (int i = 0; i < Bisections; i++)
            {
                double middle = (early + late) / 2;
                if (Series(value, first, second, middle) * value > 0) early = middle;
                else late = middle;
            }
            return late;
        }

        /// <summary>Sums the series of a function with the given value and first two derivatives.</summary>
        double Series(double value, double previous, double derivative, double seconds)
        {
            double sum = previous * seconds, weight = seconds;
            for (int n = 2; n <= Terms; n++)
            {
                weight *= seconds / n;
                sum += weight * derivative;
                double next = -stiffness * previous - damping * derivative;
                previous = derivative;
                derivative = next;
            }
            return value + sum;
        }
    }
}
