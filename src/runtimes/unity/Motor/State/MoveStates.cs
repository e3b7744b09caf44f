namespace Footwork.Core
{
    /// <summary>What the ladder and water rules remember.</summary>
    sealed class MoveStates
    {
        /// <summary>The ladder that is being climbed.</summary>
        public Ladder Ladder;

        /// <summary>1 when it is climbed along its own Toward, and -1 from the other side.</summary>
        public int Side = 1;

        /// <summary>True from a jump off a ladder until something holds the character again.</summary>
        public bool PushedOff;

        /// <summary>True during the rise of a jump out of water.</summary>
        public bool ClimbingOut;

        public void Reset() => PushedOff = ClimbingOut = false;
    }
}
