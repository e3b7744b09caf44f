using System;

namespace Footwork.Core
{
    /// <summary>A vector in the motor's own coordinates: right-handed, with +Y up and -Z forward.</summary>
    public struct Vec3
    {
        /// <summary>Below this squared length a vector has no usable direction.</summary>
        public const double NegligibleSquared = 1e-20;

        public static readonly Vec3 Zero = new Vec3(0, 0, 0);
        public static readonly Vec3 Up = new Vec3(0, 1, 0);
        public static readonly Vec3 Down = new Vec3(0, -1, 0);

        public readonly double X, Y, Z;

        public Vec3(double x, double y, double z)
        {
            X = x;
            Y = y;
            Z = z;
        }

        public double this[int axis] => axis == 0 ? X : axis == 1 ? Y : Z;
        public double LengthSquared => Dot(this);
        public double Length => Math.Sqrt(LengthSquared);
        public Vec3 Level => WithY(0);

        /// <summary>The same direction at unit length, or zero if there is none.</summary>
        public Vec3 Unit => LengthSquared > NegligibleSquared ? this / Length : Zero;

        /// <summary>How many degrees this is to the left of -Z.</summary>
        public double Yaw => Math.Atan2(-X, -Z) / Scalars.Radians;

        /// <summary>The level unit vector that is so many degrees to the left of -Z.</summary>
        public static Vec3 AtYaw(double degrees) => new Vec3(0, 0, -1).TurnedLeft(degrees);

        public Vec3 WithY(double y) => new Vec3(X, y, Z);
        public double Dot(Vec3 b) => X * b.X + Y * b.Y + Z * b.Z;
        public Vec3 Cross(Vec3 b) => new Vec3(Y * b.Z - Z * b.Y, Z * b.X - X * b.Z, X * b.Y - Y * b.X);
        public Vec3 Lerp(Vec3 to, double share) => this + (to - this) * share;
        public bool IsExactly(Vec3 b) => X == b.X && Y == b.Y && Z == b.Z;

        /// <summary>The part that lies in the plane of a unit normal.</summary>
        public Vec3 Slide(Vec3 normal) => this - normal * Dot(normal);

        /// <summary>Moved up or down into the plane of a normal, so that it looks the same from above.</summary>
        public Vec3 Lift(Vec3 normal) => WithY(Y - Dot(normal) / normal.Y);

        public Vec3 LimitedTo(double length) => LengthSquared > length * length ? this * (length / Length) : this;

        public Vec3 MovedToward(Vec3 target, double distance)
        {
            double gap = (target - this).Length;
            return gap <= distance ? target : Lerp(target, distance / gap);
        }

        public Vec3 TurnedLeft(double degrees)
        {
            double sine = Math.Sin(degrees * Scalars.Radians), cosine = Math.Cos(degrees * Scalars.Radians);
            return new Vec3(X * cosine + Z * sine, Y, Z * cosine - X * sine);
        }

        public static Vec3 operator +(Vec3 a, Vec3 b) => new Vec3(a.X + b.X, a.Y + b.Y, a.Z + b.Z);
        public static Vec3 operator -(Vec3 a, Vec3 b) => new Vec3(a.X - b.X, a.Y - b.Y, a.Z - b.Z);
        public static Vec3 operator -(Vec3 a) => new Vec3(-a.X, -a.Y, -a.Z);
        public static Vec3 operator *(Vec3 a, double k) => new Vec3(a.X * k, a.Y * k, a.Z * k);
        public static Vec3 operator /(Vec3 a, double k) => new Vec3(a.X / k, a.Y / k, a.Z / k);
    }
}
