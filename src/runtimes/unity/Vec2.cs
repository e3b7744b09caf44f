using System;

namespace Footwork
{
    /// <summary>A level vector: to the right, and forward. In Unity those are x and z.</summary>
    public struct Vec2
    {
        public const double Radians = Math.PI / 180;

        public readonly double Right, Forward;

        public Vec2(double right, double forward)
        {
            Right = right;
            Forward = forward;
        }

        /// <summary>The unit vector that is so many degrees to the left of forward.</summary>
        public static Vec2 AtYaw(double yaw) => new Vec2(-Math.Sin(yaw * Radians), Math.Cos(yaw * Radians));

        public double Yaw => Math.Atan2(-Right, Forward) / Radians;
        public double Length => Math.Sqrt(Dot(this));
        public double Dot(Vec2 other) => Right * other.Right + Forward * other.Forward;
        public Vec2 Resized(double length) => Length > 0 ? this * (length / Length) : this;

        public static Vec2 operator +(Vec2 a, Vec2 b) => new Vec2(a.Right + b.Right, a.Forward + b.Forward);
        public static Vec2 operator -(Vec2 a, Vec2 b) => new Vec2(a.Right - b.Right, a.Forward - b.Forward);
        public static Vec2 operator *(Vec2 a, double k) => new Vec2(a.Right * k, a.Forward * k);
    }
}
