using System;

namespace Footwork.Core
{
    /// <summary>A ladder's volume, with the way that it is climbed.</summary>
    sealed class Ladder
    {
        /// <summary>A wall may be this far outside the volume, in metres.</summary>
        const double WallReach = 0.5;

        /// <summary>Rays start this far before the centre, which may lie in the wall's very face, in metres.</summary>
        const double OffCentre = 0.005;

        /// <summary>Where to look for the wall, from -1 at the foot to 1 at the top. It may be a slab's edge.</summary>
        static readonly double[] Heights = { 0, 0.5, 0.8, 0.97 };

        /// <summary>Rails within half a degree of up are upright. This is that angle's cosine.</summary>
        const double Upright = 0.99996;

        /// <summary>Rails that are flatter than 60 degrees from up lead along, and not up to a ledge.</summary>
        const double Flattest = 0.49;

        /// <summary>The cosine of a degree. A wall whose normal is that near the ladder's runs along it.</summary>
        const double Parallel = 0.9998;

        /// <summary>A ledge may be this many metres above or below the top. Each ray tries one metre.</summary>
        const int LedgeReach = 2;

        /// <summary>How far behind the rungs to look for a ledge, in metres.</summary>
        static readonly double[] LedgeDepths = { 0.05, 0.25, 0.5 };

        /// <summary>A ledge this near to the top is at the top, and rays pass this far over it, in metres.</summary>
        const double Flush = 0.01;

        /// <summary>A ledge has this many metres of room behind its edge. A mere sill has not.</summary>
        const double StandingRoom = 0.4;

        /// <summary>With no wall along the rails, a climber makes for the ledge from this far under it.</summary>
        const double LedgeLead = 0.3;

        /// <summary>Whether the ladder leans on a wall that does not run along its rails.</summary>
        bool standsOff;

        public Volume Volume { get; private set; }
        public Vec3 Centre => Volume.Pose.Origin;
        public double Length => 2 * Volume.HalfSize.Y;

        /// <summary>Along the rails.</summary>
        public Vec3 Rise => Volume.Pose.Y.Y >= 0 ? Volume.Pose.Y : -Volume.Pose.Y;

        public bool Leans => Rise.Y < Upright && Rise.Y > Flattest;

        /// <summary>Its dot product with an offset is how far up the rails that offset's height is.</summary>
        public Vec3 Plumb => Leans ? Vec3.Up / Rise.Y : Rise;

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
        /// Metres along the rails from the top up to the ledge: negative if the ladder passes it, and 0 with none.
        /// </summary>
        public double Ledge { get; private set; }

        /// <summary>Metres from the centre along Toward to the ledge's edge.</summary>
        public double Lip { get; private set; }

        /// <summary>Metres by which the ledge stands out before the rungs of a ladder that is propped on it.</summary>
        public double Overhang => Math.Max(0, Rungs - Lip);

        /// <summary>
        /// The ladder faces the wall beside it, or failing that a ledge. With several, or none, the volume's thin side
        /// decides.
        /// </summary>
        public void Fit(Volume volume, ISpace space)
        {
            Volume = volume;
            HasWall = false;
            Rungs = TopOut = Ledge = Lip = 0;
            int thin = volume.HalfSize.X < volume.HalfSize.Z ? 0 : 2;
            FaceWallIfNearer(thin, 1, space);
            FaceWallIfNearer(thin, -1, space);
            FaceWallIfNearer(2 - thin, 1, space);
            FaceWallIfNearer(2 - thin, -1, space);
            if (HasWall) ServeLedge(space);
            else if (!FaceLedge(thin, 1, space) && !FaceLedge(thin, -1, space)) Face(thin, 1);
        }

        /// <summary>Metres along the rails from a point's height to the top.</summary>
        public double RoomAbove(Vec3 point) => Length / 2 - (point - Centre).Dot(Plumb);

        public double DepthOf(Vec3 point) => (point - Centre).Dot(Toward);

        /// <summary>1 if the point is on the side from which the ladder is climbed along Toward, or else -1.</summary>
        public int SideOf(Vec3 point) => !HasWall && DepthOf(point) > 0 ? -1 : 1;

        void FaceWallIfNearer(int axis, int side, ISpace space)
        {
            Vec3 way = Volume.Pose.Axis(axis) * side;
            double depth = Volume.HalfSize[axis];
            foreach (double height in Heights)
            {
                Vec3 from = Centre + Rise * (height * Length / 2);
                if (!FindWall(from, way, depth, space, out Contact hit)) continue;
                bool isOff = Leans && Math.Abs(hit.Normal.Dot(way)) < Parallel;
                double distance = Math.Min(way.Dot(hit.Point - from), isOff ? depth : double.PositiveInfinity);
                if (HasWall && Remoteness(distance, depth) >= Remoteness(Rungs, HalfDepth)) return;
                Face(axis, side);
                HasWall = true;
                Rungs = distance;
                TopOut = (1 - height) * Length / 2;
                standsOff = isOff;
                return;
            }
        }

        /// <summary>The second ray is for a volume that is sunk so deep that the wall covers its centre.</summary>
        static bool FindWall(Vec3 from, Vec3 way, double depth, ISpace space, out Contact hit) =>
            space.Raycast(from - way * OffCentre, way * (depth + WallReach + 2 * OffCentre), out hit)
            || space.Raycast(from - way * depth, way * depth, out hit);

        /// <summary>Walls inside the volume are equally near, unless they cover its centre.</summary>
        static double Remoteness(double distance, double depth) => Math.Max(distance, depth) + Math.Max(0, -distance);

        void ServeLedge(ISpace space)
        {
            if (!FindLedge(Rungs, space) || !standsOff) Lip = Rungs;
            if (standsOff) TopOut = Math.Max(0, LedgeLead - Ledge);
        }

        /// <summary>An upright ladder that ends just at its ledge needs no help, and keeps both of its sides.</summary>
        bool FaceLedge(int axis, int side, ISpace space)
        {
            Face(axis, side);
            HasWall = FindLedge(HalfDepth, space) && (Ledge != 0 || Leans);
            if (HasWall) TopOut = Math.Max(0, LedgeLead - Ledge);
            else Lip = 0;
            return HasWall;
        }

        /// <summary>Notes the ledge that is nearest to the top, and returns whether there is one.</summary>
        bool FindLedge(double distance, ISpace space)
        {
            double nearest = double.PositiveInfinity;
            foreach (double depth in LedgeDepths)
            {
                for (int start = LedgeReach; start > -LedgeReach; start--)
                {
                    Vec3 from = Centre + Rise * (Length / 2 + start + Flush) + Toward * (distance + depth);
                    if (!space.Raycast(from, -Rise, out Contact hit)) continue;
                    double over = -RoomAbove(hit.Point);
                    bool isNearer = Math.Abs(over) < nearest && over > -Length / 2;
                    if (!isNearer || !FindLip(hit.Point, distance + depth, space)) continue;
                    nearest = Math.Abs(over);
                    Ledge = nearest > Flush ? over : 0;
                }
            }
            return !double.IsInfinity(nearest);
        }

        /// <summary>
        /// A spot is on a ledge if a climber could get to it and stand there. It may be only a seam inside a wall.
        /// </summary>
        bool FindLip(Vec3 spot, double depth, ISpace space)
        {
            Vec3 up = Plumb.Unit, inward = Toward.Slide(up).Unit, over = spot + up * Flush;
            Vec3 approach = inward * (depth + HalfDepth + LedgeReach * Math.Abs(Toward.Dot(up)));
            if (space.Raycast(over - approach, approach, out Contact hit)
                || space.Raycast(over, (inward + up) * StandingRoom, out hit)) return false;
            bool hasSide = space.Raycast(spot - up * Flush - approach, approach, out hit);
            Lip = DepthOf(hasSide ? hit.Point + up * Flush : spot);
            return true;
        }

        void Face(int axis, int side)
        {
            Toward = Volume.Pose.Axis(axis) * side;
            HalfDepth = Volume.HalfSize[axis];
            HalfWidth = Volume.HalfSize[2 - axis];
        }
    }
}
