namespace Footwork.Core
{
    /// <summary>Where the character is in a leap from water, in order. A jump starts one, as can buoyancy.</summary>
    enum Leap { None, ClimbingOut, Aloft, Plunging, Surfacing }

    /// <summary>What the ladder and water rules and the moves remember.</summary>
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

        public readonly LedgeState Ledge = new LedgeState();
        public readonly DashState Dash = new DashState();
        public readonly WallState Wall = new WallState();
        public readonly DuckState Duck = new DuckState();
        public bool Gliding;

        /// <summary>The most urgent of the moves that are under way.</summary>
        public MoveKind Current
        {
            get
            {
                if (IsTakenOver) return Ledge.Holding ? MoveKind.Ledge : MoveKind.Dash;
                if (Wall.Sliding) return MoveKind.WallSlide;
                if (Gliding) return MoveKind.Glide;
                if (Duck.Ducked) return Duck.Sliding ? MoveKind.DuckSlide : MoveKind.Duck;
                return MoveKind.None;
            }
        }

        /// <summary>Whether a move sets the whole velocity, which leaves nothing for a slide or a glide.</summary>
        public bool IsTakenOver => Ledge.Holding || Dash.Dashing;

        /// <summary>Ends the moves, but not a climb or a swim.</summary>
        public void EndMoves()
        {
            Ledge.Reset();
            Dash.Reset();
            Wall.Reset();
            Duck.Reset();
            Gliding = false;
        }

        public void Reset()
        {
            PushedOff = false;
            Leap = Leap.None;
            EndMoves();
        }
    }
}
