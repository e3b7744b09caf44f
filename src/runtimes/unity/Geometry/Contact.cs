namespace Footwork.Core
{
    /// <summary>Where a capsule or a ray is nearest to a surface.</summary>
    struct Contact
    {
        /// <summary>On the surface.</summary>
        public Vec3 Point;

        /// <summary>From the surface toward the capsule's axis. At an edge it differs from any face's normal.</summary>
        public Vec3 Normal;

        /// <summary>The gap to the capsule's surface, in metres. It is negative when they overlap.</summary>
        public double Separation;

        /// <summary>Whether the normal is known to be that of a flat face.</summary>
        public bool IsOnFace;

        /// <summary>Whether the game forbids standing on this surface.</summary>
        public bool GivesNoFooting;

        /// <summary>What the surface belongs to, or null in a space where nothing can move.</summary>
        public Solid Solid;

        /// <summary>The same, if it has ever moved.</summary>
        public Solid Platform => Solid != null && Solid.IsPlatform ? Solid : null;
    }
}
