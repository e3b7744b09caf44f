using System;

namespace Footwork.Core
{
    /// <summary>
    /// Plays a tick as engines' scripts do: velocity changes once, from the state at the tick's start, and position
    /// changes by the new velocity or, in flight, by the mean of the old and the new. The result
    /// depends on the tick rate.
    /// </summary>
    sealed class SteppedIntegrator : Mode
    {
        /// <summary>Whether the jump comes after the tick's gravity, so the launch tick moves at full speed.</summary>
        readonly bool gravityFirst;
        /// <summary>Whether a flight moves by the mean of the old and the new velocity, as a parabola does.</summary>
        readonly bool byMean;

        readonly Moves moves;

        /// <summary>What the walk added to the velocity in this tick, if a flight moves by only half of that.</summary>
        Vec3 walkGain;

        public SteppedIntegrator(MotorParts parts, Moves moves) : base(parts)
        {
            this.moves = moves;
            gravityFirst = parts.Preset.timing.integration == "gravityThenJump";
            byMean = parts.Preset.timing.integration == "meanVelocity";
        }

        public override bool Play(State state)
        {
            Vec3 from = state.Body.Feet;
            Parts.GroundCheck.SampleStepped(state);
            moves.React(state);
            Parts.Rules.ReadButton(state, Parts.Intent);
            moves.Amend(state);
            Grant grant = Parts.Rules.Answer(state);
            bool keepsLevel = Walk(state, grant).KeepsLevelVelocity;
            Parts.GroundCheck.Stick(state);
            Parts.Transitions.StartJump(state, grant);
            bool skipGravity = gravityFirst && grant != Grant.None && state.Phase == Phase.Rise;
            if (state.Legs.IsLiftingOff) Parts.Transitions.LiftOff(state);
            else if (Parts.Rules.IsWindUpStranded(state)) Parts.Transitions.LoseFooting(state);
            double levelShare = keepsLevel ? LevelShare(state.Body) : 1;
            if (state.IsOnLegs) Stand(state, skipGravity);
            else Fly(state, skipGravity);
            if (keepsLevel && state.Grounded) state.Body.Velocity *= levelShare / LevelShare(state.Body);
            Parts.Report.SecondsOnGround = state.Grounded ? Seconds : 0;
            if (!Parts.Report.ChangedCarrier)
                state.SmoothedSpeed = ((state.Body.Feet - from) / Seconds - state.Drift).Level.Length;
            moves.Age(state, Seconds);
            moves.React(state);
            return true;
        }

        WalkModel Walk(State state, Grant grant)
        {
            Vec3 before = state.Body.Velocity;
            WalkModel rule = Parts.Walk.Step(state, Seconds, Parts.Transitions.LeavesAtOnce(grant));
            walkGain = rule.FliesByMeanVelocity ? state.Body.Velocity - before : Vec3.Zero;
            return rule;
        }

        /// <summary>The level share of a walker's speed. A slope or a landing keeps the whole speed.</summary>
        static double LevelShare(Body body) =>
            body.IsGrounded && body.Velocity.LengthSquared > Vec3.NegligibleSquared
                ? body.Velocity.Level.Length / body.Velocity.Length
                : 1;

        void Stand(State state, bool skipGravity)
        {
            Parts.Legs.Step(state, Seconds, skipGravity);
            if (state.Legs.IsLiftingOff)
            {
                Parts.Report.Elapsed = Math.Max(0, Seconds - state.Legs.Depth / state.Legs.Rate);
                double rise = Parts.Transitions.LiftOff(state);
                if (!state.IsOnLegs)
                {
                    Move(state, TravelOfLiftOff(state, rise), state.Body.Vertical);
                    state.Jump.SinceLaunch = 0; // The legs had this tick, so a hold starts with the next.
                    return;
                }
            }
            Parts.Rules.Age(state, Seconds, state.Grounded);
            Parts.Report.Elapsed = Seconds;
            Parts.Travel.OnLegs(state, CapSpeed(state.Body) * Seconds, Seconds);
        }

        /// <summary>The level part is a whole tick's. What a platform gave counts from when the feet left it.</summary>
        Vec3 TravelOfLiftOff(State state, double rise)
        {
            Vec3 own = (state.Body.Velocity - state.Ride.Inherited) * Seconds;
            return own.WithY(rise) + state.Ride.Inherited * Parts.Report.SecondsLeft;
        }

        void Fly(State state, bool skipGravity)
        {
            Parts.Flight.ReadButton(state, Parts.Intent.JumpHeld);
            double startVertical = state.Body.Vertical;
            if (!skipGravity && !Parts.Walk.RidesSlope(state)) Parts.Flight.Step(state, Seconds);
            if (byMean) Parts.Flight.StepSustainToItsEnd(state, Seconds);
            else Parts.Flight.StepSustain(state, Seconds);
            Vec3 velocity = CapSpeed(state.Body);
            if (byMean) velocity -= walkGain.WithY(velocity.Y - startVertical) / 2;
            Move(state, velocity * Seconds, velocity.Y);
        }

        void Move(State state, Vec3 displacement, double vertical)
        {
            bool rising = vertical > State.Tolerance && !Parts.Walk.RidesSlope(state);
            MoveReport move = Parts.Travel.Fly(state, displacement, Seconds, rising);
            double left = 1 - move.Share;

            // A platform that pushed the body before its move has brought the landing forward.
            double early = state.Ride.Owed.IsExactly(Vec3.Zero) ? 0 : Parts.Transfer.GroundsLead(state, move.Normal);
            Parts.Report.Elapsed = move.Share * Seconds;
            Parts.Rules.Age(state, Seconds, false);
            Parts.Travel.Arrive(state, move, Seconds, Math.Max(0, -left * displacement.Y - Math.Max(0, early)));
            if (left <= 0) return;
            Parts.Report.Elapsed = Seconds;
            Parts.Travel.CarryOn(state, left * Seconds);
        }

        /// <summary>An unstable rule can multiply the velocity in one tick, so it is capped before the move.</summary>
        static Vec3 CapSpeed(Body body) => body.Velocity = body.Velocity.LimitedTo(State.SpeedCap);
    }
}
