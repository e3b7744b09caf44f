namespace Footwork.Core
{
    /// <summary>
    /// Something that changes walking or falling for a while, such as a glide or a dash. A move does not move the body
    /// itself. It amends one span, and the integrator plays that span. Because the move also says when its amendment
    /// runs out, it ends at its true time inside a tick, whatever the tick rate.
    /// </summary>
    abstract class Move
    {
        protected readonly MotorParts Parts;

        protected Move(MotorParts parts)
        {
            Parts = parts;
        }

        protected Intent Intent => Parts.Intent;
        protected Senses Senses => Parts.Mover.Senses;

        /// <summary>
        /// Starts or stops the move. It is called before the jump rules read their button, and again whenever a jump or
        /// a span may have changed something. So calling it twice must do no more than calling it once.
        /// </summary>
        public abstract void React(State state);

        /// <summary>
        /// Writes what the move changes, and returns for how many seconds that holds. A timer that has run out sets no
        /// limit.
        /// </summary>
        public abstract double Amend(State state, Drive drive);

        /// <summary>Whether the move would start or stop where a trial has got to. It changes nothing.</summary>
        public virtual bool WouldReact(State trial) => false;

        /// <summary>Lets the seconds pass that the span really lasted.</summary>
        public virtual void Age(State state, double seconds) { }
    }
}
