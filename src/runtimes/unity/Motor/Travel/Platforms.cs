namespace Footwork.Core
{
    /// <summary>
    /// Lets the moving solids act on the character, before and after its own move. The engine has moved them all to the
    /// end of the tick, so they must carry and push first. What they pushed is taken back afterwards as far as they
    /// allow, so nothing that the character outruns hurries it.
    /// </summary>
    sealed class Platforms
    {
        readonly Mover mover;
        readonly Transfer transfer;
        readonly Transitions transitions;
        readonly TickReport report;

        public Platforms(Mover mover, Transfer transfer, Transitions transitions, TickReport report)
        {
            this.mover = mover;
            this.transfer = transfer;
            this.transitions = transitions;
            this.report = report;
        }

        public void GoFirst(State state)
        {
            if (!mover.Hull.Space.Near.HasAnythingMoved) return;
            Body body = state.Body;
            bool wasGrounded = body.IsGrounded;

            // The ground underfoot may have turned out to be a platform only now.
            if (wasGrounded) transfer.StepAcross(state);
            Solid carrier = state.Ride.Carrier;
            if (carrier != null && carrier.HasMoved)
            {
                transfer.TurnBy(state, carrier.Turn);
                mover.Platforms.Carry(body, carrier);
            }
            Vec3 from = body.Feet;
            report.Crushed = !mover.Platforms.GiveWay(body);
            state.Ride.Owed = from - body.Feet;
            FollowSupport(state, wasGrounded);
        }

        public void GoLast(State state)
        {
            Vec3 owed = state.Ride.Owed;
            if (owed.IsExactly(Vec3.Zero)) return;
            Body body = state.Body;
            bool wasGrounded = body.IsGrounded;
            report.Elapsed = report.Seconds;
            if (wasGrounded)
            {
                Vec3 velocity = body.Velocity;
                mover.Walk(body, owed);
                body.Velocity = velocity;
            }
            else if (mover.Platforms.Slide(body, owed) && body.Support == Support.Air)
                mover.Ground.StandOnContact(body);
            state.Ride.Owed = Vec3.Zero;
            FollowSupport(state, wasGrounded);
        }

        void FollowSupport(State state, bool wasGrounded)
        {
            if (!state.Grounded)
            {
                if (wasGrounded) transitions.WalkOff(state);
            }
            else if (wasGrounded || state.IsWindingUp) transitions.StepAcross(state);
            else transitions.TouchDown(state, 0);
        }
    }
}
