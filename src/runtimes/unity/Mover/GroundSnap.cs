using System;

namespace Footwork.Core
{
    /// <summary>Brings a walker back down on to the ground after a stride, if there is ground within reach.</summary>
    sealed class GroundSnap
    {
        const int MaxSlides = 3;

        /// <summary>In m/s. Ground that falls away more slowly gives a hop of under 5 mm in Earth's gravity.</summary>
        const double UnseenPartingSpeed = 0.3;

        /// <summary>In metres: a seam between two floors that is too small to be seen.</summary>
        const double UnseenGap = 0.002;

        readonly Hull hull;
        readonly GroundFinder ground;
        readonly TreadFinder treads;
        readonly Body raised = new Body(), perched = new Body();

        public GroundSnap(Hull hull, GroundFinder ground, TreadFinder treads)
        {
            this.hull = hull;
            this.ground = ground;
            this.treads = treads;
        }

        /// <summary>
        /// Returns whether the body now stands on ground. If not, it is where it was. Any height that it has gained
        /// since the start of the stride is taken back, even with snapping off.
        /// </summary>
        public bool Settle(Body body, Body start, double stride, bool stepped)
        {
            // A stride that stepped up, or left an edge, all but surely ends in the air.
            if (!stepped && !start.IsOnEdge && ground.StandOnContact(body)) return true;
            if (hull.SnapDistance > 0)
                return ComeDown(body, start, stride, stepped, Math.Max(hull.SnapDistance, stride * hull.SteepestGrade));
            if (ComeDown(body, start, stride, stepped, 0)) return true;
            // Even with snapping off, a walker keeps to a smooth surface's next facet. A brink or a crest lets it go.
            double gap = UnseenGap + stride * Math.Min(hull.SteepestGrade, UnseenPartingSpeed / body.Velocity.Length);
            return hull.FindGroundUnderAxis(body, gap, out Contact beneath)
                && body.Velocity.Dot(beneath.Normal) < UnseenPartingSpeed
                && ComeDown(body, start, stride, stepped, gap);
        }

        /// <summary>Takes back any height that the stride gained, and goes down by up to the pull more.</summary>
        bool ComeDown(Body body, Body start, double stride, bool stepped, double pull)
        {
            double risen = body.Feet.Y - start.Feet.Y;
            double reach = Math.Max(0, risen) + hull.Sweeper.Arrived + pull;
            raised.CopyFrom(body);
            bool met = hull.Advance(body, Vec3.Down * reach) != Sweeper.Miss;
            if (met && !(stepped && treads.IsTooHighFromPerch(body, hull.Hit)))
            {
                Contact steep = hull.Hit;
                double dropped = raised.Feet.Y - body.Feet.Y;
                if (ground.StandOnContact(body)) return true;
                bool stands = dropped - risen > hull.Sweeper.Slop
                    ? Descend(body, steep, reach - dropped, start.Feet, stride)
                    : ground.StandOnEdge(body, steep);
                if (stands) return true;
            }
            body.CopyFrom(raised);
            return false;
        }

        /// <summary>
        /// The body has come down on something steep. That is the nose of a stair if more ground lies just below, and
        /// the brink of a drop if none does. At the foot of a steep face it slips the last way, if that is no short
        /// cut.
        /// </summary>
        bool Descend(Body body, Contact steep, double reach, Vec3 from, double stride)
        {
            perched.CopyFrom(body);
            if (!SlideToGround(body, steep.Normal, reach)) return false;
            if (!ground.StandOnEdge(perched, steep))
                return (body.Feet - from).Level.Length <= stride + hull.Sweeper.Touch;
            body.CopyFrom(perched);
            return true;
        }

        bool SlideToGround(Body body, Vec3 normal, double left)
        {
            for (int i = 0; i < MaxSlides; i++)
            {
                Vec3 downhill = Vec3.Down.Slide(normal);
                double share = downhill.Y < 0 ? hull.Advance(body, downhill * (left / -downhill.Y)) : Sweeper.Miss;
                if (share == Sweeper.Miss) return false;
                if (ground.StandOnContact(body) || ground.StandOnEdge(body, hull.Hit)) return true;
                normal = hull.Hit.Normal;
                if (hull.IsWalkable(normal)) return false;
                left *= 1 - share;
            }
            return false;
        }
    }
}
