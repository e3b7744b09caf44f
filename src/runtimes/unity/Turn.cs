using System;

namespace Footwork
{
    /// <summary>Which way the figure faces.</summary>
    sealed class Turn
    {
        readonly Preset preset;
        readonly State state;
        double rate;

        public Turn(Preset preset, State state)
        {
            this.preset = preset;
            this.state = state;
        }

        public void Update(Walk walk, double lookYaw, double seconds, double secondsOnGround)
        {
            double offset = Math.IEEERemainder(state.Facing - walk.TravelYaw, 360);
            if (preset.turn.model == "look")
                state.Facing = lookYaw;
            else if (preset.turn.model == "smoothDamp")
                state.Facing = walk.TravelYaw + Damp(offset, seconds);
            else if (walk.StickLength > 0.1)
                state.Facing = walk.TravelYaw + offset * Math.Pow(preset.turn.smoothing, 50 * secondsOnGround);
        }

        /// <summary>
        /// A critically damped spring. The stepped one has SmoothDamp's stand-in for the exponential.
        /// </summary>
        double Damp(double offset, double seconds)
        {
            double frequency = 2 / preset.turn.smoothTime, x = frequency * seconds;
            double decay = preset.IsExact ? Math.Exp(-x) : 1 / (1 + x + 0.48 * x * x + 0.235 * x * x * x);
            double push = (rate + frequency * offset) * seconds, next = (offset + push) * decay;
            bool passed = next * offset <= 0;
            rate = passed ? 0 : (rate - frequency * push) * decay;
            return passed ? 0 : next;
        }
    }
}
