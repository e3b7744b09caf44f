namespace Footwork.Core
{
    /// <summary>
    /// Ground that sets the velocity of whoever lands or steps on it. A launch that points away from the ground throws
    /// the character, and one that lies along the ground only boosts it.
    /// </summary>
    sealed class Pads
    {
        /// <summary>In m/s. A throw that left more slowly would be a shiver of hops too small to see.</summary>
        const double LeastThrow = 0.5;

        readonly Transfer transfer;

        public Pads(Transfer transfer)
        {
            this.transfer = transfer;
        }

        /// <summary>Launches a character that was put on a pad, and keeps a jump from changing a throw.</summary>
        public void StartTick(State state, Intent intent)
        {
            Body body = state.Body;
            if (body.IsGrounded) Meet(state);
            if (body.IsGrounded || !body.Pad.Launches) return;
            if (state.Phase == Phase.Rise && !state.Jump.Jumping) intent.JumpPressed = false;
            else body.Pad = Surface.Plain;
        }

        /// <summary>For a body on the ground. A boost acts once, however long the body stays on it.</summary>
        public void Meet(State state)
        {
            Body body = state.Body;
            Surface ground = body.Surface;
            if (ground.Launch.Dot(body.GroundNormal) >= LeastThrow) ThrowBody(state, ground.Launch);
            else if (ground.Launches && !ground.IsLike(body.Pad))
            {
                body.Velocity = ground.Launch.Slide(body.GroundNormal);
                TakeOver(state);
            }
            body.Pad = ground.Launches ? ground : Surface.Plain;
        }

        /// <summary>The level part is a drift, or air control would brake it, and no pad could be aimed.</summary>
        void ThrowBody(State state, Vec3 launch)
        {
            state.Body.Velocity = launch;
            state.Body.Belt = Vec3.Zero;
            state.HoldBy(Support.Air);
            state.Jump.SincePress = State.Never;
            state.RiseInAir = 0;
            transfer.Leave(state);
            state.Ride.Drift += launch.Level;
            state.Phase = Flight.PhaseOf(state.Body);
            TakeOver(state);
        }

        /// <summary>Ends any move that would overwrite the new velocity, and lets the walk carry on from it.</summary>
        void TakeOver(State state)
        {
            state.Moves.EndMoves();
            transfer.NoteMovedByGround(state);
        }
    }
}
