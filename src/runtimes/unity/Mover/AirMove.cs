using System;
using System.Collections.Generic;

namespace Footwork.Core
{
    /// <summary>
    /// Flies a body until it lands or bumps its head, sliding along whatever else it meets. A steep face may turn a
    /// fall into a slide, but never turns a run into a climb or a dive.
    /// </summary>
    sealed class AirMove
    {
        const int MaxHits = 8;

        /// <summary>The cosine of 45 degrees. A surface that faces straight down to within that is a ceiling.</summary>
        const double CeilingCosine = 0.7071;

        readonly Hull hull;
        readonly GroundFinder ground;
        readonly List<Vec3> surfaces = new List<Vec3>(MaxHits), walls = new List<Vec3>(MaxHits);
        readonly HalfSpaces fences = new HalfSpaces();

        public AirMove(Hull hull, GroundFinder ground)
        {
            this.hull = hull;
            this.ground = ground;
        }

        public static bool IsCeiling(Vec3 normal) => normal.Y <= -CeilingCosine;

        public void Fly(Body body, Vec3 travel, bool rising, MoveReport report)
        {
            surfaces.Clear();
            walls.Clear();
            body.LeaveGround();
            Advance(body, travel, rising, report);
            report.Blocked |= walls.Count > 0;
            if (rising) ground.Separate(body);
            else if (!body.IsGrounded && !ground.StandOnContact(body, hull.Sweeper.Arrived)) ground.SlideOrFall(body);
        }

        /// <summary>Takes from a velocity what the walls of the latest flight stop.</summary>
        public Vec3 Deflect(Vec3 velocity) => walls.Count == 0 ? velocity : Slide(GiveWay(velocity), walls);

        void Advance(Body body, Vec3 travel, bool rising, MoveReport report)
        {
            double left = 1;
            for (int i = 0; i < MaxHits; i++)
            {
                double share = hull.Advance(body, KeepOffSurfaces(travel * left));
                if (share == Sweeper.Miss) return;
                left *= 1 - share;
                Contact hit = hull.Hit;
                if (rising ? IsCeiling(hit.Normal) : Lands(body, hit, travel))
                {
                    report.Share = 1 - left;
                    report.Normal = hit.Normal;
                    report.HitCeiling = rising;
                    return;
                }
                surfaces.Add(hit.Normal);
                if (!hull.IsWalkable(hit.Normal) && !IsCeiling(hit.Normal)) walls.Add(hit.Normal);
            }
        }

        bool Lands(Body body, Contact hit, Vec3 travel)
        {
            if (hull.IsWalkable(hit.Normal)) return ground.StandOnContact(body);
            if (travel.Level.Dot(hit.Normal) < 0 && ground.StandOnEdge(body, hit)) return true;
            return walls.Count > 0 && ground.StandOnContact(body);
        }

        Vec3 KeepOffSurfaces(Vec3 vector)
        {
            if (surfaces.Count == 0) return vector;
            vector = GiveWay(vector);
            foreach (Vec3 normal in surfaces)
            {
                if (hull.IsWalkable(normal) && normal.Dot(vector) < 0) vector = vector.Lift(normal);
            }
            return Slide(vector, surfaces);
        }

        /// <summary>Projects on to the planes. An overhang may push the body at a steep face, but not up it.</summary>
        Vec3 Slide(Vec3 vector, List<Vec3> normals)
        {
            fences.Clear();
            fences.Add(Vec3.Down, -Math.Max(0, vector.Y));
            foreach (Vec3 normal in normals) fences.Add(normal);
            return fences.Project(vector);
        }

        /// <summary>Limits the level part of a vector to the room that its vertical part opens at each wall.</summary>
        Vec3 GiveWay(Vec3 vector)
        {
            fences.Clear();
            foreach (Vec3 wall in walls) fences.Add(wall.Level, -Math.Max(0, vector.Y * wall.Y));
            return fences.Project(vector.Level).WithY(vector.Y);
        }
    }
}
