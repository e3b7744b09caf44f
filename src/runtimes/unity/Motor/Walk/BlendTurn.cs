using System;

namespace Footwork.Core
{
    /// <summary>
    /// Gives up a fixed share of the remaining turn in each moment, on the ground with the stick over.
    /// </summary>
    sealed class BlendTurn : TurnModel
    {
        /// <summary>The smoothing is stated for one tick at this rate, in hertz.</summary>
        const double ReferenceRate = 50;
        const double StickThreshold = 0.1;

        readonly Preset.TurnSettings settings;

        public BlendTurn(Preset preset)
        {
            settings = preset.turn;
        }

        public override void Turn(State state, Intent intent, TickReport report)
        {
            if (report.SecondsOnGround <= 0 || intent.StickLength <= StickThreshold) return;
            double kept = Math.Pow(settings.smoothing, ReferenceRate * report.SecondsOnGround);
            double offset = Scalars.WrapDegrees(state.Facing - state.TravelYaw);
            state.Facing = Scalars.WrapDegrees(state.TravelYaw + kept * offset);
        }
    }
}
