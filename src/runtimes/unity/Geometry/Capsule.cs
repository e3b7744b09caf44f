namespace Footwork.Core
{
    /// <summary>An upright capsule, in metres.</summary>
    struct Capsule
    {
        /// <summary>The centre of the lower sphere.</summary>
        public readonly Vec3 Base;
        public readonly double Radius;

        /// <summary>From the lower sphere's centre up to the upper one's.</summary>
        public readonly double Axis;

        public Capsule(Vec3 lowerCentre, double radius, double axis)
        {
            Base = lowerCentre;
            Radius = radius;
            Axis = axis;
        }

        public Vec3 Top => Base + Vec3.Up * Axis;
        public Capsule Moved(Vec3 motion) => new Capsule(Base + motion, Radius, Axis);
        public Capsule Shrunk(double metres) => new Capsule(Base, Radius - metres, Axis);

        /// <summary>The centre of the sphere that is nearer to a plane with this normal.</summary>
        public Vec3 CentreFacing(Vec3 normal) => normal.Y < 0 ? Top : Base;

        /// <summary>From a point to the nearest point of the axis.</summary>
        public Vec3 WayFrom(Vec3 point) => Base.WithY(Scalars.Clamp(point.Y, Base.Y, Top.Y)) - point;

        /// <summary>The gap to a plane. It is negative when they overlap.</summary>
        public double GapTo(Vec3 point, Vec3 normal) => (CentreFacing(normal) - point).Dot(normal) - Radius;
    }
}
