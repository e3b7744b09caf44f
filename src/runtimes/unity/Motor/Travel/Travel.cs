using System;

namespace Footwork.Core
{
    /// <summary>
    /// Hands a displacement to the mover, and carries what it found back into the legs and the phase.
    /// </summary>
    sealed class Travel
    {
        /// <summary>With no ground under them, bent legs reach out at this many metres a second.</summary>
        const double LegReachSpeed = 1;

        readonly Mover mover;
        readonly WallBrake wallBrake;
        readonly Legs legs;
        readonly Flight flight;
        readonly Transitions transitions;
        readonly Transfer transfer;
        Vec3 made, intended;

        public Travel(
            Mover mover, WallBrake wallBrake, Legs legs, Flight flight, Transitions transitions, Transfer transfer)
        {
            this.mover = mover;
            this.wallBrake = wallBrake;
            this.legs = legs;
            this.flight = flight;
            this.transitions = transitions;
            this.transfer = transfer;
        }

        /// <summary>Moves a body that is on its legs. A crouch that has run off an edge keeps its level.</summary>
        public void OnLegs(State state, Vec3 travel, double seconds)
        {
            Body body = state.Body;
            Vec3 from = body.Feet;
            travel += body.Belt * seconds;
            MoveReport report;
            if (body.IsGrounded)
            {
                report = mover.Walk(body, travel);
                legs.Cushion(state, report.StepRise);
            }
            else
            {
                report = mover.Fly(body, travel.Level, false);
                mover.Deflect(body);
            }
            // The brake judges the walk by the way that was made, which on a belt is not the walk's alone.
            wallBrake.Apply(state, report.Blocked && !body.IsOnBelt, body.Feet - from, travel, seconds);
            if (body.IsOnBelt) transfer.NoteMovedByGround(state);
            if (body.IsGrounded) transitions.StepAcross(state);
            else transitions.WalkOff(state);
        }

        /// <summary>Flies the body. The caller sets the velocity for the share made, and then calls Arrive.</summary>
        public MoveReport Fly(State state, Vec3 travel, double seconds, bool rising)
        {
            bool reaches = !rising && !state.Sliding && !flight.IsSuspended;
            double reach = reaches ? Math.Min(state.Legs.Depth, LegReachSpeed * seconds) : 0;
            Vec3 from = state.Body.Feet;
            intended = travel + Vec3.Down * reach;
            MoveReport report = mover.Fly(state.Body, intended, rising);
            made = state.Body.Feet - from;
            state.Legs.Depth -= reach * report.Share;
            state.RiseInAir += made.Y;
            return report;
        }

        /// <summary>Ends a flight that lasted some seconds, with so many metres of descent left for the legs.</summary>
        public void Arrive(State state, MoveReport report, double seconds, double fall)
        {
            mover.Deflect(state.Body);
            wallBrake.Apply(state, report.Blocked && report.Share == 1, made, intended, seconds);
            state.Jump.Holding &= !report.HitCeiling;
            if (state.Grounded) transitions.TouchDown(state, fall);
            else state.Phase = Flight.PhaseOf(state.Body);
        }

        /// <summary>
        /// Spends the rest of an engine-style tick moving level, after a floor or ceiling cut it short. A pad's throw
        /// starts with the next tick, as a jump would.
        /// </summary>
        public void CarryOn(State state, double seconds)
        {
            Vec3 travel = state.Body.Velocity * seconds;
            if (state.Grounded) OnLegs(state, travel, seconds);
            else if (state.Phase != Phase.Rise) Arrive(state, Fly(state, travel.Level, seconds, false), seconds, 0);
        }

        /// <summary>Shifts a body that has met a floor or a ceiling by a tiny level offset, taking no time.</summary>
        public void Nudge(State state, Vec3 offset)
        {
            if (state.Grounded)
            {
                Surface landedOn = state.Body.Surface;
                mover.Walk(state.Body, offset);
                if (!state.Grounded) transitions.LoseFooting(state);
                else if (!state.Body.Surface.IsLike(landedOn)) transitions.StepAcross(state);
            }
            else mover.Fly(state.Body, offset.Level, true);
        }
    }
}
