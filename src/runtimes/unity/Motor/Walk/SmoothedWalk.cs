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
                double share = Math.Min(1, Preset.walk.changeRate * seconds);
                speed = Scalars.Lerp(stride.SmoothedSpeed, speed * stride.StickLength, share);
                speed = Math.Round(speed / Rounding) * Rounding;
            }
            stride.Velocity = Along(stride, speed);
        }

        public override void Integrate(Stride stride, double seconds)
        {
            StopDeadIfDue(stride);
            double target = stride.TopSpeed * stride.StickLength;
            double change = (stride.SmoothedSpeed - target) * (Math.Exp(-Preset.walk.changeRate * seconds) - 1);
            stride.SmoothedSpeed += change;
            stride.Velocity = Along(stride, stride.SmoothedSpeed);
            stride.Travel = Along(stride, target * seconds - change / Preset.walk.changeRate);
        }

        void StopDeadIfDue(Stride stride)
        {
            if (stride.StickLength == 0 && !Preset.walk.coasts) stride.SmoothedSpeed = 0;
        }

        static Vec3 Along(Stride stride, double levelLength) =>
            stride.Direction * (levelLength / stride.Direction.Level.Length);
    }
}
