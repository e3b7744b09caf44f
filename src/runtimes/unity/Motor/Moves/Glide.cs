namespace Footwork.Core
{
    /// <summary>Holding jump while falling caps the fall, and steers at the glide's own speed.</summary>
    sealed class Glide : Move
    {
        readonly GlideWalk walk;

        public Glide(MotorParts parts) : base(parts)
        {
            walk = new GlideWalk(parts.Preset);
        }

        public override void React(State state) =>
            state.Moves.Gliding = Intent.JumpHeld && state.Support == Support.Air && state.IsFalling
                && !state.Moves.IsTakenOver && !state.Moves.Wall.Sliding && state.Moves.Leap != Leap.Aloft;

        public override double Amend(State state, Drive drive)
        {
            if (state.Moves.Gliding)
            {
                drive.FallCap = Parts.Preset.glide.fallSpeed;
                drive.Walk = walk;
            }
            return Drive.ForNow;
        }
    }
}
