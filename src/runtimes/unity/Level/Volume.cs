using System;

namespace Footwork.Core
{
    /// <summary>A box that nothing collides with, in which a character moves in another way.</summary>
    struct Volume
    {
        /// <summary>An axis that rises by less than this sine is level.</summary>
        const double Level = 1e-6;

        /// <summary>Boxes in a stack may be this many metres apart.</summary>
        const double StackGap = 0.5;

        /// <summary>Their sides may be this many metres out of line.</summary>
        const double StackOffset = 0.1;

        /// <summary>Their Y axes are within a degree of each other. This is that angle's cosine.</summary>
        const double Parallel = 0.9998;

        /// <summary>Places the box's centre.</summary>
        public readonly Frame Pose;
        public readonly Vec3 HalfSize;

        public Volume(Frame pose, Vec3 halfSize)
        {
            Pose = pose;
            HalfSize = halfSize;
        }

        public bool IsExactly(Volume other) => Pose.IsExactly(other.Pose) && HalfSize.IsExactly(other.HalfSize);

        /// <summary>The box around both, if the other is stacked on this one along its Y axis.</summary>
        public Volume? StackedWith(Volume other)
        {
            Vec3 middle = Pose.ToLocal(other.Pose.Origin), half = Vec3.Zero;
            for (int axis = 0; axis < 3; axis++)
                half += Abs(Pose.DirectionToLocal(other.Pose.Axis(axis))) * other.HalfSize[axis];
            Vec3 misfit = Max(Abs(middle), Abs(half - HalfSize));
            if (Math.Abs(Pose.Y.Dot(other.Pose.Y)) < Parallel
                || Math.Max(misfit.X, misfit.Z) > StackOffset
                || Math.Abs(middle.Y) > HalfSize.Y + other.HalfSize.Y + StackGap) return null;
            Vec3 least = -Max(half - middle, HalfSize), greatest = Max(middle + half, HalfSize);
            var frame = new Frame(Pose.X, Pose.Y, Pose.Z, Pose.ToWorld((least + greatest) / 2));
            return new Volume(frame, (greatest - least) / 2);
        }

        static Vec3 Abs(Vec3 a) => Max(a, -a);

        static Vec3 Max(Vec3 a, Vec3 b) => new Vec3(Math.Max(a.X, b.X), Math.Max(a.Y, b.Y), Math.Max(a.Z, b.Z));

        /// <summary>
        /// The stretch of a vertical line that is in the box, in metres over a point. It may be empty. The box counts
        /// as wider by the margin on the sides that the line runs along.
        /// </summary>
        public void Cut(Vec3 point, double margin, out double bottom, out double top)
        {
            Vec3 from = Pose.ToLocal(point), along = Pose.DirectionToLocal(Vec3.Up);
            bottom = double.NegativeInfinity;
            top = double.PositiveInfinity;
            for (int axis = 0; axis < 3; axis++)
            {
                double reach = HalfSize[axis] + margin * (1 - Math.Abs(along[axis]));
                if (Math.Abs(along[axis]) > Level)
                {
                    double middle = -from[axis] / along[axis], half = reach / Math.Abs(along[axis]);
                    bottom = Math.Max(bottom, middle - half);
                    top = Math.Min(top, middle + half);
                }
                else if (Math.Abs(from[axis]) > reach) top = double.NegativeInfinity;
            }
        }
    }
}
