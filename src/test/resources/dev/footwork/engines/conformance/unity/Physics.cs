using System;
using System.Collections.Generic;

namespace UnityEngine
{
    public enum QueryTriggerInteraction { Ignore, Collide }

    public struct RaycastHit
    {
        public Collider collider;
        public float distance;
        public Vector3 point, normal;
    }

    /// <summary>Unity's queries with their documented behaviour. PhysX itself does all the geometry.</summary>
    public static class Physics
    {
        public const int AllLayers = ~0;

        const int FloatsInHit = 8;

        internal static readonly List<Collider> Colliders = new List<Collider>();
        static readonly List<Collider> Synced = new List<Collider>();
        static readonly bool[,] IgnoredLayers = new bool[32, 32];
        static readonly HashSet<long> IgnoredPairs = new HashSet<long>();

        public static void SyncTransforms()
        {
            Synced.Clear();
            foreach (Collider collider in Colliders)
            {
                collider.Sync();
                Synced.Add(collider);
            }
        }

        public static void IgnoreLayerCollision(int a, int b) => IgnoredLayers[a, b] = IgnoredLayers[b, a] = true;
        public static bool GetIgnoreLayerCollision(int a, int b) => IgnoredLayers[a, b];
        public static void IgnoreCollision(Collider a, Collider b) => IgnoredPairs.Add(PairOf(a, b));
        public static bool GetIgnoreCollision(Collider a, Collider b) => IgnoredPairs.Contains(PairOf(a, b));

        /// <summary>A collider that the capsule starts in is a hit with no distance and no point.</summary>
        public static int CapsuleCastNonAlloc(Vector3 point1, Vector3 point2, float radius, Vector3 direction,
            RaycastHit[] results, float maxDistance, int layerMask, QueryTriggerInteraction triggers)
        {
            BeginCapsule(Pipe.Request.Sweep, point1, point2, radius);
            Pipe.Put(direction.normalized);
            Pipe.Put(maxDistance);
            int count = Math.Min(results.Length, AskAmong(layerMask, triggers) / FloatsInHit);
            for (int i = 0; i < count; i++)
            {
                RaycastHit hit = NextHit();
                results[i] = hit.distance > 0 ? hit : new RaycastHit { collider = hit.collider, normal = -direction };
            }
            return count;
        }

        /// <summary>A collider that the ray starts in is not reported.</summary>
        public static int RaycastNonAlloc(Vector3 origin, Vector3 direction, RaycastHit[] results, float maxDistance,
            int layerMask, QueryTriggerInteraction triggers)
        {
            BeginRay(origin, direction.normalized, maxDistance);
            int count = 0;
            for (int left = AskAmong(layerMask, triggers) / FloatsInHit; left > 0 && count < results.Length; left--)
            {
                results[count] = NextHit();
                if (results[count].distance > 0) count++;
            }
            return count;
        }

        public static int OverlapCapsuleNonAlloc(Vector3 point0, Vector3 point1, float radius, Collider[] results,
            int layerMask, QueryTriggerInteraction triggers)
        {
            BeginCapsule(Pipe.Request.Overlap, point0, point1, radius);
            int count = Math.Min(results.Length, AskAmong(layerMask, triggers));
            for (int i = 0; i < count; i++) results[i] = NextCollider();
            return count;
        }

        public static int OverlapSphereNonAlloc(Vector3 position, float radius, Collider[] results, int layerMask,
            QueryTriggerInteraction triggers) =>
            OverlapCapsuleNonAlloc(position, position, radius, results, layerMask, triggers);

        /// <summary>The first collider has to be an upright capsule.</summary>
        public static bool ComputePenetration(Collider colliderA, Vector3 positionA, Quaternion rotationA,
            Collider colliderB, Vector3 positionB, Quaternion rotationB, out Vector3 direction, out float distance)
        {
            Pipe.Begin(Pipe.Request.Penetration);
            Pipe.Put(positionA + colliderA.Centre);
            ((CapsuleCollider)colliderA).PutSize();
            Pipe.Put(positionB + rotationB * colliderB.Centre, rotationB);
            Pipe.Put(colliderB.Id);
            RaycastHit hit = Pipe.Ask() > 0 ? NextHit() : new RaycastHit();
            direction = hit.normal;
            distance = -hit.distance;
            return distance > 0;
        }

        internal static void BeginRay(Vector3 origin, Vector3 direction, float distance)
        {
            Pipe.Begin(Pipe.Request.Ray);
            Pipe.Put(origin);
            Pipe.Put(direction);
            Pipe.Put(distance);
        }

        internal static RaycastHit NextHit() => new RaycastHit
        {
            collider = NextCollider(), distance = Pipe.Next(), point = Pipe.NextVector(), normal = Pipe.NextVector(),
        };

        static void BeginCapsule(Pipe.Request request, Vector3 one, Vector3 other, float radius)
        {
            if (one.x != other.x || one.z != other.z) throw new ArgumentException("The capsule must be upright.");
            Pipe.Begin(request);
            Pipe.Put((one + other) * 0.5f);
            Pipe.Put(radius);
            Pipe.Put(Math.Abs(other.y - one.y) / 2);
        }

        static int AskAmong(int layerMask, QueryTriggerInteraction triggers)
        {
            foreach (Collider collider in Synced)
            {
                bool wanted = !collider.isTrigger || triggers == QueryTriggerInteraction.Collide;
                if (wanted && collider != null && (layerMask & 1 << collider.gameObject.layer) != 0)
                    Pipe.Put(collider.Id);
            }
            return Pipe.Ask();
        }

        static Collider NextCollider()
        {
            int id = (int)Pipe.Next(), index = 0;
            while (Synced[index].Id != id) index++;
            return Synced[index];
        }

        static long PairOf(Collider a, Collider b) => (long)Math.Min(a.Id, b.Id) << 32 | (uint)Math.Max(a.Id, b.Id);
    }
}
