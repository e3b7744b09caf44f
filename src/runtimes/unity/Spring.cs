using System;

namespace Footwork
{
    /// <summary>
    /// The motion x'' = load - stiffness x - damping x'. Its Taylor series is one formula for every damping, and is
    /// exact to rounding over a step of half its fastest time constant.
    /// </summary>
    sealed class Spring
    {
        const int Terms = 14, Bisections = 48;

        readonly double stiffness, damping, load;

        public Spring(double stiffness, double damping, double load)
        {
            this.stiffness = stiffness;
            this.damping = damping;
            this.load = load;
        }

        public double Acceleration(double depth, double rate) =>
            depth >= 0 ? load - stiffness * depth - damping * rate : load;

        /// <summary>Moves until the body turns, or the depth meets 0 or its limit. Returns the seconds used.</summary>
        public double Advance(State state, double seconds, double deepest)
        {
            double depth = state.Depth, rate = state.Rate, acceleration = Acceleration(depth, rate);
            double jerk = -stiffness * rate - damping * acceleration;
            double time = Math.Min(seconds, 0.5 / Math.Max(Math.Sqrt(stiffness), damping));
            state.Rate = Series(rate, acceleration, jerk, time);
            if (state.Rate * rate < 0)
            {
                time = Root(rate, acceleration, jerk, time);
                state.Rate = 0;
            }
            state.Depth = Series(depth, rate, acceleration, time);
            if (state.Depth < 0 || state.Depth > deepest)
            {
                state.Depth = state.Depth < 0 ? 0 : deepest;
                time = Root(depth - state.Depth, rate, acceleration, time);
                state.Rate = Series(rate, acceleration, jerk, time);
            }
            return time;
        }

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

        /// <summary>Each derivative follows from the two before it.</summary>
        double Series(double value, double previous, double derivative, double seconds)
        {
            double weight = seconds, sum = previous * seconds;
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
