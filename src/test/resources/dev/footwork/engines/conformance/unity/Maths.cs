using System;

namespace UnityEngine
{
    // The stand-in for UnityEngine has only what the runtime and the tests use, under Unity's own names.
    public static class Mathf
    {
        public static float Max(float a, float b) => Math.Max(a, b);
    }

    public struct Vector2
    {
        public float x, y;

        public Vector2(float x, float y) { this.x = x; this.y = y; }

        public static Vector2 operator +(Vector2 a, Vector2 b) => new Vector2(a.x + b.x, a.y + b.y);
    }

    public struct Vector3
    {
        public float x, y, z;

        public Vector3(float x, float y, float z) { this.x = x; this.y = y; this.z = z; }

        public static Vector3 up => new Vector3(0, 1, 0);
        public static Vector3 right => new Vector3(1, 0, 0);
        public static Vector3 forward => new Vector3(0, 0, 1);
        public float magnitude => (float)Math.Sqrt(x * x + y * y + z * z);
        public Vector3 normalized => this * (1 / magnitude);

        public bool Equals(Vector3 b) => x == b.x && y == b.y && z == b.z;
        public static Vector3 Scale(Vector3 a, Vector3 b) => new Vector3(a.x * b.x, a.y * b.y, a.z * b.z);
        public static Vector3 Cross(Vector3 a, Vector3 b) =>
            new Vector3(a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x);
        public static Vector3 operator +(Vector3 a, Vector3 b) => new Vector3(a.x + b.x, a.y + b.y, a.z + b.z);
        public static Vector3 operator -(Vector3 a, Vector3 b) => a + -b;
        public static Vector3 operator -(Vector3 a) => a * -1;
        public static Vector3 operator *(Vector3 a, float k) => new Vector3(a.x * k, a.y * k, a.z * k);
    }

    public struct Quaternion
    {
        const double Radians = Math.PI / 180;

        public float x, y, z, w;

        public Quaternion(float x, float y, float z, float w) { this.x = x; this.y = y; this.z = z; this.w = w; }

        public static Quaternion identity => new Quaternion(0, 0, 0, 1);

        /// <summary>From 0 to 360, as Unity gives them. The roll is left at 0.</summary>
        public Vector3 eulerAngles
        {
            get
            {
                Vector3 ahead = this * Vector3.forward;
                double pitch = Math.Atan2(-ahead.y, Math.Sqrt(ahead.x * ahead.x + ahead.z * ahead.z));
                return new Vector3(Degrees(pitch), Degrees(Math.Atan2(ahead.x, ahead.z)), 0);
            }
        }

        Vector3 Axis => new Vector3(x, y, z);

        public static Quaternion Euler(float x, float y, float z) =>
            About(Vector3.up, y) * About(Vector3.right, x) * About(Vector3.forward, z);

        public static Quaternion Inverse(Quaternion q) => Of(-q.Axis, q.w);

        public static Quaternion operator *(Quaternion a, Quaternion b) => Of(
            b.Axis * a.w + a.Axis * b.w + Vector3.Cross(a.Axis, b.Axis), a.w * b.w - a.x * b.x - a.y * b.y - a.z * b.z);

        public static Vector3 operator *(Quaternion q, Vector3 v) =>
            v + Vector3.Cross(q.Axis, Vector3.Cross(q.Axis, v) + v * q.w) * 2;

        static Quaternion About(Vector3 axis, float degrees) =>
            Of(axis * (float)Math.Sin(degrees * Radians / 2), (float)Math.Cos(degrees * Radians / 2));

        static Quaternion Of(Vector3 axis, float w) => new Quaternion(axis.x, axis.y, axis.z, w);

        static float Degrees(double radians) => (float)((radians / Radians + 360) % 360);
    }

    public struct Ray
    {
        public Vector3 origin, direction;

        public Ray(Vector3 origin, Vector3 direction) { this.origin = origin; this.direction = direction.normalized; }
    }

    public struct LayerMask
    {
        public int value;

        public static implicit operator int(LayerMask mask) => mask.value;
        public static implicit operator LayerMask(int value) => new LayerMask { value = value };
    }
}
