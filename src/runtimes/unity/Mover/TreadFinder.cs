using System;

namespace Footwork.Core
{
    /// <summary>
    /// Decides whether an obstacle is a step: whether, just behind the touched point, there is walkable ground no
    /// higher than the step height. It looks with rays, because a round foot would ride over edges well above the
    /// limit.
    /// </summary>
    sealed class TreadFinder
    {
        /// <summary>A step may pass the step height by this much, in metres.</summary>
        const double HeightTolerance = 0.005;

        /// <summary>How far behind a bevelled or rounded edge to look, as a share of the radius.</summary>
        const double BevelDepth = 0.5;

        /// <summary>A normal that points down by more than this sine belongs to an overhang.</summary>
        const double Overhang = 1e-3;

        readonly Hull hull;

        /// <summary>The highest that walkable ground touches the round foot. Anything above is only brushed.</summary>
        readonly double toeHeight;

        public TreadFinder(Hull hull)
        {
            this.hull = hull;
            toeHeight = hull.Radius * (1 - hull.WalkableCosine);
        }

        public bool Find(Body body, Contact obstacle, out Contact tread)
        {
            tread = obstacle;
            double room = RoomAbove(body, obstacle);
            if (room < 0 || obstacle.Normal.Y < -Overhang) return false;
            Vec3 inward = -obstacle.Normal.Level.Unit;
            Vec3 above = obstacle.Point + Vec3.Up * room + inward * Hull.EdgeDepth;
            if (!IsInSight(body, above)) return false;
            if (IsOverGround(above, room + Hull.EdgeDepth * hull.SteepestGrade + hull.Sweeper.Slop, out tread))
                return true;
            above += inward * (BevelDepth * hull.Radius);
            return IsInSight(body, above) && IsOverGround(above, room, out tread);
        }

        /// <summary>How far the touched point is under the step limit, which comes down with falling feet.</summary>
        public double RoomAbove(Body body, Contact obstacle)
        {
            double height = obstacle.Point.Y - body.Foothold.Y, overFeet = obstacle.Point.Y - body.Feet.Y;
            height = body.IsGrounded
                ? Math.Max(height, overFeet - toeHeight) - SlopeRise(body, obstacle, height)
                : Math.Max(height, overFeet);
            return hull.StepHeight + HeightTolerance - height;
        }

        /// <summary>
        /// For a body lifted to a tread: whether an obstacle is too high for where its feet would rest.
        /// </summary>
        public bool IsTooHighFromPerch(Body body, Contact obstacle)
        {
            if (obstacle.Point.Y - body.Foothold.Y < HeightTolerance) return false;
            double shortOfTread = (body.Foothold - body.Feet).Level.LengthSquared;
            double sag = hull.Radius - Math.Sqrt(Math.Max(0, hull.Radius * hull.Radius - shortOfTread));
            return RoomAbove(body, obstacle) < sag - toeHeight;
        }

        /// <summary>How much higher than the foothold the ground is at the obstacle's foot, up a slope.</summary>
        double SlopeRise(Body body, Contact obstacle, double height)
        {
            double rise = height - (obstacle.Point - body.Foothold).Dot(body.GroundNormal) / body.GroundNormal.Y;
            if (rise < hull.Sweeper.Slop || height <= 0) return 0;
            Vec3 above = obstacle.Point + obstacle.Normal * Hull.EdgeDepth;
            bool found = hull.Space.Raycast(above, Vec3.Down * height, out Contact foot);
            return found ? Math.Min(rise, height - (above.Y - foot.Point.Y)) : 0;
        }

        /// <summary>The ray starts at the body, since an engine's ray does not see a solid that it starts in.</summary>
        bool IsInSight(Body body, Vec3 point)
        {
            Vec3 eye = body.Feet.WithY(point.Y);
            return !hull.Space.Raycast(eye, point - eye, out _);
        }

        bool IsOverGround(Vec3 above, double reach, out Contact tread) =>
            hull.Space.Raycast(above, Vec3.Down * reach, out tread)
                && hull.IsWalkable(tread.Normal) && !tread.GivesNoFooting;
    }
}
