namespace Footwork.Core
{
    /// <summary>
    /// What climbing, swimming and the moves on walls share: the body is off its legs, and goes where it is sent.
    /// </summary>
    sealed class OffLegs
    {
        /// <summary>The legs go back to their standing depth at this many metres a second.</summary>
        const double LegSpeed = 1;

        /// <summary>A move that rises by less than this many metres is level.</summary>
        const double Level = 1e-7;

        readonly MotorParts parts;

        public OffLegs(MotorParts parts)
        {
            this.parts = parts;
        }

        double Seconds => parts.Report.Seconds;

        /// <summary>Takes the character off the ground, or out of its jump.</summary>
        public void Enter(State state, Support support)
        {
            parts.Transfer.LetGo(state);
            state.HoldBy(support);
        }

        /// <summary>Reads the button, and uses up a press if one is asking and a jump is possible.</summary>
        public bool TakesJump(State state, bool mayJump)
        {
            parts.Rules.ReadButton(state, parts.Intent);
            return mayJump && parts.Rules.TakePress(state);
        }

        /// <summary>Slides the body along what it meets, until it stands on ground. Returns the share made.</summary>
        public double Move(Body body, Vec3 travel)
        {
            // The feet are their own foothold, so any edge within a step of them can be stood on.
            body.Foothold = body.Feet;
            double share = parts.Mover.Fly(body, travel, travel.Y > Level).Share;
            parts.Mover.Deflect(body);
            return share;
        }

        /// <summary>The same, but ground and ceilings end only the rise or the fall, and the rest goes level.</summary>
        public void Skim(Body body, Vec3 travel)
        {
            double left = 1 - Move(body, travel);
            if (left > 0 && body.IsGrounded)
            {
                double vertical = body.Vertical;
                body.Vertical = 0;
                parts.Mover.Walk(body, travel * left);
                body.Vertical = vertical;
            }
            else if (left > 0) Move(body, travel.Level * left);
        }

        /// <summary>Ends a tick that a ladder or water has played.</summary>
        public void Finish(State state)
        {
            double reach = LegSpeed * Seconds;
            state.Legs.Depth += Scalars.Clamp(state.Legs.StandingDepth - state.Legs.Depth, -reach, reach);
            parts.Mover.Senses.StandUpIfThereIsRoom(state.Body);
            parts.Rules.Age(state, Seconds, false);
            parts.Report.Elapsed = parts.Report.SecondsOnGround = Seconds;
            state.SmoothedSpeed = state.Speed;
            state.RiseInAir = 0;
        }

        /// <summary>Hands the character back to the ground that it has met, or to the air.</summary>
        public void Leave(State state)
        {
            if (state.Grounded) parts.Transitions.TouchDown(state, 0);
            else
            {
                state.Body.LeaveGround();
                state.Phase = Flight.PhaseOf(state.Body);
            }
        }

        /// <summary>Notes a jump whose velocity the caller has set. The button does not shape it.</summary>
        public void Jump(State state)
        {
            state.Jump.Jumping = true;
            state.Jump.SinceLaunch = 0;
            state.Jump.LaunchSpeed = state.Body.Velocity.Length;
            parts.Report.Jumped = true;
            Leave(state);
        }
    }
}
