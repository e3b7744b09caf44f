using UnityEngine;

namespace Footwork.Core
{
    /// <summary>A collider that is near the character, followed from tick to tick.</summary>
    sealed class Neighbour : Solid
    {
        /// <summary>It is in use only if the collider is marked as a ladder.</summary>
        public readonly Ladder Ladder = new Ladder();

        /// <summary>For a ladder, its volume joined with those that are stacked on it.</summary>
        public Volume Stack;
        public Collider Collider;

        public Surface Surface = Surface.Plain;

        /// <summary>The number of the latest survey that found it.</summary>
        public int LastSeen;
        public bool IsLadderFitted;

        /// <summary>
        /// Where queries see a collider. The transform of an interpolated rigidbody is up to a tick behind that.
        /// </summary>
        public static void Locate(Collider collider, out Vector3 position, out Quaternion rotation)
        {
            position = collider.transform.position;
            rotation = collider.transform.rotation;
            Rigidbody body = collider.attachedRigidbody;
            if (body == null || body.interpolation == RigidbodyInterpolation.None) return;
            Quaternion lag = body.rotation * Quaternion.Inverse(body.transform.rotation);
            position = body.position + lag * (position - body.transform.position);
            rotation = lag * rotation;
        }

        public Frame Pose()
        {
            Locate(Collider, out Vector3 position, out Quaternion rotation);
            return Mirror.FrameOf(position, rotation);
        }
    }
}
