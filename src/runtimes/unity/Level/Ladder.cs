using System;

namespace Footwork.Core
{
    /// <summary>A ladder's volume, with the way that it is climbed. Its directions are of unit length.</summary>
    sealed class Ladder
    {
        /// <summary>A wall may be this far outside the volume, in metres.</summary>
        const double WallReach = 0.5;

        /// <summary>Rays start this far before the centre, which may lie in the wall's very face, in metres.</summary>
        const double OffCentre = 0.005;

        /// <summary>Where to look for the wall, from -1 at the foot to 1 at the top. It may be a slab's edge.</summary>
        static readonly double[] Heights = { 0, 0.5, 0.8, 0.97 };

        public Volume Volume { get; private set; }
        public Vec3 Centre => Volume.Pose.Origin;
        public double Length => 2 * Volume.HalfSize.Y;

        /// <summary>Along the rails.</summary>
        public Vec3 Rise => Volume.Pose.Y.Y >= 0 ? Volume.Pose.Y : -Volume.Pose.Y;

        /// <summary>From the climber to the rungs. A ladder with no wall is climbed from the other side too.</summary>
        public Vec3 Toward { get; private set; }
        public double HalfWidth { get; private set; }
        public double HalfDepth { get; private set; }
        public bool HasWall { get; private set; }

        /// <summary>Metres from the centre along Toward to the rungs.</summary>
        public double Rungs { get; private set; }

        /// <summary>Metres under the top from which a climber may pass the rungs.</summary>
        public double TopOut { get; private set; }

        /// <summary>
        /// The ladder faces the wall beside it. With several, or none, the volume's thin side decides.
        /// </summary>
        public void Fit(Volume volume, ISpace space)
        {
            Volume = volume;
            HasWall = false;
            Rungs = TopOut = 0;
            int thin = volume.HalfSize.X < volume.HalfSize.Z ? 0 : 2;
            Face(thin, 1);
            FaceWallIfNearer(thin, 1, space);
            FaceWallIfNearer(thin, -1, space);
            FaceWallIfNearer(2 - thin, 1, space);
            FaceWallIfNearer(2 - thin, -1, space);
        }

        /// <summary>Metres from the feet to the top.</summary>
        public double RoomAbove(Vec3 feet) => Length / 2 - (feet - Centre).Dot(Rise);

        public double DepthOf(Vec3 point) => (point - Centre).Dot(Toward);

        void FaceWallIfNearer(int axis, int side, ISpace space)
        {
            Vec3 way = Volume.Pose.Axis(axis) * side;
            double depth = Volume.HalfSize[axis];
            foreach (double height in Heights)
            {
                Vec3 from = Centre + Rise * (height * Length / 2);
                Vec3 reach = way * (depth + WallReach + 2 * OffCentre);
                if (!space.Raycast(from - way * OffCentre, reach, out Contact hit)) continue;
                double distance = Math.Max(0, way.Dot(hit.Point - from));
                if (HasWall && Math.Max(distance, depth) >= Math.Max(Rungs, HalfDepth)) return;
                Face(axis, side);
                HasWall = true;
                Rungs = distance;
                TopOut = (1 - height) * Length / 2;
                return;
            }
        }

        void Face(int axis, int side)
        {
            Toward = Volume.Pose.Axis(axis) * side;
            HalfDepth = Volume.HalfSize[axis];
            HalfWidth = Volume.HalfSize[2 - axis];
        }
    }
}
