using System;

namespace Footwork.Core
{
    /// <summary>
    /// A rigid body: the stick pushes it while it is under top speed, slopes pull it, and friction stops it.
    /// </summary>
    sealed class ForceWalk : WalkModel
    {
        /// <summary>Friction turns with the velocity, which has no closed form, so steps are this short.</summary>
        const double SubStepSeconds = 1.0 / 2400;

        /// <summary>A push that climbs by less than this sine is level.</summary>
        const double Level = 1e-4;

        public ForceWalk(Preset preset) : base(preset) { }

        public override bool HandlesSteepGround => true;

        public override void Step(Stride stride, double seconds)
        {
            if (stride.Velocity.Length < stride.TopSpeed) stride.Velocity += Push(stride) * seconds;
            stride.Velocity = (stride.Velocity + Pull(stride) * seconds).MovedToward(Vec3.Zero, Grip(stride) * seconds);
        }

        /// <summary>The push is always on, so it can steer at top speed, but it may not pass that speed.</summary>
        public override void Integrate(Stride stride, double seconds)
        {
            int steps = Scalars.StepsIn(seconds, SubStepSeconds);
            double subStep = seconds / steps, loss = Grip(stride) * subStep;
            Vec3 push = Push(stride) * subStep, pull = Pull(stride) * subStep;
            Vec3 velocity = stride.Velocity, sum = Vec3.Zero;
            for (int i = 0; i < steps; i++)
            {
                double limit = Math.Max(stride.TopSpeed, (velocity + pull).Length - loss);
                sum += velocity;
                velocity = (velocity + push + pull).MovedToward(Vec3.Zero, loss).LimitedTo(limit);
                sum += velocity;
            }
            stride.Velocity = velocity;
            stride.Travel = sum * (subStep / 2);
        }

        Vec3 Push(Stride stride)
        {
            bool mayPush = stride.OnGround && !stride.Rising && !(stride.Steep && stride.Direction.Y > Level);
            double push = stride.Traction * stride.StickLength * Preset.walk.acceleration;
            return mayPush ? stride.Direction * push : Vec3.Zero;
        }

        /// <summary>On steep ground the body is in flight, which brings the pull of gravity already.</summary>
        Vec3 Pull(Stride stride) =>
            stride.Touching && !stride.Steep ? Vec3.Down.Slide(stride.Normal) * Preset.gravity.acceleration : Vec3.Zero;

        double Grip(Stride stride) =>
            stride.Touching
                ? stride.Traction * Preset.walk.friction * Preset.gravity.acceleration * stride.Normal.Y
                : 0;
    }
}
