namespace Footwork.Core
{
    /// <summary>Where the character is in a leap from water, in order. A jump starts one, as can buoyancy.</summary>
    enum Leap { None, ClimbingOut, Aloft, Plunging, Surfacing }

    /// <summary>What the ladder and water rules remember.</summary>
    sealed class MoveStates
    {
        /// <summary>The ladder that is being climbed.</summary>
        public Ladder Ladder;

        /// <summary>1 when it is climbed along its own Toward, and -1 from the other side.</summary>
        public int Side = 1;

        /// <summary>From the climber to the rungs. It outlasts the ladder, which may be fitted anew.</summary>
        public Vec3 Toward;

        /// <summary>True from a jump off a ladder until something holds the character again.</summary>
        public bool PushedOff;

        public Leap Leap;

        /// <summary>The most that a full stick gives during a leap. It is infinite once a bank is underfoot.</summary>
        public double Pace;

        public void Reset()
        {
            PushedOff = false;
            Leap = Leap.None;
        }
    }
}
