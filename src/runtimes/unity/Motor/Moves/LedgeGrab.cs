using System;

namespace Footwork.Core
{
    /// <summary>
    /// A character that is not rising, and presses toward a wall whose top is in reach, takes hold of it. Pressing on
    /// or jumping pulls up, no input hangs, and pulling back or ducking lets go.
    /// </summary>
    sealed class LedgeGrab : Move
    {
        /// <summary>The hands catch a wall that is this many metres from the body.</summary>
        const double Gap = 0.1;

        /// <summary>After letting go, the character cannot take hold again for this long.</summary>
        const double RestSeconds = 0.3;

        readonly Preset.LedgeSettings settings;
        readonly OffLegs offLegs;
        readonly SteadyWalk walk;

        public LedgeGrab(MotorParts parts) : base(parts)
        {
            settings = parts.Preset.ledge;
            offLegs = new OffLegs(parts);
            walk = new SteadyWalk(parts.Preset);
        }

        public override void React(State state)
        {
            LedgeState hold = state.Moves.Ledge;
            Senses.Ledge ledge = LedgeToCatch(state);
            if (ledge != null) TakeHold(state, ledge);
            if (!hold.Holding) return;
            if (!state.IsFlying || state.Jump.Jumping || hold.OverLeft <= State.Tolerance) Finish(state);
            else if (!Commits(state) && (WantsToDrop(state) || HasLostWall(state))) LetGo(state);
            else Pull(state);
        }

        public override double Amend(State state, Drive drive)
        {
            LedgeState hold = state.Moves.Ledge;
            if (!hold.Holding)
            {
                drive.Watching |= MightCatch(state);
                return hold.RestLeft;
            }
            walk.Direction = state.DirectionOf(hold.Bearing);
            walk.Speed = hold.IsRising ? 0 : hold.OverSpeed;
            drive.Walk = walk;
            drive.Suspend();
            if (!IsPulling(state)) return Drive.ForNow;
            return hold.IsRising ? hold.RiseLeft : hold.OverLeft;
        }

        public override bool WouldReact(State trial) => LedgeToCatch(trial) != null;

        public override void Age(State state, double seconds)
        {
            LedgeState hold = state.Moves.Ledge;
            hold.RestLeft = Math.Max(0, hold.RestLeft - seconds);
            if (hold.Holding && !hold.IsRising) hold.OverLeft -= seconds;
            else if (hold.Holding && IsPulling(state)) hold.RiseLeft -= seconds;
        }

        bool MightCatch(State state) =>
            Intent.IsMoving && state.IsFalling && !state.Moves.Ledge.Holding
            && state.Moves.Ledge.RestLeft <= State.Tolerance && !Intent.DuckHeld;

        Senses.Ledge LedgeToCatch(State state) =>
            MightCatch(state) ? Senses.FindLedge(state.Body, Intent.Direction, Gap, settings.reach) : null;

        /// <summary>The climb time is shared between the two stretches of the path by their lengths.</summary>
        void TakeHold(State state, Senses.Ledge ledge)
        {
            LedgeState hold = state.Moves.Ledge;
            double height = state.Body.Feet.Y;
            Parts.Transfer.HoldOn(state, ledge.Platform, ledge.Inward);
            double rise = Math.Max(Senses.Clearance, ledge.Rise + height - state.Body.Feet.Y);
            hold.Holding = true;
            hold.Committed = false;
            hold.Bearing = state.BearingOf(ledge.Inward);
            hold.RiseLeft = Parts.Playable(settings.climbTime * rise / (rise + ledge.Over));
            hold.OverLeft = Parts.Playable(Math.Max(0, settings.climbTime - hold.RiseLeft));
            hold.RiseSpeed = rise / hold.RiseLeft;
            hold.OverSpeed = ledge.Over / hold.OverLeft;
            state.Jump.Interrupt();
            state.Moves.Dash.Stop();
        }

        /// <summary>A press of jump finishes the pull-up by itself. A later one waits, to jump from the top.</summary>
        bool Commits(State state)
        {
            LedgeState hold = state.Moves.Ledge;
            hold.Committed = hold.Committed || !hold.IsRising || Parts.Rules.TakeFreshPress(state, Intent);
            Parts.Rules.KeepPressForGround(state, Intent);
            return hold.Committed;
        }

        bool WantsToDrop(State state) => Intent.DuckHeld || Intent.DuckPressed || Push(state) <= -Senses.PressingCosine;

        /// <summary>A moving solid may push a hanging character off its ledge.</summary>
        bool HasLostWall(State state) => !Senses.IsNearAnything(state.Body, Gap + Parts.Mover.Hull.Radius);

        void Pull(State state)
        {
            LedgeState hold = state.Moves.Ledge;
            state.Body.Vertical = hold.IsRising && IsPulling(state) ? hold.RiseSpeed : 0;
            state.Phase = Flight.PhaseOf(state.Body);
            Intent.Face(state, hold.Bearing);
        }

        void LetGo(State state)
        {
            state.Moves.Ledge.Holding = false;
            state.Moves.Ledge.RestLeft = RestSeconds;
            state.Body.Velocity = Vec3.Zero;
            state.Phase = Phase.Fall;
            Parts.Transfer.Leave(state);
        }

        /// <summary>The character walks on from the top at no more than the pace that the stick asks for.</summary>
        void Finish(State state)
        {
            Body body = state.Body;
            state.Moves.Ledge.Holding = false;
            if (state.Jump.Jumping) return;
            body.Velocity = body.Velocity.LimitedTo(Math.Max(0, Push(state)) * Intent.StickLength * Intent.TopSpeed);
            state.SmoothedSpeed = state.Speed;
            if (state.IsFlying)
            {
                offLegs.Move(body, Vec3.Down * (2 * Senses.Clearance));
                offLegs.Leave(state);
            }
            if (!body.IsGrounded) LetGo(state);
        }

        bool IsPulling(State state) => state.Moves.Ledge.Committed || Push(state) >= Senses.PressingCosine;

        /// <summary>The cosine between the stick and the way in over the edge, or 0 for a stick at rest.</summary>
        double Push(State state) =>
            Intent.IsMoving ? state.DirectionOf(state.Moves.Ledge.Bearing).Dot(Intent.Direction) : 0;
    }
}
