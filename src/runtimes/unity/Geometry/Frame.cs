namespace Footwork.Core
{
    /// <summary>A place and an orientation: three unit axes at right angles, and an origin.</summary>
    struct Frame
    {
        public readonly Vec3 X, Y, Z, Origin;

        public Frame(Vec3 x, Vec3 y, Vec3 z, Vec3 origin)
        {
            X = x;
            Y = y;
            Z = z;
            Origin = origin;
        }

        public Vec3 Axis(int axis) => axis == 0 ? X : axis == 1 ? Y : Z;
        public Vec3 DirectionToWorld(Vec3 local) => X * local.X + Y * local.Y + Z * local.Z;
        public Vec3 DirectionToLocal(Vec3 world) => new Vec3(X.Dot(world), Y.Dot(world), Z.Dot(world));
        public Vec3 ToWorld(Vec3 local) => Origin + DirectionToWorld(local);
        public Vec3 ToLocal(Vec3 world) => DirectionToLocal(world - Origin);

        public bool IsExactly(Frame other) =>
            Origin.IsExactly(other.Origin) && X.IsExactly(other.X) && Y.IsExactly(other.Y);
    }
}
