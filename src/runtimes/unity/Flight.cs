using System;

namespace Footwork
{
    /// <summary>The forces on a body in the air: gravity with its scales, drag, and what a held button does.</summary>
    sealed class Flight
    {
        /// <summary>
        /// Drag that fades with height has no closed form, so it is held steady for no longer than this.
        /// </summary>
        const double DragSpan = 1.0 / 600;

        readonly Preset.GravitySettings gravity;
        readonly Preset.JumpSettings jump;
        readonly State state;

        public Flight(Preset preset, State state)
        {
            gravity = preset.gravity;
            jump = preset.jump;
            this.state = state;
        }

        double SustainLeft =>
            state.Holding && jump.hold == "sustain" ? jump.extraHeight / state.LaunchSpeed - state.SinceLaunch : 0;

        bool IsSustained => SustainLeft > State.Tolerance;
        double ApexZone => state.Jumping && gravity.apexScale != 1 ? gravity.apexSpeed : 0;

        /// <summary>Ends the hold if the button is up or the rise is over, and makes a cut jump's cut.</summary>
        public void ReadButton(bool held)
        {
            if (!state.Holding || (held && state.Vertical > State.Tolerance)) return;
            state.Holding = false;
            if (jump.hold == "cut" && state.Vertical > 0) state.Vertical *= jump.releaseFactor;
        }

        public void Step(double seconds, bool skipGravity)
        {
            if (!skipGravity)
            {
                double kept = 1 - Drag(0) * seconds;
                state.Velocity *= kept;
                state.Vertical = Math.Max(-gravity.maxFallSpeed, state.Vertical * kept - Pull() * seconds);
            }
            if (IsSustained) state.Vertical += gravity.acceleration * seconds;
        }

        /// <summary>
        /// Seconds for which the acceleration stays as it is, and the body keeps rising or keeps falling.
        /// </summary>
        public double SteadyTime()
        {
            double span = gravity.airDrag > 0 ? DragSpan : State.Never, slowing = -Acceleration(0);
            if (IsSustained) return Math.Min(span, SustainLeft);
            return slowing > 0 ? Math.Min(span, (state.Vertical - NextThreshold()) / slowing) : span;
        }

        /// <summary>The mean vertical acceleration over a steady span.</summary>
        public double Acceleration(double seconds)
        {
            double pull = IsSustained ? 0 : Pull(), atStart = -pull - Drag(0) * state.Vertical;
            double atMiddle = -pull - Drag(seconds) * (state.Vertical + atStart * seconds / 2);
            return state.Vertical <= State.Tolerance - gravity.maxFallSpeed ? Math.Max(0, atMiddle) : atMiddle;
        }

        /// <summary>The drag in the middle of a span, per second.</summary>
        public double Drag(double seconds)
        {
            if (gravity.airDragFade == 0) return gravity.airDrag;
            double share = (state.RiseInAir + state.Vertical * seconds / 2) / gravity.airDragFade;
            return gravity.airDrag * Math.Pow(1 - Math.Max(0, Math.Min(1, share)), 4);
        }

        double Pull()
        {
            double vertical = state.Vertical - State.Tolerance;
            double pull = gravity.acceleration;
            if (vertical <= 0) pull *= gravity.fallScale;
            else if (state.Holding && jump.hold == "lighten") pull *= jump.holdGravityScale;
            return vertical <= ApexZone && vertical > -ApexZone ? pull * gravity.apexScale : pull;
        }

        /// <summary>The next vertical velocity below this one at which the pull changes.</summary>
        double NextThreshold()
        {
            double vertical = state.Vertical - State.Tolerance;
            if (vertical > 0) return vertical > ApexZone ? ApexZone : 0;
            return vertical > -ApexZone ? Math.Max(-ApexZone, -gravity.maxFallSpeed) : -gravity.maxFallSpeed;
        }
    }
}
