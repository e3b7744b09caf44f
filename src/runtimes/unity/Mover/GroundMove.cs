using System;
using System.Collections.Generic;

namespace Footwork.Core
{
    /// <summary>
    /// Walks a body over the ground. The walk is solved as seen from above and then lifted on to the ground, so no
    /// slope steers it. Whatever cannot be walked up or stepped on to acts as a fence along the line where it meets the
    /// ground, so no wall lifts it.
    /// </summary>
    sealed class GroundMove
    {
        const int MaxHits = 8;

        /// <summary>
        /// A blocked stride is worth the loss of its footing only if it makes this share of its length.
        /// </summary>
        const double LeastProgress = 0.1;

        readonly Hull hull;
        readonly TreadFinder treads;
        readonly GroundFinder ground;
        readonly GroundSnap snap;
        readonly List<Vec3> floors = new List<Vec3>(MaxHits + 2), walls = new List<Vec3>(MaxHits);
        readonly HalfSpaces fences = new HalfSpaces();
        readonly Body start = new Body();
        bool stepped;

        public GroundMove(Hull hull, TreadFinder treads, GroundFinder ground)
        {
            this.hull = hull;
            this.treads = treads;
            this.ground = ground;
            snap = new GroundSnap(hull, ground, treads);
        }

        /// <summary>Takes one level stride, no longer than the body's radius.</summary>
        public void Stride(Body body, Vec3 step, MoveReport report)
        {
            start.CopyFrom(body);
            bool grounded = Attempt(body, step, true);
            if (stepped && !grounded)
            {
                body.CopyFrom(start);
                grounded = Attempt(body, step, false);
            }

            // A blocked stride that ends behind its start, or costs the footing for next to nothing, would only shake.
            bool blocked = walls.Count > 0;
            double least = (grounded ? 0 : LeastProgress) * step.LengthSquared;
            if (blocked && (body.Feet - start.Feet).Dot(step) < least) body.CopyFrom(start);
            else if (grounded) report.StepRise += RiseBeyondSlope(body);
            else ground.SlideOrFall(body);
            report.Blocked |= blocked;
            RedirectVelocity(body);
        }

        bool Attempt(Body body, Vec3 step, bool mayStep)
        {
            WalkOn(body.GroundNormal);
            if (body.IsOnEdge) floors.Add(body.ContactNormal);
            stepped = false;
            double left = 1;
            for (int i = 0; i < MaxHits; i++)
            {
                double share = hull.Advance(body, LiftOverFloors(KeepOffWalls(step * left)));
                if (share == Sweeper.Miss) break;
                left *= 1 - share;
                Meet(body, hull.Hit, mayStep);
            }
            return snap.Settle(body, start, step.Length, stepped);
        }

        void Meet(Body body, Contact hit, bool mayStep)
        {
            if (hull.IsWalkable(hit.Normal) && !IsEdgeAboveStepHeight(body, hit))
            {
                floors.Add(hit.Normal);
                return;
            }
            bool inReach = mayStep && !(stepped && treads.IsTooHighFromPerch(body, hit));
            if (!(inReach && treads.Find(body, hit, out Contact tread) && RiseTo(tread, body))) walls.Add(hit.Normal);
        }

        /// <summary>
        /// A round foot meets a low edge at a walkable angle, and would roll over it at any step height.
        /// </summary>
        bool IsEdgeAboveStepHeight(Body body, Contact hit) => !hit.IsOnFace && treads.RoomAbove(body, hit) < 0;

        /// <summary>
        /// Rises only as far as the tread, so a step needs no more headroom than standing on it does.
        /// </summary>
        bool RiseTo(Contact tread, Body body)
        {
            double rise = tread.Point.Y - body.Feet.Y + hull.Sweeper.Touch;
            if (rise <= 2 * hull.Sweeper.Touch) return false;
            if (Math.Min(1, hull.Advance(body, Vec3.Up * rise)) * rise <= hull.Sweeper.Touch) return false;
            body.Foothold = tread.Point;
            body.GroundNormal = Vec3.Up;
            WalkOn(Vec3.Up);
            stepped = true;
            return true;
        }

        /// <summary>Starts on a new floor. What was in the way on another may not be in the way here.</summary>
        void WalkOn(Vec3 normal)
        {
            walls.Clear();
            floors.Clear();
            floors.Add(normal);
        }

        /// <summary>In a crease, the floor that rises fastest is the one that carries the body.</summary>
        Vec3 LiftOverFloors(Vec3 level)
        {
            Vec3 motion = level.Lift(floors[0]);
            for (int i = 1; i < floors.Count; i++)
            {
                if (floors[i].Dot(motion) < 0) motion = motion.Lift(floors[i]);
            }
            return motion;
        }

        /// <summary>
        /// A level vector h, lifted on to the slope s, clears a wall n when (n - s n.y / s.y) . h >= 0. That bracket is
        /// itself level: it is the wall's fence. There is one for each floor, or two would pass the body back and
        /// forth.
        /// </summary>
        Vec3 KeepOffWalls(Vec3 level)
        {
            fences.Clear();
            foreach (Vec3 wall in walls)
            {
                foreach (Vec3 slope in floors) fences.Add(wall - slope * (wall.Y / slope.Y));
            }
            return fences.Project(level);
        }

        /// <summary>
        /// The part of the stride's rise that neither the ground before it nor after it accounts for.
        /// </summary>
        double RiseBeyondSlope(Body body)
        {
            Vec3 made = body.Feet - start.Feet;
            double before = made.Lift(start.GroundNormal).Y, after = made.Lift(body.GroundNormal).Y;
            return made.Y - Scalars.Clamp(made.Y, Math.Min(before, after), Math.Max(before, after));
        }

        /// <summary>Walls take their part of the velocity. The rest follows the new ground, or stops rising.</summary>
        void RedirectVelocity(Body body)
        {
            double speed = body.Velocity.Length, sink = Math.Min(0, body.Vertical);
            Vec3 level = body.Velocity.Level;
            body.Velocity = KeepOffWalls(level);
            double kept = level.Length > 0 ? body.Velocity.Length / level.Length : 0;
            if (body.IsGrounded) body.LayVelocityOnGround(speed * kept);
            else body.Vertical = sink * kept;
        }
    }
}
