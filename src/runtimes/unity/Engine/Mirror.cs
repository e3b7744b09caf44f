using UnityEngine;

namespace Footwork.Core
{
    /// <summary>Goes between Unity's left-handed coordinates and the motor's, which differ in the sign of Z.</summary>
    static class Mirror
    {
        public static Vec3 ToMotor(this Vector3 vector) => new Vec3(vector.x, vector.y, -vector.z);

        public static Vector3 ToUnity(this Vec3 vector) =>
            new Vector3((float)vector.X, (float)vector.Y, (float)-vector.Z);

        /// <summary>Degrees to the left of forward, where Unity's yaw is to the right.</summary>
        public static double YawOf(Transform transform) => Scalars.WrapDegrees(-transform.eulerAngles.y);

        public static Quaternion RotationAt(double yaw) => Quaternion.Euler(0, (float)-yaw, 0);

        /// <summary>The axes are squared up in double precision, or a long ride would let a rider creep.</summary>
        public static Frame FrameOf(Vector3 position, Quaternion rotation)
        {
            Vec3 y = (rotation * Vector3.up).ToMotor().Unit, x = (rotation * Vector3.right).ToMotor().Slide(y).Unit;
            return new Frame(x, y, x.Cross(y), position.ToMotor());
        }
    }
}
