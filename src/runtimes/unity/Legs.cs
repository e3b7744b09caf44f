using System;

namespace Footwork
{
    /// <summary>Legs that are a PD controller. A crouch jump loads them and lets go. Rigid legs have no give.</summary>
    sealed class Legs
    {
        /// <summary>Slower than this, a body that nothing is speeding up has stopped.</summary>
        public const double StallSpeed = 1e-3;

        const double StallAcceleration = 1e-2, MaxSpeed = 1000, LongestWindUp = 30;

        public readonly double StandingDepth;

        readonly Preset preset;
        readonly State state;
        readonly Spring standing, crouching, pushing, slack;

        public Legs(Preset preset, State state)
        {
            this.preset = preset;
            this.state = state;
            double gravity = preset.gravity.acceleration, stiffness = preset.legs.stiffness;
            standing = new Spring(stiffness, preset.legs.damping, gravity);
            crouching = new Spring(stiffness, preset.jump.pushOffDamping, gravity + preset.jump.crouchAcceleration);
            pushing = new Spring(stiffness, preset.jump.pushOffDamping, gravity);
            slack = new Spring(0, 0, gravity);
            state.Depth = StandingDepth = preset.IsSprung ? Math.Min(Travel, gravity / stiffness) : 0;
        }

        double Travel => preset.legs.travel;
        bool IsThrowing => state.Phase == Phase.Push || state.Phase == Phase.Rise;

        bool IsAtRest => Math.Abs(state.Depth - StandingDepth) + Math.Abs(state.Rate) < State.Tolerance;
        bool IsStill => !preset.IsSprung || (state.Phase == Phase.None && IsAtRest);

        Spring Spring =>
            state.Phase == Phase.Crouch ? crouching
            : state.Phase == Phase.Push ? pushing
            : state.Phase == Phase.Rise ? slack
            : standing;

        /// <summary>The legs at the lift-off of a crouch jump from rest; still, if it never lifts off.</summary>
        public static State Rehearse(Preset preset, double tickSeconds)
        {
            var state = new State { Phase = Phase.Crouch };
            var legs = new Legs(preset, state);
            for (double time = 0; time < LongestWindUp && state.IsWindingUp; time += tickSeconds)
            {
                if (preset.IsExact) legs.Bear(tickSeconds);
                else legs.Step(tickSeconds, false);
                if (state.IsWindingUp && state.IsLiftingOff) return state;
            }
            return new State();
        }

        /// <summary>Bears the body exactly, for so long or until it lifts off. Returns the seconds used.</summary>
        public double Bear(double seconds)
        {
            double left = seconds;
            while (left > 0 && !state.IsLiftingOff)
            {
                ChangePhaseIfDue();
                double deepest = state.Phase == Phase.Crouch ? Math.Min(preset.jump.crouchDepth, Travel) : Travel;
                left -= IsStill ? left : Spring.Advance(state, left, deepest);
                StopAtTravel();
            }
            return seconds - left;
        }

        /// <summary>
        /// Bears it for one engine-style tick. A depth below 0 is then the rise left over for the feet.
        /// </summary>
        public void Step(double seconds, bool skipForces)
        {
            ChangePhaseIfDue();
            if (IsStill) return;
            bool wasRising = state.Rate < 0;
            if (!skipForces)
                state.Rate = Math.Max(-MaxSpeed, state.Rate + Spring.Acceleration(state.Depth, state.Rate) * seconds);
            state.Depth += state.Rate * seconds;
            StopAtTravel();
            if (wasRising && state.Rate >= 0 && IsThrowing) Stall();
        }

        /// <summary>Takes a landing, with some of the tick's fall still to go.</summary>
        public void Absorb(double speed, double fall)
        {
            if (!preset.IsSprung) return;
            state.Rate = speed;
            state.Depth += fall;
            StopAtTravel();
        }

        void ChangePhaseIfDue()
        {
            bool stopped = state.Rate < StallSpeed && crouching.Acceleration(state.Depth, state.Rate) <= 0;
            if (state.Phase == Phase.Crouch && (stopped || state.Depth >= Math.Min(preset.jump.crouchDepth, Travel)))
                state.Phase = Phase.Push;
            if (IsThrowing && Math.Abs(state.Rate) < StallSpeed
                && Spring.Acceleration(state.Depth, state.Rate) > -StallAcceleration)
                Stall();
        }

        void Stall()
        {
            state.Phase = Phase.None;
            state.Jumping = false;
        }

        void StopAtTravel()
        {
            if (state.Depth < Travel || state.Rate <= 0) return;
            state.Depth = Travel;
            state.Rate = 0;
        }
    }
}
