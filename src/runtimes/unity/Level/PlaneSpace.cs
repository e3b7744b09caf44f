using System.Collections.Generic;

namespace Footwork.Core
{
    /// <summary>A world of one plane, for a game that finds the ground and moves the body by itself.</summary>
    sealed class PlaneSpace : ISpace
    {
        readonly List<Contact> overlaps = new List<Contact>();
        Vec3 normal = Vec3.Up;

        /// <summary>Of the origin over the plane, in metres.</summary>
        double height = double.PositiveInfinity;

        public Surroundings Near { get; } = new Surroundings();
        public Solid Ignored { get; set; }

        /// <summary>Lays the plane under a capsule of some radius whose feet are at the origin.</summary>
        public void Lay(Ground ground, double radius)
        {
            normal = new Vec3(ground.Tilt.Right, ground.Cosine, -ground.Tilt.Forward).Unit;
            height = radius + normal.Y * (ground.Gap - radius);
        }

        public bool Cast(Capsule capsule, Vec3 direction, double distance, out Contact hit, out bool startedInside)
        {
            double gap = GapTo(capsule), closing = -direction.Dot(normal);
            startedInside = gap < 0;
            bool meets = !startedInside && gap < closing * distance;
            hit = meets ? ContactUnder(capsule.Base + direction * (gap / closing), gap) : default(Contact);
            return meets;
        }

        public List<Contact> Overlap(Capsule capsule)
        {
            overlaps.Clear();
            if (!IsClear(capsule)) overlaps.Add(ContactUnder(capsule.Base, GapTo(capsule)));
            return overlaps;
        }

        public bool IsClear(Capsule capsule) => GapTo(capsule) >= 0;

        public bool FindSurface(Vec3 point, out Surface surface)
        {
            surface = Surface.Plain;
            return true;
        }

        public bool Raycast(Vec3 origin, Vec3 reach, out Contact hit) =>
            Cast(new Capsule(origin, 0, 0), reach.Unit, reach.Length, out hit, out _);

        double GapTo(Capsule capsule) => capsule.Base.Dot(normal) + height - capsule.Radius;

        Contact ContactUnder(Vec3 point, double separation) => new Contact
        {
            Point = point.Slide(normal) - normal * height,
            Normal = normal,
            Separation = separation,
            IsOnFace = true,
        };
    }
}
