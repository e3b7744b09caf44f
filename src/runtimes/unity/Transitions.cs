using System;

namespace Footwork
{
    /// <summary>The moments at which a character leaves the ground and comes back to it.</summary>
    sealed class Transitions
    {
        readonly Preset preset;
        readonly State state, fromRest;
        readonly Legs legs;
        readonly Walk walk;

        public Transitions(Preset preset, State state, Legs legs, Walk walk, double tickSeconds)
        {
            this.preset = preset;
            this.state = state;
            this.legs = legs;
            this.walk = walk;
            fromRest = preset.Crouches ? Legs.Rehearse(preset, tickSeconds) : new State();
        }

        public void StartJump(Grant grant)
        {
            if (grant == Grant.AirJump) Launch(SpeedFor(preset.jump.height));
            else if (grant == Grant.WithoutFooting) Launch(InstantSpeed());
            else if (grant == Grant.FromGround && preset.Crouches) state.Phase = Phase.Crouch;
            else if (grant == Grant.FromGround)
            {
                state.Rate = -InstantSpeed();
                state.Phase = Phase.Rise;
                state.Jumping = true;
            }
        }

        /// <summary>
        /// The legs are at full stretch, in a jump or a bounce. Returns the rise left over for the feet.
        /// </summary>
        public double LiftOff()
        {
            bool jump = state.IsWindingUp || state.Jumping;
            State source = jump && preset.Crouches && preset.jump.repeatable ? fromRest : state;
            double speed = -source.Rate, leftOver = -source.Depth;
            state.Depth = state.Rate = 0;
            if (speed <= Legs.StallSpeed)
            {
                state.Phase = state.Grounded ? Phase.None : Phase.Fall;
                state.Jumping = false;
            }
            else if (jump) Launch(speed);
            else Throw(speed, 0);
            return leftOver;
        }

        /// <summary>The ground has ended under the legs. A crouch goes on for now, and an impulse flies on.</summary>
        public void WalkOff()
        {
            double speed = -state.Rate;
            state.Grounded = false;
            if (state.IsWindingUp) return;
            bool launched = state.Phase == Phase.Rise && speed > 0;
            LoseFooting();
            if (launched) Launch(speed);
        }

        public void LoseFooting()
        {
            state.Vertical = -Math.Max(0, state.Rate);
            state.Rate = 0;
            state.Phase = Phase.Fall;
        }

        public void TouchDown(double fall)
        {
            legs.Absorb(Math.Max(0, state.Ground.Grade(state.Velocity) * state.Velocity.Length - state.Vertical), fall);
            state.Grounded = true;
            state.Phase = Phase.None;
            state.Jumping = state.Holding = false;
            state.Vertical = state.SinceGround = state.RiseInAir = 0;
        }

        double SpeedFor(double height) => Math.Sqrt(2 * preset.gravity.acceleration * Math.Max(0, height));

        /// <summary>An impulse's. With nothing to crouch against, a crouch jump gets its energy at once too.</summary>
        double InstantSpeed()
        {
            if (!preset.Crouches) return SpeedFor(preset.jump.height + state.Depth - legs.StandingDepth);
            double fromFullStretch = fromRest.Rate * fromRest.Rate / (2 * preset.gravity.acceleration);
            return fromRest.Rate < 0 ? SpeedFor(fromFullStretch + state.Depth) : 0;
        }

        void Launch(double speed)
        {
            if (speed <= 0) return;
            state.Jumping = state.Holding = true;
            state.SinceLaunch = 0;
            state.LaunchSpeed = speed;
            double tilt = state.Sliding ? preset.jump.steepTilt : state.Grounded ? preset.jump.slopeTilt : 0;
            Throw(speed, tilt * Math.Acos(state.Ground.Cosine));
        }

        void Throw(double speed, double radiansDownhill)
        {
            state.Velocity = walk.Level(state.Velocity) + state.Ground.Tilt.Resized(speed * Math.Sin(radiansDownhill));
            state.Vertical = speed * Math.Cos(radiansDownhill);
            state.Grounded = state.Sliding = false;
            state.Phase = Phase.Rise;
            state.SinceGround = State.Never;
        }
    }
}
