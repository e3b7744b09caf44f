using System.Collections.Generic;

namespace Footwork.Core
{
    /// <summary>All that the motor asks of the world around it. Distances are in metres.</summary>
    interface ISpace
    {
        /// <summary>What is near the character.</summary>
        Surroundings Near { get; }

        /// <summary>Casts and overlaps leave this solid out, until it is set to null.</summary>
        Solid Ignored { set; }

        /// <summary>
        /// Finds the first surface in a capsule's way, along a unit direction, but for solids that it starts in. The
        /// separation is from the plane of that hit, at the start.
        /// </summary>
        bool Cast(Capsule capsule, Vec3 direction, double distance, out Contact hit, out bool startedInside);

        /// <summary>
        /// The shortest way out of each solid that a capsule is in. It is valid until the next overlap.
        /// </summary>
        List<Contact> Overlap(Capsule capsule);

        bool IsClear(Capsule capsule);

        /// <summary>Finds where a ray first meets a surface. It does not see a solid that it starts in.</summary>
        bool Raycast(Vec3 origin, Vec3 reach, out Contact hit);

        /// <summary>
        /// Finds the surface of ground that passes through a point. It wins over plain ground that is flush with it.
        /// </summary>
        bool FindSurface(Vec3 point, out Surface surface);
    }
}
