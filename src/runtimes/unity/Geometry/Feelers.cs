using System.Collections.Generic;

namespace Footwork.Core
{
    /// <summary>
    /// Finds the walls and edges that are near a capsule. An engine's overlap tells only one way out of each collider,
    /// and a whole level may be one collider. So this casts all round, and then straight at whatever it has met.
    /// </summary>
    sealed class Feelers
    {
        /// <summary>Some cast is then within 30 degrees of any wall.</summary>
        const int Count = 6;

        /// <summary>Each cast at an edge takes about three quarters off the distance to its nearest point.</summary>
        const int MaxAims = 4;

        /// <summary>A cast whose cosine to the hit's normal is over this was straight at it.</summary>
        const double Straight = 1 - 1e-5;

        readonly ISpace space;
        readonly Sweeper sweeper;
        readonly List<Contact> found = new List<Contact>(Count);

        public Feelers(ISpace space, Sweeper sweeper)
        {
            this.space = space;
            this.sweeper = sweeper;
        }

        /// <summary>Each surface beside the capsule within a gap, in metres. It is valid until the next call.</summary>
        public List<Contact> Beside(Capsule capsule, double gap)
        {
            found.Clear();
            if (space.IsClear(capsule.Shrunk(-gap))) return found;
            double reach = gap + capsule.Radius;
            for (int i = 0; i < Count; i++)
            {
                if (!sweeper.CastThin(capsule, Vec3.AtYaw(360.0 * i / Count), reach, out Contact met)) continue;
                if (met.IsOnFace && (met.Separation > gap || HasFound(met))) continue;
                if (FindNearest(capsule, reach, ref met) && met.Separation <= gap && !HasFound(met)) found.Add(met);
            }
            return found;
        }

        bool FindNearest(Capsule capsule, double reach, ref Contact contact)
        {
            for (int i = 0; i < MaxAims; i++)
            {
                Vec3 way = contact.IsOnFace ? -contact.Normal : -capsule.WayFrom(contact.Point).Unit;
                if (!sweeper.CastThin(capsule, way, reach, out contact)) return false;
                if (-contact.Normal.Dot(way) > Straight) return true;
            }
            Vec3 outward = capsule.WayFrom(contact.Point);
            contact.Normal = outward.Unit;
            contact.Separation = outward.Length - capsule.Radius;
            return true;
        }

        bool HasFound(Contact contact)
        {
            foreach (Contact known in found)
            {
                if (known.Normal.Dot(contact.Normal) > Straight) return true;
            }
            return false;
        }
    }
}
