using System;

namespace Footwork.Core
{
    /// <summary>
    /// Legs that are a PD controller: they push in step with their depth, and resist in step with its rate.
    /// </summary>
    sealed class SpringLegs : Legs
    {
        /// <summary>Slower than this, in metres a second, a body that nothing is speeding up has stopped.</summary>
        public const double StallSpeed = 1e-3;
        const double StallAcceleration = 1e-2;

        /// <summary>
        /// A landing is over when the legs lack the energy to stray this far from standing, in metres.
        /// </summary>
        const double Landed = 0.01;

        /// <summary>The same for being at rest, which spares the legs all further arithmetic.</summary>
        const double AtRest = 1e-6;

        /// <summary>
        /// The body follows a step at least this fast, in radians a second, or it would trail on stairs.
        /// </summary>
        const double SlowestFollow = 24;

        /// <summary>One for each phase.</summary>
        readonly Spring[] springs;
        readonly double stiffness, travel, crouchDepth, standingDepth;
        readonly CriticalDamper follow;

        public SpringLegs(Preset preset, TickReport report) : base(report)
        {
            double gravity = preset.gravity.acceleration;
            stiffness = preset.legs.stiffness;
            var standing = new Spring(stiffness, preset.legs.damping, gravity);
            var crouching = new Spring(stiffness, preset.jump.pushOffDamping, gravity + preset.jump.crouchAcceleration);
            var pushing = new Spring(stiffness, preset.jump.pushOffDamping, gravity);

            // Under an impulse jump the legs only stretch, and the body flies.
            var slack = new Spring(0, 0, gravity);
            springs = new[] { standing, crouching, pushing, slack, standing };
            travel = preset.legs.travel;
            crouchDepth = Math.Min(travel, preset.jump.crouchDepth);
            standingDepth = Math.Min(travel, gravity / stiffness);
            follow = new CriticalDamper(Math.Max(SlowestFollow, Math.Sqrt(stiffness)), true);
        }

        public override void Adopt(State state)
        {
            LegState legs = state.Legs;
            if (state.Grounded) legs.Depth = Math.Max(0, legs.Depth + standingDepth - legs.StandingDepth);
            legs.Depth = Math.Min(travel, legs.Depth);
            legs.StandingDepth = standingDepth;
        }

        public override double Bear(State state, double seconds)
        {
            double left = seconds;
            while (left > 0 && !state.Legs.IsLiftingOff)
            {
                ChangePhaseIfDue(state);
                left -= ComesToRest(state) ? left : MoveToNextEvent(state, left);
            }
            return base.Bear(state, seconds - left);
        }

        public override void Step(State state, double seconds, bool skipForces)
        {
            LegState legs = state.Legs;
            ChangePhaseIfDue(state);
            if (ComesToRest(state)) return;
            bool wasRising = legs.Rate < 0;
            if (!skipForces)
            {
                Spring spring = SpringOf(state);
                legs.Rate += (legs.Depth > 0 ? spring.Acceleration(legs) : spring.Push) * seconds;
                legs.Rate = Math.Max(-State.SpeedCap, legs.Rate);
            }
            legs.Depth += legs.Rate * seconds;
            StopAtTravel(legs);
            if (wasRising && legs.Rate >= 0 && IsGoingUp(state)) state.BeginLanding();
        }

        public override void Absorb(State state, double speed, double fall)
        {
            state.Legs.Rate = speed;
            state.Legs.Depth += fall;
            StopAtTravel(state.Legs);
        }

        public override void Cushion(State state, double rise) =>
            state.Legs.StepLag = Scalars.Clamp(state.Legs.StepLag - rise, -travel, travel);

        public override void Relax(State state)
        {
            follow.Advance(ref state.Legs.StepLag, ref state.Legs.StepLagRate, Report.Seconds);
            if (StaysWithin(state.Legs, Landed)) base.Relax(state);
        }

        Spring SpringOf(State state) => springs[(int)state.Phase];

        /// <summary>
        /// Moves until the body turns, the depth meets a limit or the time is up. Returns the time used.
        /// </summary>
        double MoveToNextEvent(State state, double seconds)
        {
            LegState legs = state.Legs;
            Spring spring = SpringOf(state);
            double time = Math.Min(seconds, spring.LongestStep), rate = spring.RateAfter(legs, time);
            if (rate * legs.Rate < 0)
            {
                time = spring.TimeOfTurn(legs, time);
                rate = 0;
            }
            double depth = spring.DepthAfter(legs, time), deepest = state.Phase == Phase.Crouch ? crouchDepth : travel;
            if (depth < 0 || depth > deepest)
            {
                depth = Scalars.Clamp(depth, 0, deepest);
                time = spring.TimeOfDepth(depth, legs, time);
                rate = spring.RateAfter(legs, time);
            }
            legs.Depth = depth;
            legs.Rate = rate;
            StopAtTravel(legs);
            return time;
        }

        void ChangePhaseIfDue(State state)
        {
            LegState legs = state.Legs;
            if (state.Phase == Phase.Crouch)
            {
                bool stopped = legs.Rate < StallSpeed && SpringOf(state).Acceleration(legs) <= 0;
                if (stopped || legs.Depth >= crouchDepth) state.Phase = Phase.Push;
            }
            bool stalls = Math.Abs(legs.Rate) < StallSpeed && SpringOf(state).Acceleration(legs) > -StallAcceleration;
            if (stalls && IsGoingUp(state)) state.BeginLanding();
        }

        static bool IsGoingUp(State state) => state.Phase == Phase.Push || state.Phase == Phase.Rise;

        /// <summary>
        /// Stills a body that is all but at rest in its standing pose, which may be on the dead stop.
        /// </summary>
        bool ComesToRest(State state)
        {
            if (state.IsWindingUp || state.Phase == Phase.Rise || !StaysWithin(state.Legs, AtRest)) return false;
            state.Legs.Depth = standingDepth;
            state.Legs.Rate = 0;
            return true;
        }

        bool StaysWithin(LegState legs, double distance)
        {
            double offset = legs.Depth - standingDepth;
            return offset * offset + legs.Rate * legs.Rate / stiffness <= distance * distance;
        }

        void StopAtTravel(LegState legs)
        {
            if (legs.Depth < travel || legs.Rate <= 0) return;
            legs.Depth = travel;
            legs.Rate = 0;
        }
    }
}
