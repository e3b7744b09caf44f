namespace Footwork.Core
{
    /// <summary>
    /// What climbing and swimming share: the body is off its legs, and goes straight where it is sent.
    /// </summary>
    abstract class OffLegs : Mode
    {
        /// <summary>The legs go back to their standing depth at this many metres a second.</summary>
        const double LegSpeed = 1;

        /// <summary>A move that rises by less than this many metres is level.</summary>
        const double Level = 1e-7;

        protected OffLegs(MotorParts parts) : base(parts) { }

        protected Surroundings Near => Parts.Mover.Hull.Space.Near;

        /// <summary>Takes the character off the ground, or out of its jump.</summary>
        protected void Enter(State state, Support support)
        {
            Parts.Transfer.LetGo(state);
            state.HoldBy(support);
        }

        /// <summary>Reads the button, and uses up a press if one is asking and a jump is possible.</summary>
        protected bool TakesJump(State state, bool mayJump)
        {
            Parts.Rules.ReadButton(state, Parts.Intent);
            return mayJump && Parts.Rules.TakePress(state);
        }

        /// <summary>Slides the body along what it meets, until it stands on ground. Returns the share made.</summary>
        protected double Move(Body body, Vec3 travel)
        {
            // The feet are their own foothold, so any edge within a step of them can be stood on.
            body.Foothold = body.Feet;
            double share = Parts.Mover.Fly(body, travel, travel.Y > Level).Share;
            Parts.Mover.Deflect(body);
            return share;
        }

        /// <summary>The same, but ground and ceilings end only the rise or the fall, and the rest goes level.</summary>
        protected void Skim(Body body, Vec3 travel)
        {
            double left = 1 - Move(body, travel);
            if (left > 0 && body.IsGrounded)
            {
                double vertical = body.Vertical;
                body.Vertical = 0;
                Parts.Mover.Walk(body, travel * left);
                body.Vertical = vertical;
            }
            else if (left > 0) Move(body, travel.Level * left);
        }

        /// <summary>Ends a tick that a ladder or water has played.</summary>
        protected void Finish(State state)
        {
            double reach = LegSpeed * Seconds;
            state.Legs.Depth += Scalars.Clamp(state.Legs.StandingDepth - state.Legs.Depth, -reach, reach);
            Parts.Rules.Age(state, Seconds, false);
            Parts.Report.Elapsed = Parts.Report.SecondsOnGround = Seconds;
            state.SmoothedSpeed = state.Speed;
            state.RiseInAir = 0;
        }

        /// <summary>Hands the character back to the ground that it has met, or to the air.</summary>
        protected void Leave(State state)
        {
            if (state.Grounded) Parts.Transitions.TouchDown(state, 0);
            else
            {
                state.Body.LeaveGround();
                state.Phase = Flight.PhaseOf(state.Body);
            }
        }

        /// <summary>Notes a jump whose velocity the caller has set. The button does not shape it.</summary>
        protected void Jump(State state)
        {
            state.Jump.Jumping = true;
            state.Jump.SinceLaunch = 0;
            state.Jump.LaunchSpeed = state.Body.Velocity.Length;
            Parts.Report.Jumped = true;
            Leave(state);
        }
    }
}
