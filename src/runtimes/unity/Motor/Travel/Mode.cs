namespace Footwork.Core
{
    /// <summary>
    /// A way of getting about that owns a whole tick. The motor offers each tick to its modes in turn.
    /// </summary>
    abstract class Mode
    {
        protected readonly MotorParts Parts;

        protected Mode(MotorParts parts)
        {
            Parts = parts;
        }

        /// <summary>The length of the tick.</summary>
        protected double Seconds => Parts.Report.Seconds;

        protected Surroundings Near => Parts.Mover.Hull.Space.Near;

        /// <summary>Plays the whole tick and returns true, or returns false to pass it on to the next mode.</summary>
        public abstract bool Play(State state);
    }
}
