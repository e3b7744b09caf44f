namespace Footwork.Core
{
    /// <summary>Pressing toward a wall while falling caps the fall.</summary>
    sealed class WallSlide : Move
    {
        /// <summary>A wall this many metres away is touched, so a slide carries on over seams and bends.</summary>
        const double Touch = 0.02;

        public WallSlide(MotorParts parts) : base(parts) { }

        public override void React(State state) => state.Moves.Wall.Sliding = Slides(state);

        public override double Amend(State state, Drive drive)
        {
            if (state.Moves.Wall.Sliding) drive.FallCap = Parts.Preset.wall.slideSpeed;
            drive.Watching |= MightSlide(state);
            return Drive.ForNow;
        }

        public override bool WouldReact(State trial) => Slides(trial) != trial.Moves.Wall.Sliding;

        bool Slides(State state) => MightSlide(state) && Senses.PressesWall(state.Body, Intent.Direction, Touch);

        /// <summary>A steered slide has a speed of its own, even down a wall that only just leans.</summary>
        bool MightSlide(State state) =>
            Intent.IsMoving && state.IsFalling && !state.Moves.IsTakenOver && !state.Moves.Wall.IsLocked
            && !Parts.Walk.RidesSlope(state);
    }
}
