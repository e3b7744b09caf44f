namespace Footwork.Core
{
    /// <summary>
    /// Lowers the body while the button is held, and until there is room to stand. Ducking at a sprint slides.
    /// </summary>
    sealed class Duck : Move
    {
        /// <summary>A slide needs only this share of the sprint speed, since a sprint is seldom at its top.</summary>
        const double SlideFrom = 0.9;

        readonly Preset.DuckSettings settings;
        readonly double depth;
        readonly CoastingWalk slide;

        public Duck(MotorParts parts) : base(parts)
        {
            settings = parts.Preset.duck;
            depth = Scalars.Clamp(parts.Preset.body.height - settings.height, 0, parts.Mover.Hull.StandingAxis);
            slide = new CoastingWalk(parts.Preset);
        }

        public override void React(State state)
        {
            DuckState duck = state.Moves.Duck;
            Body body = state.Body;
            if (!Intent.DuckHeld) Senses.StandUpIfThereIsRoom(body);
            else if (body.DuckDepth < depth) Parts.Mover.Hull.Duck(body, depth);
            duck.Ducked = Intent.DuckHeld || body.DuckDepth > 0;
            bool planted = Intent.DuckHeld && body.IsGrounded && !state.Moves.IsTakenOver;
            if (planted && !duck.Planted) StartSlideIfFast(state);
            duck.Planted = planted;
            duck.Sliding &= planted && body.Velocity.Length > settings.speed + State.Tolerance;
        }

        public override double Amend(State state, Drive drive)
        {
            DuckState duck = state.Moves.Duck;
            if (duck.Ducked && state.IsOnLegs) drive.SpeedCap = settings.speed;
            drive.Watching |= duck.Sliding || IsHeldDownByRoof(state);
            if (!duck.Sliding) return Drive.ForNow;
            double now = state.Body.Velocity.Length, braking = duck.Braking * state.Body.Surface.Traction;
            slide.Acceleration = -Parts.Preset.gravity.acceleration * state.Body.Vertical / now - braking;
            drive.Walk = slide;
            return slide.Acceleration < 0 ? (settings.speed - now) / slide.Acceleration : Drive.ForNow;
        }

        public override bool WouldReact(State trial) => IsHeldDownByRoof(trial) && Senses.HasRoomToStand(trial.Body);

        bool IsHeldDownByRoof(State state) => state.Body.DuckDepth > 0 && !Intent.DuckHeld;

        /// <summary>The slide ends at the ducked walking speed u, so from v it brakes at (v^2 - u^2) / 2 d.</summary>
        void StartSlideIfFast(State state)
        {
            double now = state.Body.Velocity.Length;
            if (settings.slideDistance == 0 || now < SlideFrom * Parts.Preset.walk.sprintSpeed) return;
            state.Moves.Duck.Sliding = true;
            state.Moves.Duck.Braking = (now * now - settings.speed * settings.speed) / (2 * settings.slideDistance);
        }
    }
}
