using System;

namespace Footwork.Core
{
    /// <summary>The forces on a body in the air: gravity with its scales, drag, and what a held button does.</summary>
    sealed class Flight
    {
        /// <summary>Drag that fades with height has no closed form, so it is held steady for so many seconds.</summary>
        const double DragSpan = 1.0 / 120;

        readonly Preset.GravitySettings gravity;
        readonly Preset.JumpSettings jump;
        double fallCap = double.PositiveInfinity;

        public Flight(Preset preset)
        {
            gravity = preset.gravity;
            jump = preset.jump;
        }

        /// <summary>Whether a move is holding the body up.</summary>
        public bool IsSuspended { get; private set; }

        double Gravity => IsSuspended ? 0 : gravity.acceleration;
        double Drag => IsSuspended ? 0 : gravity.airDrag;
        double MaxFallSpeed => Math.Min(gravity.maxFallSpeed, fallCap);
        double ApexSpeed => gravity.apexScale == 1 ? 0 : gravity.apexSpeed;

        public static bool IsRising(Body body) => body.Vertical > State.Tolerance;

        public static Phase PhaseOf(Body body) => IsRising(body) ? Phase.Rise : Phase.Fall;

        /// <summary>Until the next call, turns gravity and drag off or on, and caps the fall.</summary>
        public void Amend(bool suspend, double metresPerSecond)
        {
            IsSuspended = suspend;
            fallCap = metresPerSecond;
        }

        /// <summary>
        /// The upward speed with which a jump that the button does not shape rises by a height, drag aside. From the
        /// speed a at which the apex zone starts, it rises a^2 / 2 s g under the zone's gravity s g.
        /// </summary>
        public double SpeedToRise(double height)
        {
            double inZone = ApexSpeed * ApexSpeed / (2 * gravity.apexScale * gravity.acceleration);
            return height <= inZone
                ? Math.Sqrt(2 * gravity.apexScale * gravity.acceleration * height)
                : Math.Sqrt(ApexSpeed * ApexSpeed + 2 * gravity.acceleration * (height - inZone));
        }

        /// <summary>Ends the hold if the button is up or the rise is over, and makes a cut jump's cut.</summary>
        public void ReadButton(State state, bool held)
        {
            if (!state.Jump.Holding || (held && IsRising(state.Body))) return;
            state.Jump.Holding = false;
            if (jump.hold == "cut" && state.Body.Vertical > 0) state.Body.Vertical *= jump.releaseFactor;
        }

        /// <summary>One engine-style tick of gravity and drag.</summary>
        public void Step(State state, double seconds)
        {
            double pull = Pull(state);
            Body body = state.Body;
            body.Velocity = body.Velocity.Lerp(state.Drift, DragAt(state.RiseInAir) * seconds);
            body.Vertical -= pull * seconds;
            LimitFall(body);
        }

        /// <summary>One engine-style tick of a sustained jump's lift.</summary>
        public void StepSustain(State state, double seconds)
        {
            if (SustainLeft(state) > 0) state.Body.Velocity += state.Jump.Direction * (Gravity * seconds);
        }

        /// <summary>The same, but a hold that runs out inside the tick lifts only until then.</summary>
        public void StepSustainToItsEnd(State state, double seconds) =>
            StepSustain(state, Math.Min(seconds, SustainLeft(state)));

        /// <summary>Seconds for which the vertical acceleration holds, and the body keeps rising or falling.</summary>
        public double SteadyTime(State state)
        {
            double span = Drag > 0 ? DragSpan : State.Never;
            if (SustainLeft(state) > 0) return Math.Min(span, SustainLeft(state));
            double vertical = state.Body.Vertical, slowing = -Acceleration(state, 0);
            return slowing > 0 ? Math.Min(span, (vertical - NextThreshold(state, vertical)) / slowing) : span;
        }

        /// <summary>The mean vertical acceleration over a steady span. Drag is taken at the span's middle.</summary>
        public double Acceleration(State state, double seconds)
        {
            double vertical = state.Body.Vertical, mean = SustainLeft(state) > 0 ? 0 : -Pull(state);
            double atStart = mean - DragAt(state.RiseInAir) * vertical;
            mean -= DragOver(state, seconds) * (vertical + atStart * seconds / 2);
            return vertical <= -MaxFallSpeed + State.Tolerance ? Math.Max(0, mean) : mean;
        }

        /// <summary>The drag in the middle of a steady span, per second.</summary>
        public double DragOver(State state, double seconds) =>
            DragAt(state.RiseInAir + state.Body.Vertical * seconds / 2);

        public void LimitFall(Body body) => body.Vertical = Math.Max(body.Vertical, -MaxFallSpeed);

        double Pull(State state)
        {
            double vertical = state.Body.Vertical - State.Tolerance, pull = Gravity;
            if (vertical <= 0) pull *= gravity.fallScale;
            else if (state.Jump.Holding && jump.hold == "lighten") pull *= jump.holdGravityScale;
            bool nearApex = vertical <= ApexSpeed && vertical > -ApexSpeed;
            return nearApex && state.Jump.Jumping ? pull * gravity.apexScale : pull;
        }

        /// <summary>The next vertical velocity below this one at which the pull changes.</summary>
        double NextThreshold(State state, double vertical)
        {
            double zone = state.Jump.Jumping ? ApexSpeed : 0;
            if (vertical > zone + State.Tolerance) return zone;
            if (vertical > State.Tolerance) return 0;
            return vertical > -zone + State.Tolerance ? -Math.Min(zone, MaxFallSpeed) : -MaxFallSpeed;
        }

        double SustainLeft(State state)
        {
            if (!state.Jump.Holding || jump.hold != "sustain") return 0;
            double left = jump.extraHeight / state.Jump.LaunchSpeed - state.Jump.SinceLaunch;
            return left > State.Tolerance ? left : 0;
        }

        double DragAt(double rise)
        {
            if (gravity.airDragFade == 0) return Drag;
            return Drag * Math.Pow(1 - Scalars.Clamp(rise / gravity.airDragFade, 0, 1), 4);
        }
    }
}
