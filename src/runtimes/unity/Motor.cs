using System;

namespace Footwork
{
    /// <summary>
    /// Footwork's motor, with no engine in it. In each fixed tick: find the ground, call Tick, move the body by
    /// State.Travel and State.Rise, and tell Moved how far it really went.
    /// </summary>
    public sealed class Motor
    {
        const int MaxSpans = 256;
        const double NoTime = 1e-12;

        public readonly State State = new State();

        readonly Preset preset;
        readonly double tickSeconds;
        readonly Walk walk;
        readonly Turn turn;
        readonly Legs legs;
        readonly JumpRules rules;
        readonly Flight flight;
        readonly Transitions transitions;
        readonly Moves moves;
        double secondsOnGround;

        public Motor(Preset preset, double tickSeconds)
        {
            this.preset = preset;
            this.tickSeconds = tickSeconds;
            walk = new Walk(preset, State);
            turn = new Turn(preset, State);
            legs = new Legs(preset, State);
            rules = new JumpRules(preset, State, tickSeconds);
            flight = new Flight(preset, State);
            transitions = new Transitions(preset, State, legs, walk, tickSeconds);
            moves = new Moves(preset, State, walk, transitions);
        }

        /// <summary>Metres that the body is above its standing pose. Move the model or the eye by it.</summary>
        public double BodyOffset => legs.StandingDepth - State.Depth;

        /// <summary>How far down to look for the ground, in metres.</summary>
        public double GroundSearch => 2 + preset.body.snapDistance + Math.Abs(State.Vertical) * tickSeconds;

        public void Tick(Controls controls, Ground ground)
        {
            moves.Begin(ground);
            walk.Read(controls);
            moves.Probe();
            rules.ReadButton(controls);
            if (preset.IsExact) Glide(controls.JumpHeld);
            else Step(controls.JumpHeld);
            turn.Update(walk, controls.Yaw, tickSeconds, secondsOnGround);
        }

        public void Moved(Vec2 travel, double rise) => moves.End(travel, rise, tickSeconds);

        /// <summary>
        /// A chain of spans, each of which ends at the next event, so that the tick rate changes nothing.
        /// </summary>
        void Glide(bool held)
        {
            moves.Stick();
            secondsOnGround = 0;
            double left = tickSeconds;
            for (int span = 0; span < MaxSpans && left > NoTime; span++)
            {
                if (State.IsLiftingOff) transitions.LiftOff();
                StartJump(rules.Answer());
                moves.Probe();
                double limit = Math.Min(left, rules.TimeToGrant);
                left -= State.IsOnLegs ? Stand(limit) : Fly(limit, held);
                moves.Probe();
            }
        }

        double Stand(double limit)
        {
            double seconds = legs.Bear(State.Grounded ? limit : Math.Min(limit, rules.CoyoteTimeLeft));
            rules.Age(seconds);
            if (State.Grounded) secondsOnGround += seconds;
            moves.OnLegs(walk.Glide(seconds));
            return seconds;
        }

        double Fly(double limit, bool held)
        {
            flight.ReadButton(held);
            double seconds = Math.Min(limit, flight.SteadyTime()), vertical = State.Vertical, gap = moves.Clearance;
            double acceleration = flight.Acceleration(seconds), drag = flight.Drag(seconds);
            double rise = (vertical + acceleration * seconds / 2) * seconds;
            bool lands = vertical <= State.Tolerance && -rise >= gap;

            // The root of gap + v t + a t^2 / 2, in the form that stays exact as a goes to 0.
            double impactSpeed = Math.Sqrt(Math.Max(0, vertical * vertical - 2 * acceleration * gap));
            if (lands) seconds = gap > 0 ? 2 * gap / (impactSpeed - vertical) : 0;
            double slowing = drag * seconds;
            Vec2 travel = walk.Glide(seconds) * (1 - slowing / 2);
            State.Velocity *= 1 - slowing + slowing * slowing / 2;
            State.Vertical = Math.Max(-preset.gravity.maxFallSpeed, vertical + acceleration * seconds);
            rules.Age(seconds);
            moves.Fly(travel, lands ? -gap : rise, seconds, lands);
            return seconds;
        }

        /// <summary>As engines do it: the velocity changes once, and then the position by the new velocity.</summary>
        void Step(bool held)
        {
            Grant grant = rules.Answer();
            walk.Step(tickSeconds, grant == Grant.FromGround ? !preset.Crouches : grant != Grant.None);
            moves.Stick();
            StartJump(grant);
            bool skipGravity = preset.timing.integration == "gravityThenJump" && grant != Grant.None
                && State.Phase == Phase.Rise;
            if (State.IsOnLegs) StepOnLegs(skipGravity);
            else
            {
                flight.ReadButton(held);
                flight.Step(tickSeconds, skipGravity);
                StepInAir(State.Vertical * tickSeconds);
            }
            secondsOnGround = State.Grounded ? tickSeconds : 0;
        }

        void StepOnLegs(bool skipGravity)
        {
            legs.Step(tickSeconds, skipGravity);
            double rise = State.IsLiftingOff ? transitions.LiftOff() : 0;
            if (State.IsOnLegs)
            {
                rules.Age(tickSeconds);
                moves.OnLegs(State.Velocity * tickSeconds);
                return;
            }
            StepInAir(rise);
            State.SinceLaunch = 0; // The legs had this tick, so a hold starts with the next.
        }

        void StepInAir(double rise)
        {
            rules.Age(tickSeconds);
            bool lands = State.Vertical <= State.Tolerance && -rise >= moves.Clearance;
            moves.Fly(State.Velocity * tickSeconds, rise, tickSeconds, lands);
        }

        void StartJump(Grant grant)
        {
            transitions.StartJump(grant);
            if (State.IsLiftingOff) transitions.LiftOff();
            else if (!State.Grounded && State.IsWindingUp && rules.CoyoteTimeLeft == 0) transitions.LoseFooting();
        }
    }
}
