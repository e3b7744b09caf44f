using System;

namespace Footwork.Core
{
    /// <summary>Loads the spring legs and lets them go. Its launch speed is whatever the legs make.</summary>
    sealed class CrouchJump : JumpModel
    {
        /// <summary>A wind-up that has not lifted off after this long never will, in seconds.</summary>
        const double LongestWindUp = 30;

        /// <summary>The legs at the lift-off of a jump from rest. They are still if it never lifts off.</summary>
        readonly LegState fromRest;

        public CrouchJump(Preset preset, double tickSeconds) : base(preset)
        {
            fromRest = Rehearse(tickSeconds);
        }

        public override bool IsInstant => false;

        public override void Start(State state) => state.Phase = Phase.Crouch;

        /// <summary>With nothing to crouch against, the body gets at once the energy of a crouch.</summary>
        public override double SpeedWithoutFooting(State state)
        {
            if (fromRest.Rate >= 0) return 0;
            return Math.Sqrt(fromRest.Rate * fromRest.Rate + 2 * Preset.gravity.acceleration * state.Legs.Depth);
        }

        public override void LiftOff(LegState legs)
        {
            if (!Preset.jump.repeatable) return;
            legs.Depth = fromRest.Depth;
            legs.Rate = fromRest.Rate;
        }

        LegState Rehearse(double tickSeconds)
        {
            var legs = new SpringLegs(Preset, new TickReport());
            var state = new State { Phase = Phase.Crouch };
            legs.Adopt(state);
            for (double time = 0; time < LongestWindUp && state.IsWindingUp; time += tickSeconds)
            {
                if (Preset.IsExact) legs.Bear(state, tickSeconds);
                else legs.Step(state, tickSeconds, false);
                if (state.IsWindingUp && state.Legs.IsLiftingOff) return state.Legs;
            }
            return new LegState();
        }
    }
}
