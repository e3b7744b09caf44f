namespace Footwork.Core
{
    /// <summary>How a granted jump gets its speed.</summary>
    abstract class JumpModel
    {
        protected readonly Preset Preset;

        protected JumpModel(Preset preset)
        {
            Preset = preset;
        }

        /// <summary>Whether the speed comes on the press. Otherwise the feet must really be down.</summary>
        public abstract bool IsInstant { get; }

        /// <summary>Starts a jump with the feet on the ground. The legs then carry it to lift-off.</summary>
        public abstract void Start(State state);

        /// <summary>The launch speed of a jump with nothing to push against: in coyote time, or sliding.</summary>
        public abstract double SpeedWithoutFooting(State state);

        /// <summary>Has the last word on the legs' state at the lift-off of a jump.</summary>
        public virtual void LiftOff(LegState legs) { }
    }
}
