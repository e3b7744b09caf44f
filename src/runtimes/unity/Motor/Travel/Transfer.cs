namespace Footwork.Core
{
    /// <summary>
    /// Hands a character over between the level and a moving platform, at the moment inside the tick when its feet
    /// leave or land. While it rides, its velocity is relative to the platform, so the other rules know of no motion.
    /// A belt is handed over in the same way.
    /// </summary>
    sealed class Transfer
    {
        readonly string mode;
        readonly PlatformMove platforms;
        readonly TickReport report;

        public Transfer(Preset preset, PlatformMove platforms, TickReport report)
        {
            mode = preset.platform.transfer;
            this.platforms = platforms;
            this.report = report;
        }

        /// <summary>Gives a body that has just left the ground as much of that ground's motion as it keeps.</summary>
        public void Leave(State state)
        {
            LeavePlatform(state);
            if (state.Body.IsOnBelt) LeaveBelt(state);
        }

        /// <summary>
        /// The rider has been carried for the whole tick already, so it owes back the part after now.
        /// </summary>
        void LeavePlatform(State state)
        {
            RideState ride = state.Ride;
            if (ride.Carrier == null || mode == "locked") return;
            double share = report.SecondsLeft / report.Seconds;
            Vec3 back = (ride.Carrier.CarryBack(state.Body.Feet) - state.Body.Feet) * share;
            Vec3 velocity = ride.Carrier.VelocityAt(state.Body.Feet + back);
            TurnBy(state, -ride.Carrier.Turn * share);
            state.Body.Velocity = state.Body.Velocity.TurnedLeft(-ride.Carrier.Turn * share);
            ride.Owed += back;
            ride.ChangeTo(null);
            Inherit(state, velocity);
            report.ChangedCarrier = true;
        }

        /// <summary>A belt never changes its velocity, so to stay locked to it is to keep that velocity.</summary>
        void LeaveBelt(State state)
        {
            Body body = state.Body;
            if (mode != "none")
            {
                body.Velocity += body.Belt;
                state.Ride.Inherited += Vec3.Up * body.Belt.Y;
            }
            if (mode == "permanent" || mode == "locked") state.Ride.Drift += body.Belt.Level;
            body.Belt = Vec3.Zero;
            report.ChangedCarrier = true;
        }

        /// <summary>Makes the velocity of a body that has just landed relative to its ground.</summary>
        public void Land(State state)
        {
            if (state.Body.Platform != state.Ride.Carrier)
            {
                LetGo(state);
                if (state.Body.Platform != null) LandOnPlatform(state);
                report.ChangedCarrier = true;
            }
            state.Ride.ChangeTo(state.Body.Platform);
            FollowBelt(state.Body);
            TakeOff(state.Body, state.Body.Belt);
            report.ChangedCarrier |= state.Body.IsOnBelt;
        }

        /// <summary>Starts the ride of a body that has just been put where it is.</summary>
        public void Board(State state)
        {
            state.Ride.ChangeTo(state.Body.Platform);
            state.Body.Pad = Surface.Plain;
            FollowBelt(state.Body);
        }

        /// <summary>Ends any ride, and keeps the true velocity.</summary>
        public void LetGo(State state)
        {
            if (state.Ride.Carrier != null) state.Body.Velocity += state.Ride.Carrier.VelocityAt(state.Body.Feet);
            state.Body.LetGoOfBelt();
            state.Ride.ChangeTo(null);
        }

        /// <summary>Takes hold of a solid's wall from the air. The body then goes where the solid goes.</summary>
        public void HoldOn(State state, Solid platform, Vec3 wallNormal)
        {
            Body body = state.Body;
            if (platform != null && platform != state.Ride.Carrier)
            {
                platforms.Slide(body, (platform.VelocityAt(body.Feet) * report.SecondsLeft).Slide(wallNormal));
                state.Ride.Owed = Vec3.Zero;
            }
            report.ChangedCarrier |= platform != state.Ride.Carrier;
            state.Ride.ChangeTo(platform);
            body.Velocity = body.Belt = Vec3.Zero;
        }

        /// <summary>Gives a body the velocity of the wall that it has pushed off, as a platform would.</summary>
        public void PushOff(State state, Solid platform)
        {
            state.Ride.ChangeTo(null);
            if (platform != null) Inherit(state, platform.VelocityAt(state.Body.Feet));
        }

        /// <summary>Degrees by which platforms, which go first in a tick, have turned it ahead of now.</summary>
        public double TurnAhead(State state) => (state.Ride.Carrier?.Turn ?? 0) * report.SecondsLeft / report.Seconds;

        /// <summary>A walker who steps from one ground to another keeps the same pace over it.</summary>
        public void StepAcross(State state)
        {
            if (state.Body.Platform != state.Ride.Carrier) state.Ride.ChangeTo(state.Body.Platform);
            FollowBelt(state.Body);
        }

        /// <summary>A belt or a pad has moved the body, so the way made no longer tells how fast it walks.</summary>
        public void NoteMovedByGround(State state)
        {
            state.SmoothedSpeed = state.Speed;
            report.ChangedCarrier = true;
        }

        /// <summary>Turns the character to the left with its carrier.</summary>
        public void TurnBy(State state, double degrees)
        {
            state.Facing = Scalars.WrapDegrees(state.Facing + degrees);
            state.TravelYaw = Scalars.WrapDegrees(state.TravelYaw + degrees);
            state.TurnedByPlatforms += degrees;
        }

        /// <summary>How fast the ground that the body has just met was coming toward it, along a normal.</summary>
        public double ClosingSpeed(State state, Vec3 normal)
        {
            Solid platform = state.Body.Platform;
            if (platform == null || state.Ride.Carrier != null) return 0;
            return platform.VelocityAt(state.Body.Feet).Dot(normal);
        }

        /// <summary>How much further off that ground stands now than where the body has met it, in metres.</summary>
        public double GroundsLead(State state, Vec3 normal)
        {
            double closing = ClosingSpeed(state, normal);
            return closing == 0 ? 0 : closing * report.SecondsLeft + state.Ride.Owed.Dot(normal);
        }

        void Inherit(State state, Vec3 velocity)
        {
            if (mode != "none") state.Ride.Inherited = velocity;
            if (mode == "permanent") state.Ride.Drift = velocity.Level;
            state.Body.Velocity += state.Ride.Inherited;
        }

        /// <summary>What was never added is not taken off, or hopping against the motion would gain speed.</summary>
        void TakeOff(Body body, Vec3 ground) => body.Velocity -= mode == "none" ? Vec3.Up * ground.Y : ground;

        /// <summary>Seen from above a belt carries at its own velocity. It rises and falls with the ground.</summary>
        static void FollowBelt(Body body) =>
            body.Belt = body.IsGrounded ? body.Surface.Belt.Lift(body.GroundNormal) : Vec3.Zero;

        void LandOnPlatform(State state)
        {
            Body body = state.Body;
            Vec3 ground = body.Platform.VelocityAt(body.Feet);

            TakeOff(body, ground);

            // The platform is where it will be at the tick's end, and the spot under the body has gone with it.
            platforms.Slide(body, (ground * report.SecondsLeft).Lift(body.GroundNormal));
            state.Ride.Owed = Vec3.Zero;
        }
    }
}
