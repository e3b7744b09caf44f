using System;

namespace Footwork.Core
{
    /// <summary>
    /// Quake's rule: friction slows the body on the ground, and the stick then pushes it. Only the part of the velocity
    /// along the stick is limited, so a push from the side gains speed without end. That is strafe jumping.
    /// </summary>
    sealed class QuakeWalk : WalkModel
    {
        /// <summary>The stepped rule stops a body that is slower than an inch a second.</summary>
        const double CreepSpeed = 0.0254;

        readonly Preset.WalkSettings walk;
        readonly FineSteps fineSteps;

        public QuakeWalk(Preset preset) : base(preset)
        {
            walk = preset.walk;
            fineSteps = new FineSteps(AdvanceOnGround);
        }

        /// <summary>The push for one metre a second of the wish, so a sprint pushes harder and a tilt less.</summary>
        double GroundGain => walk.acceleration / walk.speed;

        double AirGain => walk.airAcceleration / walk.speed;

        public override void Step(Stride stride, double seconds)
        {
            if (!stride.IsWalking)
            {
                stride.Velocity += stride.Direction * GainInAir(stride, seconds);
                return;
            }
            Vec3 slowed = stride.Velocity.Length < CreepSpeed
                ? Vec3.Zero
                : AfterFriction(stride, stride.Velocity, seconds);
            stride.Velocity = AfterPush(stride, slowed, seconds);
        }

        /// <summary>In the air the velocity changes evenly until it meets the limit, and then holds.</summary>
        public override void Integrate(Stride stride, double seconds)
        {
            if (stride.IsWalking)
            {
                fineSteps.Integrate(stride, seconds);
                return;
            }
            double gain = GainInAir(stride, seconds), changing = gain > 0 ? gain / (AirGain * stride.WishSpeed) : 0;
            stride.Travel = stride.Velocity * seconds + stride.Direction * (gain * (seconds - changing / 2));
            stride.Velocity += stride.Direction * gain;
        }

        /// <summary>Friction that is left over once it has stopped the body acts against the push.</summary>
        Vec3 AdvanceOnGround(Stride stride, Vec3 velocity, double seconds)
        {
            double spare = LossToFriction(stride, velocity, seconds) - velocity.Length;
            Vec3 pushed = AfterPush(stride, AfterFriction(stride, velocity, seconds), seconds);
            return spare > 0 ? pushed.MovedToward(Vec3.Zero, spare) : pushed;
        }

        double LossToFriction(Stride stride, Vec3 velocity, double seconds)
        {
            return stride.Traction * walk.groundFriction * Math.Max(velocity.Length, walk.stopSpeed) * seconds;
        }

        Vec3 AfterFriction(Stride stride, Vec3 velocity, double seconds)
        {
            return velocity.MovedToward(Vec3.Zero, LossToFriction(stride, velocity, seconds));
        }

        Vec3 AfterPush(Stride stride, Vec3 velocity, double seconds)
        {
            double room = stride.WishSpeed - velocity.Dot(stride.Direction);
            double push = stride.Traction * GroundGain * stride.WishSpeed * seconds;
            return velocity + stride.Direction * Scalars.Clamp(room, 0, push);
        }

        double GainInAir(Stride stride, double seconds)
        {
            double limit = walk.airWishCap > 0 ? Math.Min(stride.WishSpeed, walk.airWishCap) : stride.WishSpeed;
            double room = limit - stride.Velocity.Dot(stride.Direction);
            return Scalars.Clamp(room, 0, AirGain * stride.WishSpeed * seconds);
        }
    }
}
