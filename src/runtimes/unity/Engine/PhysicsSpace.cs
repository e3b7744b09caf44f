using System;
using System.Collections.Generic;
using UnityEngine;

namespace Footwork.Core
{
    /// <summary>Answers the motor's questions from Unity's physics.</summary>
    sealed class PhysicsSpace : ISpace, IDisposable
    {
        const QueryTriggerInteraction NoTriggers = QueryTriggerInteraction.Ignore;

        /// <summary>A buffer starts with room for this many colliders, and doubles whenever a query fills it.</summary>
        const int Expected = 16;

        /// <summary>A hit's normal that is this near to its face's, as a cosine, is the face's.</summary>
        const double OnFace = 1 - 1e-4;

        /// <summary>The ray that looks for that face starts this far off the hit, in metres.</summary>
        const float FaceRayStart = 0.05f;

        /// <summary>Ground within this many metres over or under a point is flush with it.</summary>
        const double Flush = 0.005;

        /// <summary>The capsule that measures overlaps has to be in the scene, so it stands out of the way.</summary>
        static readonly Vector3 Parking = new Vector3(0, -20000, 0);

        readonly CollisionFilter filter;
        readonly Survey survey;
        readonly CapsuleCollider gauge;
        readonly List<Contact> overlaps = new List<Contact>(Expected);
        RaycastHit[] hits = new RaycastHit[Expected];
        Collider[] touched = new Collider[Expected];

        public PhysicsSpace(Collider own)
        {
            filter = new CollisionFilter(own);
            survey = new Survey(this, filter);
            var holder = new GameObject("Footwork's gauge") { hideFlags = HideFlags.HideInHierarchy };
            UnityEngine.Object.DontDestroyOnLoad(holder);
            holder.transform.position = Parking;
            gauge = holder.AddComponent<CapsuleCollider>();
        }

        public Surroundings Near => survey.Near;
        public Solid Ignored { get; set; }

        public void Dispose()
        {
            if (gauge != null) UnityEngine.Object.Destroy(gauge.gameObject);
        }

        /// <summary>To be called before each tick. Unity's queries do not see a moved transform until a sync.</summary>
        public void LookAround(State state, Vec3 feet, double height, int groundLayers, double seconds)
        {
            Physics.SyncTransforms();
            filter.Refresh(groundLayers);
            survey.Take(state, feet, height, seconds);
        }

        public bool Cast(Capsule capsule, Vec3 direction, double distance, out Contact hit, out bool startedInside)
        {
            int count;
            do
            {
                count = Physics.CapsuleCastNonAlloc(capsule.Base.ToUnity(), capsule.Top.ToUnity(),
                    (float)capsule.Radius, direction.ToUnity(), hits, (float)distance, filter.Layers, NoTriggers);
            } while (Grow(ref hits, count));
            int nearest = Nearest(count, out startedInside);
            hit = nearest < 0 ? default(Contact) : Sharpened(hits[nearest], capsule, direction);
            return nearest >= 0;
        }

        public bool Raycast(Vec3 origin, Vec3 reach, out Contact hit)
        {
            hit = default(Contact);
            if (reach.LengthSquared <= Vec3.NegligibleSquared) return false;
            int nearest = Nearest(CastRay(origin, reach), out _);
            if (nearest < 0) return false;
            hit = ContactWith(hits[nearest].collider, hits[nearest].point.ToMotor(), hits[nearest].normal);
            hit.IsOnFace = true;
            return true;
        }

        public bool FindSurface(Vec3 point, out Surface surface)
        {
            surface = Surface.Plain;
            bool found = false;
            int count = CastRay(point + Vec3.Up * Flush, Vec3.Down * (2 * Flush));
            for (int i = 0; i < count && surface.IsPlain; i++)
            {
                if (!filter.Blocks(hits[i].collider) || !filter.GivesFooting(hits[i].collider)) continue;
                surface = survey.SurfaceOf(hits[i].collider);
                found = true;
            }
            return found;
        }

        public List<Contact> Overlap(Capsule capsule)
        {
            overlaps.Clear();
            int count = FindTouched(capsule);
            for (int i = 0; i < count; i++)
            {
                if (Blocks(touched[i])) AddWayOut(capsule, touched[i]);
            }
            return overlaps;
        }

        public bool IsClear(Capsule capsule)
        {
            int count = FindTouched(capsule);
            for (int i = 0; i < count; i++)
            {
                if (Blocks(touched[i])) return false;
            }
            return true;
        }

        int CastRay(Vec3 origin, Vec3 reach)
        {
            int count;
            do
            {
                count = Physics.RaycastNonAlloc(
                    origin.ToUnity(), reach.Unit.ToUnity(), hits, (float)reach.Length, filter.Layers, NoTriggers);
            } while (Grow(ref hits, count));
            return count;
        }

        int FindTouched(Capsule capsule)
        {
            int count;
            do
            {
                count = Physics.OverlapCapsuleNonAlloc(capsule.Base.ToUnity(), capsule.Top.ToUnity(),
                    (float)capsule.Radius, touched, filter.Layers, NoTriggers);
            } while (Grow(ref touched, count));
            return count;
        }

        /// <summary>Hits come in no order. One at no distance is of a collider that the cast began in.</summary>
        int Nearest(int count, out bool startedInside)
        {
            int nearest = -1;
            startedInside = false;
            for (int i = 0; i < count; i++)
            {
                if (!Blocks(hits[i].collider)) continue;
                if (hits[i].distance <= 0) startedInside = true;
                else if (nearest < 0 || hits[i].distance < hits[nearest].distance) nearest = i;
            }
            return nearest;
        }

        /// <summary>A cast is solved by iteration, but a ray is exact, so a ray measures any flat face again.</summary>
        Contact Sharpened(RaycastHit hit, Capsule capsule, Vec3 direction)
        {
            Contact contact = ContactWith(hit.collider, hit.point.ToMotor(), hit.normal);
            contact.Separation = -hit.distance * contact.Normal.Dot(direction);
            var ray = new Ray(hit.point + hit.normal * FaceRayStart, -hit.normal);
            if (!hit.collider.Raycast(ray, out RaycastHit face, 2 * FaceRayStart)) return contact;
            Vec3 point = face.point.ToMotor(), normal = face.normal.ToMotor().Unit;
            if (normal.Dot(contact.Normal) < OnFace || normal.Dot(direction) >= 0) return contact;
            contact.Point = point;
            contact.Normal = normal;
            contact.Separation = capsule.GapTo(point, normal);
            contact.IsOnFace = true;
            return contact;
        }

        void AddWayOut(Capsule capsule, Collider other)
        {
            gauge.radius = (float)capsule.Radius;
            gauge.height = (float)(capsule.Axis + 2 * capsule.Radius);
            Vector3 centre = capsule.Base.Lerp(capsule.Top, 0.5).ToUnity();
            Neighbour.Locate(other, out Vector3 position, out Quaternion rotation);
            bool isIn = Physics.ComputePenetration(
                gauge, centre, Quaternion.identity, other, position, rotation, out Vector3 way, out float depth);
            if (!isIn) return;
            Vec3 normal = way.ToMotor();
            Contact contact = ContactWith(other, capsule.CentreFacing(normal) - normal * (capsule.Radius - depth), way);
            contact.Separation = -depth;
            overlaps.Add(contact);
        }

        Contact ContactWith(Collider collider, Vec3 point, Vector3 normal) => new Contact
        {
            Point = point,
            Normal = normal.ToMotor().Unit,
            GivesNoFooting = !filter.GivesFooting(collider),
            Solid = survey.SolidOf(collider),
        };

        bool Blocks(Collider collider) =>
            filter.Blocks(collider) && (Ignored == null || survey.SolidOf(collider) != Ignored);

        /// <summary>A full buffer may have dropped the nearest collider, so the query has to be made again.</summary>
        static bool Grow<T>(ref T[] buffer, int count)
        {
            if (count < buffer.Length) return false;
            buffer = new T[2 * count];
            return true;
        }
    }
}
