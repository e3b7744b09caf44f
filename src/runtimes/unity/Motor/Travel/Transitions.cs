using System;

namespace Footwork.Core
{
    /// <summary>The moments at which a character leaves the ground and comes back to it.</summary>
    sealed class Transitions
    {
        readonly Preset preset;
        readonly JumpModel model;
        readonly Legs legs;
        readonly Transfer transfer;
        readonly Pads pads;
        readonly TickReport report;

        public Transitions(Preset preset, JumpModel model, Legs legs, Transfer transfer, Pads pads, TickReport report)
        {
            this.preset = preset;
            this.model = model;
            this.legs = legs;
            this.transfer = transfer;
            this.pads = pads;
            this.report = report;
        }

        /// <summary>Whether the grant gives the body its speed in this very tick.</summary>
        public bool LeavesAtOnce(Grant grant) => grant == Grant.FromGround ? model.IsInstant : grant != Grant.None;

        public void StartJump(State state, Grant grant)
        {
            if (grant == Grant.FromGround) model.Start(state);
            else if (grant == Grant.WithoutFooting) LaunchWithoutFooting(state);
            else if (grant == Grant.AirJump)
                Launch(state, Math.Sqrt(2 * preset.gravity.acceleration * preset.jump.height));
        }

        /// <summary>The legs are at full stretch, in a jump or a bounce. Returns the rise left for the feet.</summary>
        public double LiftOff(State state)
        {
            bool jump = state.IsWindingUp || state.Jump.Jumping;
            if (jump) model.LiftOff(state.Legs);
            double speed = -state.Legs.Rate, leftOver = -state.Legs.Depth;
            state.Legs.Depth = state.Legs.Rate = 0;
            if (speed <= SpringLegs.StallSpeed)
            {
                state.BeginLanding();
                if (!state.Grounded) state.Phase = Phase.Fall;
            }
            else if (jump) Launch(state, speed);
            else ThrowBody(state, Vec3.Up * speed);
            return leftOver;
        }

        /// <summary>The ground has ended under a body on its legs. A crouch goes on for now, and keeps level.</summary>
        public void WalkOff(State state)
        {
            if (state.IsWindingUp) state.Body.Vertical = 0;
            else if (state.Phase == Phase.Rise && state.Legs.Rate < 0)
            {
                // An impulse has run off an edge with the legs still bent. It has its speed already, so it flies on.
                double speed = -state.Legs.Rate;
                state.Legs.Rate = 0;
                Launch(state, speed);
            }
            else LoseFooting(state);
        }

        /// <summary>The feet have met ground, with so many metres of the tick's descent still to go.</summary>
        public void TouchDown(State state, double fall)
        {
            Body body = state.Body;
            transfer.Land(state);
            double vertical = body.Vertical;
            body.LayVelocityOnGround(body.Velocity.Level.Length);
            report.Landed = true;
            report.LandingSpeed = Math.Max(0, body.Vertical - vertical);
            state.BeginLanding();
            state.Jump.Holding = false;
            state.Jump.SinceGround = state.RiseInAir = 0;
            body.Pad = Surface.Plain;
            pads.Meet(state);
            if (body.IsGrounded) legs.Absorb(state, report.LandingSpeed, fall);
        }

        /// <summary>The feet have kept to the ground, which may be another solid, or have another surface.</summary>
        public void StepAcross(State state)
        {
            transfer.StepAcross(state);
            pads.Meet(state);
        }

        /// <summary>The ground has gone from under the legs. The body keeps any motion down, and none up.</summary>
        public void LoseFooting(State state)
        {
            state.Body.Vertical -= Math.Max(0, state.Legs.Rate);
            state.Legs.Rate = 0;
            state.Phase = Phase.Fall;
            transfer.Leave(state);
        }

        /// <summary>The jump is still relative to the ground that was left, which may be a lift.</summary>
        void LaunchWithoutFooting(State state)
        {
            double lift = state.Ride.Inherited.Y, speed = model.SpeedWithoutFooting(state);
            if (speed <= 0) return;
            Launch(state, speed);
            state.Body.Vertical += lift;
        }

        void Launch(State state, double speed)
        {
            JumpState jump = state.Jump;

            // A relaunch renews the jump that its press began, and is no news.
            report.Jumped |= !(jump.Holding && jump.SincePress < State.Never);
            jump.Jumping = jump.Holding = true;
            jump.SinceLaunch = 0;
            jump.LaunchSpeed = speed;
            jump.Direction = Aim(state.Body);
            ThrowBody(state, jump.Direction * speed);
        }

        /// <summary>Up, turned toward the ground's normal by the tilt.</summary>
        Vec3 Aim(Body body)
        {
            double tilt = body.Support == Support.Slide ? preset.jump.steepTilt : preset.jump.slopeTilt;
            double angle = tilt * Scalars.AngleOf(body.GroundNormal.Y);
            return body.GroundNormal.Level.Unit * Math.Sin(angle) + Vec3.Up * Math.Cos(angle);
        }

        void ThrowBody(State state, Vec3 velocity)
        {
            state.Body.Velocity = state.Body.Velocity.Level + velocity;
            state.Body.LeaveGround();
            state.Phase = Phase.Rise;
            state.Jump.SinceGround = State.Never;
            transfer.Leave(state);
        }
    }
}
