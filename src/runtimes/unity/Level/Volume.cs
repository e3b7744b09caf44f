using System;

namespace Footwork.Core
{
    /// <summary>A box that nothing collides with, in which a character moves in another way.</summary>
    struct Volume
    {
        /// <summary>An axis that rises by less than this sine is level.</summary>
        const double Level = 1e-6;

        /// <summary>Places the box's centre.</summary>
        public readonly Frame Pose;
        public readonly Vec3 HalfSize;

        public Volume(Frame pose, Vec3 halfSize)
        {
            Pose = pose;
            HalfSize = halfSize;
        }

        public bool IsExactly(Volume other) => Pose.IsExactly(other.Pose) && HalfSize.IsExactly(other.HalfSize);

        /// <summary>
        /// The stretch of a vertical line that is in the box, in metres over a point. It may be empty.
        /// </summary>
        public void Cut(Vec3 point, out double bottom, out double top)
        {
            Vec3 from = Pose.ToLocal(point), along = Pose.DirectionToLocal(Vec3.Up);
            bottom = double.NegativeInfinity;
            top = double.PositiveInfinity;
            for (int axis = 0; axis < 3; axis++)
            {
                if (Math.Abs(along[axis]) > Level)
                {
                    double middle = -from[axis] / along[axis], half = HalfSize[axis] / Math.Abs(along[axis]);
                    bottom = Math.Max(bottom, middle - half);
                    top = Math.Min(top, middle + half);
                }
                else if (Math.Abs(from[axis]) > HalfSize[axis]) top = double.NegativeInfinity;
            }
        }
    }
}
