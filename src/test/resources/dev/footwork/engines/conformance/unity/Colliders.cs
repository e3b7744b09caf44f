using System;

namespace UnityEngine
{
    public enum RigidbodyInterpolation { None, Interpolate }

    /// <summary>One that interpolates has a pose of its own, which its transform trails.</summary>
    public sealed class Rigidbody : Component
    {
        public RigidbodyInterpolation interpolation;
        public Vector3 position;
        public Quaternion rotation = Quaternion.identity;
    }

    public abstract class Collider : Component
    {
        static int made;

        public bool isTrigger, enabled = true;
        internal readonly int Id = made++;
        bool isKnown;
        Vector3 syncedPosition, syncedHeading;

        public Rigidbody attachedRigidbody => GetComponent<Rigidbody>();
        internal virtual Vector3 Centre => new Vector3();

        public bool Raycast(Ray ray, out RaycastHit hit, float maxDistance)
        {
            Physics.BeginRay(ray.origin, ray.direction, maxDistance);
            Pipe.Put(Id);
            hit = Pipe.Ask() > 0 ? Physics.NextHit() : new RaycastHit();
            return hit.distance > 0;
        }

        /// <summary>Tells PhysX the shape at the first sync, and the pose whenever it has changed.</summary>
        internal void Sync()
        {
            Rigidbody body = attachedRigidbody;
            Quaternion rotation = body == null ? transform.rotation : body.rotation;
            Vector3 position = (body == null ? transform.position : body.position) + rotation * Centre;
            Vector3 heading = rotation * new Vector3(1, 2, 3);
            if (isKnown && position.Equals(syncedPosition) && heading.Equals(syncedHeading)) return;
            if (!isKnown) Describe();
            isKnown = true;
            syncedPosition = position;
            syncedHeading = heading;
            Begin(Pipe.Request.Pose);
            Pipe.Put(position, rotation);
        }

        internal abstract void Describe();

        internal void Begin(Pipe.Request request)
        {
            Pipe.Begin(request);
            Pipe.Put(Id);
        }
    }

    public sealed class BoxCollider : Collider
    {
        public Vector3 center, size;

        internal override Vector3 Centre => center;

        internal override void Describe()
        {
            Begin(Pipe.Request.Box);
            Pipe.Put(size * 0.5f);
        }
    }

    public sealed class MeshCollider : Collider
    {
        public bool convex;

        /// <summary>Not Unity's: three for each triangle.</summary>
        public Vector3[] Corners;

        internal override void Describe()
        {
            Begin(convex ? Pipe.Request.Convex : Pipe.Request.Mesh);
            Array.ForEach(Corners, Pipe.Put);
        }
    }

    public abstract class UprightCollider : Collider
    {
        public Vector3 center;
        public float radius = 0.5f, height = 2;

        internal override Vector3 Centre => center;

        internal override void Describe()
        {
            Begin(Pipe.Request.Capsule);
            PutSize();
        }

        internal void PutSize()
        {
            Pipe.Put(radius);
            Pipe.Put(Math.Max(0, height / 2 - radius));
        }
    }

    public sealed class CapsuleCollider : UprightCollider { }

    /// <summary>It has no Move, so a runtime that called it would not compile.</summary>
    public sealed class CharacterController : UprightCollider
    {
        public float skinWidth, stepOffset;
    }
}
