using System;

namespace Footwork.Core
{
    /// <summary>Only the speed is smoothed, and the direction is the stick's at once. Its speeds are level.</summary>
    sealed class SmoothedWalk : WalkModel
    {
        /// <summary>The stepped rule jumps to its target from this near, in metres a second.</summary>
        const double SnapSpeed = 0.1;

        /// <summary>The stepped rule rounds its speed to this.</summary>
        const double Rounding = 0.001;

        public SmoothedWalk(Preset preset) : base(preset) { }

        public override void Step(Stride stride, double seconds)
        {
            StopDeadIfDue(stride);
            double speed = stride.StickLength > 0 ? stride.TopSpeed : 0;
            if (Math.Abs(speed - stride.SmoothedSpeed) > SnapSpeed)
            {
                double share = Math.Min(1, stride.Traction * Preset.walk.changeRate * seconds);
                speed = Scalars.Lerp(stride.SmoothedSpeed, speed * stride.StickLength, share);
                // Ice makes each change smaller, and it must not be rounded away.
                double rounding = Rounding * stride.Traction;
                speed = Math.Round(speed / rounding) * rounding;
            }
            stride.Velocity = Along(stride, speed);
        }

        public override void Integrate(Stride stride, double seconds)
        {
            StopDeadIfDue(stride);
            double target = stride.WishSpeed, rate = stride.Traction * Preset.walk.changeRate;
            double change = (stride.SmoothedSpeed - target) * (Math.Exp(-rate * seconds) - 1);
            stride.SmoothedSpeed += change;
            stride.Velocity = Along(stride, stride.SmoothedSpeed);
            stride.Travel = Along(stride, target * seconds - change / rate);
        }

        /// <summary>Nothing stops dead on ice.</summary>
        void StopDeadIfDue(Stride stride)
        {
            if (stride.StickLength == 0 && !Preset.walk.coasts && stride.Traction >= 1) stride.SmoothedSpeed = 0;
        }

        static Vec3 Along(Stride stride, double levelLength) =>
            stride.Direction * (levelLength / stride.Direction.Level.Length);
    }
}
