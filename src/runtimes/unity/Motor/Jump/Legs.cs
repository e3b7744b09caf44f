namespace Footwork.Core
{
    /// <summary>
    /// What carries the body over the feet. These legs have no give, so the body moves with the feet.
    /// </summary>
    class Legs
    {
        protected readonly TickReport Report;

        public Legs(TickReport report)
        {
            Report = report;
        }

        /// <summary>Fits a state that was made under other settings to these legs.</summary>
        public virtual void Adopt(State state)
        {
            state.Legs.Settle(0);
            if (!state.IsOnLegs) return;
            state.Phase = Phase.None;
            state.Jump.Jumping = false;
        }

        /// <summary>
        /// Bears the body exactly, for some seconds or until it lifts off, and returns the time used.
        /// </summary>
        public virtual double Bear(State state, double seconds)
        {
            Report.Elapsed += seconds;
            return seconds;
        }

        /// <summary>Bears the body for one engine-style tick. A depth below 0 is then the rise of the feet.</summary>
        public virtual void Step(State state, double seconds, bool skipForces) { }

        /// <summary>Takes a landing at a speed, with so many metres of the tick's descent still to go.</summary>
        public virtual void Absorb(State state, double speed, double fall) { }

        /// <summary>Lets the body follow a step that moved the feet up at once.</summary>
        public virtual void Cushion(State state, double rise) { }

        /// <summary>Advances that following, and the end of a landing, by one tick.</summary>
        public virtual void Relax(State state)
        {
            if (state.IsLanding) state.Phase = Phase.None;
        }
    }
}
