using System;
using System.Collections.Generic;

namespace Footwork.Core
{
    /// <summary>
    /// Sweeps a capsule through a space, and finds what it touches. An engine's cast is blind to whatever the capsule
    /// starts in, and a body at rest touches its floor. So every cast here is of a slightly thinner capsule, and the
    /// plane that it meets tells where the real one stands.
    /// </summary>
    sealed class Sweeper
    {
        /// <summary>What a sweep returns when it meets nothing.</summary>
        public const double Miss = double.PositiveInfinity;

        /// <summary>Distances under this are the engine's rounding, in metres.</summary>
        const double SlopAtOrigin = 1e-4;

        /// <summary>The engine rounds a coordinate by up to this share of its size.</summary>
        const double SinglePrecision = 1.2e-7;

        /// <summary>A cast that starts in an overlap is made again, with the shrink this many times greater.</summary>
        const double ShrinkGrowth = 4;
        const int MaxCasts = 4;

        /// <summary>A cast goes on so many metres past its end, to reach what the real capsule would graze.</summary>
        const double Overreach = 0.02;

        /// <summary>A motion that heads into a surface by less than this cosine runs along it.</summary>
        const double Tangent = 1e-6;

        /// <summary>As in the workbench, a sweep that would sink less than this is not stopped, in metres.</summary>
        const double Graze = 1e-5;

        /// <summary>Two contacts are with the same surface if the cosine between their normals is over this.</summary>
        const double SameSurface = 0.98;

        /// <summary>Three surfaces are enough to hold a body still.</summary>
        const int MaxFeelers = 3;

        /// <summary>
        /// A cast is made again from so many shrinks aside. PhysX can take a capsule whose axis lies exactly in a
        /// triangle's plane to start in that triangle, however far off it is.
        /// </summary>
        static readonly Vec3 Askew = new Vec3(0.23, 0, 0.41);

        readonly ISpace space;
        readonly List<Contact> contacts = new List<Contact>();
        readonly HalfSpaces felt = new HalfSpaces();
        Vec3 contactsBase, hitBase;
        bool knowsContacts, knowsHit;

        /// <summary>The normal of the face that last stopped a sweep, while the capsule may still touch it.</summary>
        Vec3 leanedOn;

        public Sweeper(ISpace space)
        {
            this.space = space;
        }

        /// <summary>What stopped the latest sweep that was stopped.</summary>
        public Contact Hit { get; private set; }

        /// <summary>
        /// The engine's rounding where the capsule is, in metres. The cast capsule is thinner by this, which is why no
        /// seam catches a body.
        /// </summary>
        public double Slop { get; private set; } = SlopAtOrigin;

        /// <summary>A face this near counts as touching, in metres.</summary>
        public double Touch => 4 * Slop;

        /// <summary>The same for an edge, where a face's allowance would hold a walker up for too long.</summary>
        public double Arrived => Slop / 2;

        /// <summary>To be called whenever the space may have changed, with the place where the capsule is.</summary>
        public void Forget(Vec3 place)
        {
            knowsContacts = knowsHit = false;
            Slop = Math.Max(SlopAtOrigin, SinglePrecision * place.Length);
        }

        /// <summary>
        /// Returns the share of a motion that the capsule can make, or Miss if nothing is in the way.
        /// </summary>
        public double Sweep(Capsule capsule, Vec3 motion)
        {
            if (motion.LengthSquared < Vec3.NegligibleSquared) return Miss;
            double length = motion.Length;
            Vec3 direction = motion / length;
            double distance = IsLeaning(capsule, direction, out Contact hit)
                ? 0
                : FreeDistance(capsule, direction, length, out hit);
            if (distance > length || (length - distance) * -hit.Normal.Dot(direction) < Graze) return Miss;
            if (hit.IsOnFace) leanedOn = hit.Normal;
            hitBase = capsule.Base + direction * distance;
            hit.Separation = 0;
            Hit = hit;
            knowsHit = true;
            return distance / length;
        }

        /// <summary>
        /// What the capsule overlaps, and what holds it up. A wall that it only leans on may be missing. The list is
        /// valid until the next call.
        /// </summary>
        public List<Contact> Touching(Capsule capsule)
        {
            if (knowsContacts && IsSamePlace(capsule.Base, contactsBase)) return contacts;
            contacts.Clear();
            FeelForSupport(capsule);
            if (knowsHit && IsSamePlace(capsule.Base, hitBase)) Add(Hit);
            AddOverlaps(capsule);
            contactsBase = capsule.Base;
            knowsContacts = true;
            return contacts;
        }

        /// <summary>
        /// The separation that it gives is the real capsule's, where it stands, from the hit's plane.
        /// </summary>
        public bool CastThin(Capsule capsule, Vec3 direction, double distance, out Contact hit)
        {
            double shrink = Slop;
            for (int cast = 1; ; cast++, shrink *= ShrinkGrowth)
            {
                double reach = distance + Overreach + shrink;
                Vec3 aside = cast == 1 ? Vec3.Zero : Askew * shrink;
                bool met = space.Cast(capsule.Shrunk(shrink).Moved(aside), direction, reach, out hit, out bool inside);
                if (inside && cast < MaxCasts && shrink * ShrinkGrowth < capsule.Radius) continue;
                hit.Separation -= shrink + aside.Dot(hit.Normal);
                return met;
            }
        }

        /// <summary>
        /// A capsule that runs along a wall heads into it so gently that no cast ahead would reach it.
        /// </summary>
        bool IsLeaning(Capsule capsule, Vec3 direction, out Contact face)
        {
            face = default(Contact);
            if (-leanedOn.Dot(direction) < Tangent) return false;
            bool touches = CastThin(capsule, -leanedOn, 0, out face) && face.IsOnFace && face.Separation <= Arrived;
            if (!touches) leanedOn = Vec3.Zero;
            return touches && -face.Normal.Dot(direction) >= Tangent;
        }

        double FreeDistance(Capsule capsule, Vec3 direction, double length, out Contact hit)
        {
            if (!CastThin(capsule, direction, length, out hit)) return Miss;
            double distance = Math.Max(0, hit.Separation) / Math.Max(Tangent, -hit.Normal.Dot(direction));
            return distance > length || hit.IsOnFace ? distance : CloseInOnEdge(capsule, direction, distance, ref hit);
        }

        /// <summary>A cast tells of one surface, so this feels downward, and then down along what it has met.</summary>
        void FeelForSupport(Capsule capsule)
        {
            felt.Clear();
            Vec3 way = Vec3.Down;
            for (int i = 0; i < MaxFeelers && way.Y < -HalfSpaces.Parallel; i++)
            {
                if (!CastThin(capsule, way.Unit, 0, out Contact contact)) return;
                if (!contact.IsOnFace) contact = SeenHeadOn(capsule, contact);
                if (contact.Separation <= (contact.IsOnFace ? Touch : Arrived)) Add(contact);
                felt.Add(contact.Normal);
                way = felt.Project(Vec3.Down);
            }
        }

        /// <summary>An engine's way out of an overlap is rough, so a cast along it does better where one can.</summary>
        void AddOverlaps(Capsule capsule)
        {
            List<Contact> overlaps = space.Overlap(capsule.Shrunk(Touch));
            foreach (Contact overlap in overlaps)
            {
                Contact rough = overlap;
                rough.Separation -= Touch;
                Add(SeenHeadOn(capsule, rough));
            }
        }

        void Add(Contact contact)
        {
            foreach (Contact known in contacts)
            {
                if (IsSameSurface(known, contact) && known.Separation < contact.Separation + Touch) return;
            }
            contacts.Add(contact);
        }

        /// <summary>
        /// The thin capsule meets an edge further round than the real one does, and so at another angle.
        /// </summary>
        double CloseInOnEdge(Capsule capsule, Vec3 direction, double distance, ref Contact hit)
        {
            Contact rough = hit;
            rough.Separation += distance * hit.Normal.Dot(direction);
            Contact nearer = SeenHeadOn(capsule.Moved(direction * distance), rough);
            double closing = -nearer.Normal.Dot(direction);
            if (closing < Tangent) return distance;
            hit = nearer;
            return Math.Max(0, distance + nearer.Separation / closing);
        }

        /// <summary>The same surface as a cast straight at it finds it, or as it was if that finds another.</summary>
        Contact SeenHeadOn(Capsule capsule, Contact rough) =>
            CastThin(capsule, -rough.Normal, 0, out Contact seen) && IsSameSurface(seen, rough)
                && seen.Separation < rough.Separation + 2 * Touch ? seen : rough;

        static bool IsSameSurface(Contact one, Contact other) => one.Normal.Dot(other.Normal) > SameSurface;

        static bool IsSamePlace(Vec3 one, Vec3 other) => (one - other).LengthSquared < Vec3.NegligibleSquared;
    }
}
