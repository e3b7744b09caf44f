using System;

namespace Footwork.Core
{
    /// <summary>
    /// The rule of Unreal's CharacterMovementComponent: the stick only adds to the velocity, friction steers it, and
    /// braking acts when the stick is at rest or the body is too fast. Its speeds are level, as seen from above.
    /// </summary>
    sealed class UnrealWalk : WalkModel
    {
        /// <summary>A body is too fast once its squared speed is this many times the limit's.</summary>
        const double Over = 1.01;

        /// <summary>Braking with friction is cut into steps of no more seconds than this.</summary>
        const double BrakingStep = 1.0 / 33;

        /// <summary>Under these m/s, braking stops the body: with a deceleration, and with friction alone.</summary>
        const double StopSpeed = 0.1, CreepSpeed = 1e-4;

        /// <summary>Under this many m/s, air control is doubled, up to the acceleration on the ground.</summary>
        const double BoostSpeed = 0.25;

        readonly Preset.WalkSettings walk;
        readonly FineSteps fineSteps;
        Vec3 heading;

        public UnrealWalk(Preset preset) : base(preset)
        {
            walk = preset.walk;
            fineSteps = new FineSteps(Advance);
        }

        public override bool KeepsLevelVelocity => true;

        public override bool FliesByMeanVelocity => true;

        public override void Step(Stride stride, double seconds)
        {
            SeeFromAbove(stride);
            stride.Velocity = Advance(stride, stride.Velocity, seconds).Lift(stride.Normal);
        }

        public override void Integrate(Stride stride, double seconds)
        {
            SeeFromAbove(stride);
            fineSteps.Integrate(stride, seconds);
            stride.Velocity = stride.Velocity.Lift(stride.Normal);
            stride.Travel = stride.Travel.Lift(stride.Normal);
        }

        void SeeFromAbove(Stride stride)
        {
            stride.Velocity = stride.Velocity.Level;
            heading = stride.Direction.Level.Unit;
        }

        Vec3 Advance(Stride stride, Vec3 velocity, double seconds)
        {
            double speed = velocity.Length, push = stride.StickLength * FullPush(stride, speed);
            double limit = Math.Max(stride.WishSpeed, Math.Min(walk.minSpeed, stride.TopSpeed));
            if (push == 0 || IsOver(speed, limit))
            {
                double least = push > 0 && velocity.Dot(heading) > 0 ? limit : 0;
                velocity = velocity.Unit * Math.Max(least, SpeedAfterBraking(stride, speed, seconds));
            }
            else velocity = velocity.Lerp(heading * speed, Math.Min(1, Friction(stride) * seconds));
            if (push == 0) return velocity;
            double most = IsOver(velocity.Length, limit) ? velocity.Length : limit;
            return (velocity + heading * (push * seconds)).LimitedTo(most);
        }

        double SpeedAfterBraking(Stride stride, double speed, double seconds)
        {
            double rate = walk.brakingFactor * Friction(stride), left = seconds;
            double steady = stride.IsWalking ? stride.Traction * walk.deceleration : walk.airDeceleration;
            while (left > 0 && speed > 0)
            {
                double step = left > BrakingStep && rate > 0 ? Math.Min(BrakingStep, left / 2) : left;
                speed -= (rate * speed + steady) * step;
                left -= step;
            }
            return speed < (steady > 0 ? StopSpeed : CreepSpeed) ? 0 : speed;
        }

        double FullPush(Stride stride, double speed)
        {
            if (stride.IsWalking) return stride.Traction * walk.acceleration;
            double boosted = Math.Max(walk.airAcceleration, Math.Min(2 * walk.airAcceleration, walk.acceleration));
            return speed < BoostSpeed ? boosted : walk.airAcceleration;
        }

        double Friction(Stride stride) => stride.IsWalking ? stride.Traction * walk.groundFriction : walk.airFriction;

        static bool IsOver(double speed, double limit) => speed * speed > Over * limit * limit;
    }
}
