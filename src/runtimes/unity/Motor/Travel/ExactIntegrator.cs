using System;

namespace Footwork.Core
{
    /// <summary>
    /// Plays a tick as a chain of spans, each of which ends at the next event: a lift-off, the apex, a touch-down, the
    /// end of a hold. Within a span the motion has a closed form, so the result does not depend on the tick rate.
    /// </summary>
    sealed class ExactIntegrator : Mode
    {
        /// <summary>No tick has this many events. One that is stuck all the same loses the rest of its time.</summary>
        const int MaxSpans = 256;

        /// <summary>A rest of the tick that is shorter than this is rounding, in seconds.</summary>
        const double NoTime = 1e-12;

        /// <summary>A landing whose normal is this near to the ground's, as a cosine, was on a face.</summary>
        const double SameNormal = 1 - 1e-5;

        readonly Moves moves;
        readonly Lookahead lookahead;
        readonly bool replays;
        readonly State start = new State();

        public ExactIntegrator(MotorParts parts, Moves moves) : base(parts)
        {
            this.moves = moves;
            lookahead = new Lookahead(parts, moves, Rehearse);
            replays = moves.AreAnyOn || SteersUnevenly(parts.Preset.walk);
        }

        /// <summary>Whether the push changes within a flight, so the velocity cannot be wound back on a line.</summary>
        static bool SteersUnevenly(Preset.WalkSettings walk) =>
            walk.model == "quake" || walk.model == "unreal" || (walk.model == "drag" && walk.airFriction > 0);

        public override bool Play(State state)
        {
            lookahead.StartTick();
            TakeStock(state);
            Parts.Rules.ReadButton(state, Parts.Intent);
            Parts.GroundCheck.Stick(state);
            for (int span = 0; span < MaxSpans && Parts.Report.SecondsLeft > NoTime; span++) PlaySpan(state);
            return true;
        }

        void PlaySpan(State state)
        {
            StartJumpIfGranted(state);
            TakeStock(state);
            double limit = Math.Min(Parts.Report.SecondsLeft, Parts.Rules.TimeToGrant(state));
            limit = Math.Min(limit, moves.Amend(state));
            if (state.WallBraked) limit = Math.Min(limit, WallBrake.BrakingSpan);
            moves.Age(state, state.IsOnLegs ? Stand(state, limit) : Fly(state, limit));
            TakeStock(state);
        }

        /// <summary>Looks for ground, and lets each move start or stop.</summary>
        void TakeStock(State state)
        {
            Parts.GroundCheck.SampleExact(state);
            moves.React(state);
        }

        void StartJumpIfGranted(State state)
        {
            LiftOffIfDue(state);
            Parts.Transitions.StartJump(state, Parts.Rules.Answer(state));
            LiftOffIfDue(state);
            if (Parts.Rules.IsWindUpStranded(state)) Parts.Transitions.LoseFooting(state);
        }

        void LiftOffIfDue(State state)
        {
            if (state.Legs.IsLiftingOff) Parts.Transitions.LiftOff(state);
        }

        /// <summary>Plays a span on the legs, which ends early at a lift-off. Returns its seconds.</summary>
        double Stand(State state, double limit)
        {
            bool grounded = state.Grounded;
            limit = grounded ? lookahead.UntilChange(state, limit) : Math.Min(limit, Parts.Rules.CoyoteTimeLeft(state));
            double seconds = Parts.Legs.Bear(state, limit);
            Parts.Rules.Age(state, seconds, grounded);
            if (grounded) Parts.Report.SecondsOnGround += seconds;
            Parts.Travel.OnLegs(state, Parts.Walk.Integrate(state, seconds), seconds);
            return seconds;
        }

        /// <summary>The same in the air, where it ends early if the pull changes or a surface is met.</summary>
        double Fly(State state, double limit)
        {
            Body body = state.Body;
            Flight flight = Parts.Flight;
            flight.ReadButton(state, Parts.Intent.JumpHeld);
            bool coasting = Parts.Walk.RidesSlope(state), rising = Flight.IsRising(body) && !coasting;
            double span = lookahead.UntilChange(state, coasting ? limit : Math.Min(limit, flight.SteadyTime(state)));
            double acceleration = coasting ? 0 : flight.Acceleration(state, span);
            double drag = coasting ? 0 : flight.DragOver(state, span);
            start.BecomeTrialOf(state);
            Vec3 travel = Accelerate(state, acceleration, drag, span), behindArc = Vec3.Zero;
            MoveReport move = Parts.Travel.Fly(state, travel, span, rising);
            double seconds = span;
            if (move.Share < 1)
            {
                seconds = TimeOfImpact(state, move, travel, acceleration, span);
                Vec3 arc = replays ? Replay(state, acceleration, drag, seconds) : WindBack(state, seconds, span);
                // By then the arc had come further across than the chord had, by a few millimetres.
                behindArc = arc - travel * move.Share;
            }
            bool metFace = MetFace(body, move);
            Parts.Report.Elapsed += seconds;
            Parts.Rules.Age(state, seconds, false);
            Parts.Travel.Arrive(state, move, seconds, 0);
            if (metFace) Parts.Travel.Nudge(state, behindArc);
            return seconds;
        }

        /// <summary>Takes the velocity back to an impact, and returns the displacement of the arc until then.</summary>
        Vec3 WindBack(State state, double impact, double span)
        {
            state.Body.Velocity = start.Body.Velocity.Lerp(state.Body.Velocity, impact / span);
            state.SmoothedSpeed = Scalars.Lerp(start.SmoothedSpeed, state.SmoothedSpeed, impact / span);
            return (start.Body.Velocity + state.Body.Velocity) * (impact / 2);
        }

        /// <summary>
        /// The same, by playing the span again as far as the impact. Winding back is wrong if the steering ended inside
        /// the span, as a glide's mostly does. The other walks keep to it with no move, as in the workbench.
        /// </summary>
        Vec3 Replay(State state, double acceleration, double drag, double impact)
        {
            Vec3 arc = Accelerate(start, acceleration, drag, impact);
            state.Body.Velocity = start.Body.Velocity;
            state.SmoothedSpeed = start.SmoothedSpeed;
            return arc;
        }

        /// <summary>Moves a trial's body as a span would, with none of the events that may follow.</summary>
        void Rehearse(State trial, double seconds)
        {
            if (trial.Grounded)
            {
                Parts.Mover.Walk(trial.Body, Parts.Walk.Integrate(trial, seconds) + trial.Body.Belt * seconds);
                return;
            }
            bool coasting = Parts.Walk.RidesSlope(trial), rising = Flight.IsRising(trial.Body) && !coasting;
            double acceleration = coasting ? 0 : Parts.Flight.Acceleration(trial, seconds);
            double drag = coasting ? 0 : Parts.Flight.DragOver(trial, seconds);
            Parts.Travel.Fly(trial, Accelerate(trial, acceleration, drag, seconds), seconds, rising);
        }

        static bool MetFace(Body body, MoveReport move) =>
            move.Share < 1 && !move.Blocked && (move.HitCeiling || move.Normal.Dot(body.GroundNormal) > SameNormal);

        /// <summary>Takes the velocity to the end of a steady span, and returns the displacement over it.</summary>
        Vec3 Accelerate(State state, double acceleration, double drag, double seconds)
        {
            Body body = state.Body;
            Vec3 travel = Parts.Walk.Integrate(state, seconds);
            double rise = travel.Y + acceleration * seconds * seconds / 2;
            double vertical = body.Vertical + acceleration * seconds;
            double slowing = drag * seconds, kept = 1 - slowing + slowing * slowing / 2;
            body.Velocity = state.Drift.Lerp(body.Velocity, kept).WithY(vertical);
            state.SmoothedSpeed *= kept;
            Parts.Flight.LimitFall(body);
            return travel.Lerp(state.Drift * seconds, slowing / 2).WithY(rise);
        }

        /// <summary>
        /// The mover follows the chord of the arc, so the share that it made is one of distance and not of time. Toward
        /// the surface the body has gone b t + c t^2; this solves that for t, in the form that stays exact as c goes to
        /// 0. A platform that comes to meet the body adds to b, and stood further off at the span's start.
        /// </summary>
        double TimeOfImpact(State state, MoveReport move, Vec3 travel, double acceleration, double seconds)
        {
            double whole = -travel.Dot(move.Normal), c = -acceleration * move.Normal.Y / 2;
            double b = whole / seconds - c * seconds + Parts.Transfer.ClosingSpeed(state, move.Normal);
            double distance = Math.Max(0, move.Share * whole + Parts.Transfer.GroundsLead(state, move.Normal));
            double divisor = b + Math.Sqrt(Math.Max(0, b * b + 4 * c * distance));
            return whole > 0 && divisor > 0 ? Math.Min(seconds, 2 * distance / divisor) : move.Share * seconds;
        }
    }
}
