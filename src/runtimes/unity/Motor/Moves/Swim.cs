using System;

namespace Footwork.Core
{
    /// <summary>
    /// Water: a = drag (wish - v) + (buoyancy x the submerged share - 1) g. A jump at the surface climbs out.
    /// </summary>
    sealed class Swim : OffLegs
    {
        /// <summary>The character swims once this share of its height is under water.</summary>
        const double Chest = 0.7;

        /// <summary>The lift changes with depth and is clamped, which has no closed form, so steps are short.</summary>
        const double SubStepSeconds = 1.0 / 600;

        /// <summary>Where the water is along the body's axis, in metres over the feet.</summary>
        double bottom, surface;

        public Swim(MotorParts parts) : base(parts) { }

        double Height => Parts.Preset.body.height;
        double Gravity => Parts.Preset.gravity.acceleration;
        double StrokeSpeed => Parts.Preset.swim.speed * Parts.Intent.StickLength;

        public override bool Play(State state)
        {
            state.Moves.ClimbingOut &= state.Phase == Phase.Rise;
            if (!state.Moves.ClimbingOut)
            {
                FindWater(state.Body);
                if (state.Support != Support.Water && !SinksIn(state)) return false;

                // A platform may have pushed the swimmer clear of the water since the last tick.
                if (TakesJump(state, Submerged(0) > 0 && surface < Height)) JumpOut(state);
            }
            if (state.Moves.ClimbingOut) ClimbOut(state);
            else Stroke(state);
            return true;
        }

        /// <summary>Only a sinking body enters from the air, so the water does not catch a jump out of it.</summary>
        bool SinksIn(State state)
        {
            bool enters = Submerged(0) >= Chest && !state.IsInJumpRise;
            if (enters) Enter(state, Support.Water);
            return enters;
        }

        void Stroke(State state)
        {
            Body body = state.Body;
            double drag = Parts.Preset.swim.drag, closed = 1 - Math.Exp(-drag * Seconds);
            Vec3 wish = Wish(), travel = (body.Velocity - wish) * (closed / drag) + wish * Seconds;
            travel = travel.WithY(Bob(body, wish.Y));
            body.Velocity += (wish - body.Velocity).Level * closed;
            Skim(body, travel);
            Finish(state);
            FindWater(body);
            if (body.IsGrounded ? Submerged(0) < Chest : Submerged(0) == 0) Leave(state);
            else
            {
                if (body.IsGrounded) body.Vertical = Math.Max(0, body.Vertical);
                body.LeaveGround(Support.Water);
            }
        }

        /// <summary>The stick's forward part follows the look up or down, and its sideways part stays level.</summary>
        Vec3 Wish()
        {
            Intent intent = Parts.Intent;
            double pitch = intent.LookPitch * Scalars.Radians;
            Vec3 look = Vec3.AtYaw(intent.LookYaw), tilt = look * (Math.Cos(pitch) - 1) + Vec3.Down * Math.Sin(pitch);
            return (intent.Direction + tilt * intent.Direction.Dot(look)) * StrokeSpeed;
        }

        /// <summary>Takes the vertical velocity through the tick by the leapfrog rule, and returns the rise.</summary>
        double Bob(Body body, double wished)
        {
            Preset.SwimSettings swim = Parts.Preset.swim;
            int steps = Scalars.StepsIn(Seconds, SubStepSeconds);
            double step = Seconds / steps, rise = 0;
            for (int i = 0; i < steps; i++)
            {
                rise += body.Vertical * step / 2;
                double share = Submerged(rise), lift = (swim.buoyancy * share - 1) * Gravity;

                // An upward stroke fades as the body surfaces, or in low gravity it would carry on into the air.
                double stroke = wished <= 0 ? wished : wished * Math.Max(0, (share - Chest) / (1 - Chest));
                body.Vertical += (lift + swim.drag * (stroke - body.Vertical)) * step / (1 + swim.drag * step / 2);
                rise += body.Vertical * step / 2;
            }
            return rise;
        }

        void JumpOut(State state)
        {
            state.Body.Vertical = Math.Sqrt(2 * Gravity * (surface + Parts.Preset.swim.exitHeight));
            state.Moves.ClimbingOut = true;
            Jump(state);
        }

        /// <summary>
        /// The arms do the work, so the stroke carries on to the bank whatever the control in the air.
        /// </summary>
        void ClimbOut(State state)
        {
            Body body = state.Body;
            double slowing = Gravity * Seconds;
            body.Velocity = Parts.Intent.Direction * StrokeSpeed + Vec3.Up * (body.Vertical - slowing);
            Move(body, (body.Velocity + Vec3.Up * (slowing / 2)) * Seconds);
            Finish(state);
            Leave(state);
        }

        /// <summary>Joins the stretches of the body's axis that are in water.</summary>
        void FindWater(Body body)
        {
            bottom = double.PositiveInfinity;
            surface = double.NegativeInfinity;
            foreach (Volume water in Near.Waters)
            {
                water.Cut(body.Feet, out double from, out double to);
                if (Math.Min(to, Height) <= Math.Max(from, 0)) continue;
                bottom = Math.Min(bottom, from);
                surface = Math.Max(surface, to);
            }
        }

        /// <summary>The share of the body that would be under water if it were so many metres higher.</summary>
        double Submerged(double rise) =>
            Math.Max(0, Math.Min(surface, rise + Height) - Math.Max(bottom, rise)) / Height;
    }
}
