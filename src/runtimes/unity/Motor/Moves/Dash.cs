namespace Footwork.Core
{
    /// <summary>
    /// A burst of steady speed along the stick, which keeps its height in the air. A jump cuts it short.
    /// </summary>
    sealed class Dash : Move
    {
        readonly Preset.DashSettings settings;
        readonly SteadyWalk walk;

        public Dash(MotorParts parts) : base(parts)
        {
            settings = parts.Preset.dash;
            walk = new SteadyWalk(parts.Preset);
        }

        public override void React(State state)
        {
            DashState dash = state.Moves.Dash;
            if (Intent.DashPressed) dash.SincePress = 0;
            Intent.DashPressed = false;
            if (state.Grounded) dash.AirDashesUsed = 0;
            if (dash.Dashing && (dash.SecondsLeft <= State.Tolerance || state.IsInJumpRise)) Finish(state);
            if (IsAsking(dash) && MayStart(state)) Start(state);
            if (!dash.Dashing) return;
            KeepLevel(state);
            Intent.Face(state, dash.Bearing);
        }

        public override double Amend(State state, Drive drive)
        {
            DashState dash = state.Moves.Dash;
            if (!dash.Dashing) return IsAsking(dash) ? settings.cooldown - dash.SinceEnd : Drive.ForNow;
            walk.Direction = state.DirectionOf(dash.Bearing);
            walk.Speed = settings.distance / Parts.Playable(settings.time);
            drive.Walk = walk;
            drive.Suspend();
            drive.Watching |= dash.OnGround;
            return dash.SecondsLeft;
        }

        public override void Age(State state, double seconds)
        {
            DashState dash = state.Moves.Dash;
            if (dash.Dashing) dash.SecondsLeft -= seconds;
            dash.SinceEnd += seconds;
            dash.SincePress += seconds;
        }

        bool IsAsking(DashState dash) => dash.SincePress <= settings.bufferTime + State.Tolerance;

        /// <summary>Legs that are stretching into a jump finish first, which takes a moment.</summary>
        bool MayStart(State state) =>
            !state.Moves.IsTakenOver
            && state.Moves.Dash.SinceEnd >= settings.cooldown - State.Tolerance
            && !(state.IsOnLegs && state.Phase == Phase.Rise)
            && (HasFooting(state) || state.Moves.Dash.AirDashesUsed < settings.airDashes);

        bool HasFooting(State state) => state.IsOnLegs || Parts.Rules.CoyoteTimeLeft(state) > 0;

        void Start(State state)
        {
            DashState dash = state.Moves.Dash;
            if (!HasFooting(state)) dash.AirDashesUsed++;
            dash.Dashing = true;
            dash.SecondsLeft = Parts.Playable(settings.time);
            dash.SincePress = State.Never;
            dash.OnGround = false;
            dash.Bearing = Intent.IsMoving
                ? state.BearingOf(Intent.Direction) + Parts.Transfer.TurnAhead(state)
                : FacingAimedAt(state) - state.TurnedByPlatforms;
            state.Jump.Holding = false;
        }

        /// <summary>Where the figure is turning to. How far it has got would depend on the tick rate.</summary>
        double FacingAimedAt(State state) => Parts.Preset.turn.model == "look" ? Intent.LookYaw : state.TravelYaw;

        void KeepLevel(State state)
        {
            DashState dash = state.Moves.Dash;
            if (dash.OnGround && !state.Grounded) UndoRollOverEdge(state.Body);
            dash.OnGround = state.Grounded;
            if (!state.IsFlying) return;
            state.Body.Vertical = 0;
            state.Phase = Phase.Fall;
        }

        /// <summary>A round foot rolls down an edge before it leaves it. A dash keeps the ground's height.</summary>
        void UndoRollOverEdge(Body body)
        {
            double sag = body.Foothold.Y - body.Feet.Y;
            if (sag > 0 && sag < Parts.Mover.Hull.Radius) Parts.Mover.Fly(body, Vec3.Up * sag, true);
        }

        void Finish(State state)
        {
            Body body = state.Body;
            Vec3 slowed = state.Drift.Lerp(body.Velocity, settings.exitFactor);
            body.Velocity = body.IsGrounded ? slowed : slowed.WithY(body.Vertical);
            state.SmoothedSpeed = state.Speed;
            state.Moves.Dash.Stop();
        }
    }
}
