namespace Footwork
{
    using Core;

    /// <summary>
    /// Where a character is in a jump or a fall. A crouch jump pushes the body down in Crouch, and its legs throw the
    /// body up in Push.
    /// </summary>
    public enum Phase { None, Crouch, Push, Rise, Fall }

    /// <summary>
    /// Everything that one tick hands to the next, in metres, seconds and degrees. Yaws are to the left of forward.
    /// </summary>
    public sealed class State
    {
        /// <summary>Longer than any time.</summary>
        public const double Never = double.PositiveInfinity;

        /// <summary>Times and speeds that differ by less than this are equal. Sums of ticks are never round.</summary>
        public const double Tolerance = 1e-9;

        /// <summary>
        /// The fastest that anything may go. It keeps numbers finite when an unstable preset blows up.
        /// </summary>
        internal const double SpeedCap = 1000;

        public double Facing;

        /// <summary>
        /// Degrees to the left that platforms have turned the character, in all. A camera may follow it.
        /// </summary>
        public double TurnedByPlatforms;

        /// <summary>The level move of the latest tick.</summary>
        public Vec2 Travel;

        /// <summary>The vertical move of the latest tick.</summary>
        public double Rise;

        internal readonly Body Body = new Body();
        internal readonly LegState Legs = new LegState();
        internal JumpState Jump = new JumpState();
        internal RideState Ride = new RideState();
        internal MoveStates Moves = new MoveStates();

        /// <summary>In degrees a second.</summary>
        internal double TurnRate;

        /// <summary>Where the stick last pointed.</summary>
        internal double TravelYaw;

        /// <summary>The level speed that the smoothed walk carries on from.</summary>
        internal double SmoothedSpeed;

        /// <summary>What the ground check tells the rules. It may differ from what really holds the body.</summary>
        internal bool SensesGround = true;

        /// <summary>The latest sample of a ground check that lags, which the rules read in the next tick.</summary>
        internal bool GroundSample = true;

        /// <summary>Whether a wall braked the latest move.</summary>
        internal bool WallBraked;

        /// <summary>Metres that the feet have risen since they left the ground.</summary>
        internal double RiseInAir;

        Phase phase;

        public Phase Phase
        {
            get => phase;
            set
            {
                phase = value;
                IsLanding = false;
            }
        }

        /// <summary>True from a touch-down until the legs are at rest. The phase is None by then.</summary>
        public bool IsLanding { get; private set; }

        public Support Support => Body.Support;

        /// <summary>The move that the character is making, for an animation to follow.</summary>
        public MoveKind CurrentMove => Moves.Current;

        /// <summary>Metres by which ducking has lowered the top of the capsule.</summary>
        public double DuckDepth => Body.DuckDepth;

        /// <summary>Whether the feet are on ground that can be walked on.</summary>
        public bool Grounded
        {
            get => Body.IsGrounded;
            set => SetSupport(Support.Ground, value);
        }

        /// <summary>Whether the feet are on ground that is too steep to stand on.</summary>
        public bool Sliding
        {
            get => Support == Support.Slide;
            set => SetSupport(Support.Slide, value);
        }

        /// <summary>On the ground it has the speed along the slope, and in the air it is level.</summary>
        public Vec2 Velocity
        {
            get
            {
                var level = new Vec2(Body.Velocity.X, -Body.Velocity.Z);
                return Grounded ? level.Resized(Body.Velocity.Length) : level;
            }
            set
            {
                Body.Velocity = new Vec3(value.Right, Body.Vertical, -value.Forward);
                SmoothedSpeed = value.Length;
                if (Grounded) Body.LayVelocityOnGround(value.Length);
            }
        }

        /// <summary>
        /// The speed upward, off the ground. Setting it above 0 throws the character, as a spring pad would.
        /// </summary>
        public double Vertical
        {
            get => Grounded ? 0 : Body.Vertical;
            set
            {
                if (value > 0)
                {
                    Body.LetGoOfBelt();
                    Body.LeaveGround();
                    Jump.SinceGround = Never;
                    Legs.Rate = 0;
                    Phase = Phase.Rise;
                }
                if (!Grounded) Body.Vertical = value;
            }
        }

        /// <summary>How far the legs are pressed in from full stretch.</summary>
        public double Depth
        {
            get => Legs.Depth;
            set => Legs.Depth = value;
        }

        /// <summary>How fast that depth grows.</summary>
        public double Rate
        {
            get => Legs.Rate;
            set => Legs.Rate = value;
        }

        /// <summary>
        /// The level speed, relative to the ground. In the air, that is a platform whose speed is kept.
        /// </summary>
        public double Speed => (Body.Velocity - Drift).Level.Length;

        /// <summary>
        /// Metres that the body is above its standing pose over the feet. It is negative in a crouch.
        /// </summary>
        internal double BodyOffset => Legs.StandingDepth - Legs.Depth + Legs.StepLag;

        /// <summary>The velocity that air control and drag are relative to.</summary>
        internal Vec3 Drift => Support == Support.Air ? Ride.Drift : Vec3.Zero;

        internal bool IsWindingUp => Phase == Phase.Crouch || Phase == Phase.Push;

        /// <summary>Whether the legs carry the body: on the ground, or in a crouch that has run off an edge.</summary>
        internal bool IsOnLegs => Grounded || IsWindingUp;

        internal bool IsInJumpRise => Phase == Phase.Rise && Jump.Jumping;

        /// <summary>Whether nothing carries the body: it is in the air, or sliding down steep ground.</summary>
        internal bool IsFlying => (Support == Support.Air || Sliding) && !IsWindingUp;

        /// <summary>Whether the body is flying, and is at the top of its flight or past it.</summary>
        internal bool IsFalling => IsFlying && Body.Vertical <= Tolerance;

        /// <summary>A level direction in a form that follows a turntable: its yaw, less the platforms' turn.</summary>
        internal double BearingOf(Vec3 direction) => direction.Yaw - TurnedByPlatforms;

        /// <summary>The unit direction that a bearing now stands for.</summary>
        internal Vec3 DirectionOf(double bearing) => Vec3.AtYaw(bearing + TurnedByPlatforms);

        /// <summary>
        /// Gets ready to rehearse a span of another's. It copies what a rehearsal changes, and shares the rest.
        /// </summary>
        internal void BecomeTrialOf(State other)
        {
            Body.CopyFrom(other.Body);
            Legs.Depth = other.Legs.Depth;
            Jump = other.Jump;
            Ride = other.Ride;
            Moves = other.Moves;
            Phase = other.Phase;
            TurnedByPlatforms = other.TurnedByPlatforms;
            SmoothedSpeed = other.SmoothedSpeed;
            SensesGround = other.SensesGround;
            RiseInAir = other.RiseInAir;
        }

        /// <summary>Starts afresh: at rest, with the legs settled, and ready to jump. It keeps its facing.</summary>
        internal void Settle()
        {
            Body.Velocity = Vec3.Zero;
            Legs.Settle(Legs.StandingDepth);
            Jump = new JumpState();
            Ride.ChangeTo(null);
            Moves.Reset();
            Phase = Phase.None;
            TurnRate = SmoothedSpeed = RiseInAir = 0;
        }

        internal void BeginLanding()
        {
            Phase = Phase.None;
            IsLanding = true;
            Jump.Jumping = false;
        }

        /// <summary>
        /// Takes the character off the ground, or out of its jump, and lets a ladder or water hold it.
        /// </summary>
        internal void HoldBy(Support support)
        {
            Body.LeaveGround(support);
            Moves.Reset();
            Jump.Interrupt();
            Legs.Rate = 0;
            Phase = Phase.None;
            GroundSample = SensesGround = false;
        }

        void SetSupport(Support support, bool holds)
        {
            if (holds) Body.Support = support;
            else if (Support == support) Body.LeaveGround();
        }
    }
}
