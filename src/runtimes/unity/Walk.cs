using System;

namespace Footwork
{
    /// <summary>Turns the stick into velocity, by one of four models.</summary>
    sealed class Walk
    {
        /// <summary>Friction has no closed form, so the exact force model takes steps this short.</summary>
        const double SubStep = 1.0 / 2400;

        public double TravelYaw, StickLength;

        readonly Preset.WalkSettings walk;
        readonly double gravity;
        readonly State state;
        Vec2 direction;
        double topSpeed;

        public Walk(Preset preset, State state)
        {
            walk = preset.walk;
            gravity = preset.gravity.acceleration;
            this.state = state;
        }

        Vec2 Wish => direction * (StickLength * topSpeed);
        bool OnGround => (state.ProbeReportsGround && !state.Sliding) || state.IsWindingUp;
        double Push => OnGround && !state.IsInJumpRise ? StickLength * walk.acceleration : 0;

        public void Read(Controls controls)
        {
            StickLength = Math.Pow(Math.Min(1, controls.Stick.Length), walk.stickExponent);
            if (StickLength > 0) TravelYaw = controls.Yaw + controls.Stick.Yaw;
            direction = Vec2.AtYaw(TravelYaw);
            double forwardness = (1 + direction.Dot(Vec2.AtYaw(state.Facing))) / 2;
            double climb = state.Grounded ? Math.Max(0, Math.Atan(state.Ground.Grade(direction))) : 0;
            topSpeed = (controls.Sprint ? walk.sprintSpeed : walk.speed)
                * (walk.backwardFactor + (1 - walk.backwardFactor) * forwardness)
                * (1 - walk.uphillSlowdown * climb / (Math.PI / 2));
        }

        /// <summary>Changes the velocity once for a whole tick, as engines' scripts do.</summary>
        public void Step(double seconds, bool leaving)
        {
            switch (walk.model)
            {
                case "smoothed":
                    double target = StickLength > 0 ? topSpeed : 0, speed = state.Velocity.Length;
                    double eased = speed + Math.Min(1, walk.changeRate * seconds) * (target * StickLength - speed);
                    state.Velocity =
                        direction * (Math.Abs(target - speed) > 0.1 ? Math.Round(eased * 1000) / 1000 : target);
                    break;
                case "force":
                    if (state.Velocity.Length < topSpeed) state.Velocity += direction * (Push * seconds);
                    if (!leaving) state.Velocity = Rub(state.Velocity, seconds);
                    break;
                case "drag":
                    if (OnGround) state.Velocity += (Wish - state.Velocity) * (walk.drag * seconds);
                    break;
                default:
                    Approach(seconds);
                    break;
            }
        }

        /// <summary>The same rules with infinitely short ticks. Returns the travel.</summary>
        public Vec2 Glide(double seconds)
        {
            switch (walk.model)
            {
                case "smoothed":
                    state.Velocity = direction * state.Velocity.Length;
                    return Decay(walk.changeRate, seconds);
                case "force":
                    return Force(seconds);
                case "drag":
                    return OnGround ? Decay(walk.drag, seconds) : state.Velocity * seconds;
                default:
                    return Approach(seconds);
            }
        }

        /// <summary>
        /// The level part of a vector that runs along the ground. The smoothed model's are level already.
        /// </summary>
        public Vec2 Level(Vec2 along)
        {
            double grade = state.Grounded && walk.model != "smoothed" ? state.Ground.Grade(along) : 0;
            return along * (1 / Math.Sqrt(1 + grade * grade));
        }

        Vec2 Approach(double seconds)
        {
            double rate = !OnGround ? walk.airAcceleration : StickLength > 0 ? walk.acceleration : walk.deceleration;
            Vec2 before = state.Velocity, gap = Wish - before;
            bool arrives = gap.Length < rate * seconds;
            double changing = arrives ? gap.Length / rate : seconds;
            state.Velocity = arrives ? Wish : before + gap.Resized(rate * seconds);

            // Air control may steer a slide but not brake it, or it would hold the body on any slope.
            Vec2 downhill = state.Ground.Tilt.Resized(1);
            if (state.Sliding) state.Velocity += downhill * Math.Max(0, (before - state.Velocity).Dot(downhill));
            return before * (changing / 2) + state.Velocity * (seconds - changing / 2);
        }

        Vec2 Decay(double rate, double seconds)
        {
            Vec2 change = (Wish - state.Velocity) * (1 - Math.Exp(-rate * seconds));
            state.Velocity += change;
            return Wish * seconds - change * (1 / rate);
        }

        /// <summary>The push is always on, so it steers at top speed, but it may not pass that speed.</summary>
        Vec2 Force(double seconds)
        {
            int steps = Math.Max(1, (int)(seconds / SubStep + 0.5));
            double step = seconds / steps;
            var travel = new Vec2();
            for (int i = 0; i < steps; i++)
            {
                Vec2 before = state.Velocity, pushed = Rub(before + direction * (Push * step), step);
                state.Velocity = pushed.Resized(Math.Min(pushed.Length, Math.Max(topSpeed, Rub(before, step).Length)));
                travel += (before + state.Velocity) * (step / 2);
            }
            return travel;
        }

        Vec2 Rub(Vec2 velocity, double seconds)
        {
            if (!state.Grounded || state.IsInJumpRise) return velocity;
            velocity += state.Ground.Tilt * (gravity * seconds);
            return velocity.Resized(
                Math.Max(0, velocity.Length - walk.friction * gravity * state.Ground.Cosine * seconds));
        }
    }
}
