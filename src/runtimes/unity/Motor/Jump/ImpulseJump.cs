using System;

namespace Footwork.Core
{
    /// <summary>Gives the body its whole speed at once.</summary>
    sealed class ImpulseJump : JumpModel
    {
        public ImpulseJump(Preset preset) : base(preset) { }

        public override bool IsInstant => true;

        public override void Start(State state)
        {
            state.Legs.Rate = -SpeedWithoutFooting(state);
            state.Phase = Phase.Rise;
            state.Jump.Jumping = true;
        }

        /// <summary>From v^2 = 2 g h, where h is from however deep the legs are to the peak over standing.</summary>
        public override double SpeedWithoutFooting(State state)
        {
            double height = Preset.jump.height + state.Legs.Depth - state.Legs.StandingDepth;
            return Math.Sqrt(2 * Preset.gravity.acceleration * Math.Max(0, height));
        }
    }
}
