using System.Collections.Generic;

namespace Footwork.Core
{
    /// <summary>
    /// Works out what holds a body where it stands, after pushing it out of anything that it overlaps.
    /// </summary>
    sealed class GroundFinder
    {
        const int MaxPushes = 8;

        /// <summary>A contact whose normal rises by less than this sine is a wall, and holds nothing up.</summary>
        const double Bearing = 5e-3;

        /// <summary>In metres a second.</summary>
        const double RestingSpeed = 0.05;

        /// <summary>In metres. A platform that stands less proud than this is flush with the floor.</summary>
        const double LeastLip = 0.005;

        /// <summary>Within this many metres of a seam, rounding may give a contact with the wrong solid.</summary>
        const double Seam = 0.02;

        readonly Hull hull;
        readonly TreadFinder treads;
        readonly HalfSpaces planes = new HalfSpaces();

        public GroundFinder(Hull hull, TreadFinder treads)
        {
            this.hull = hull;
            this.treads = treads;
        }

        /// <summary>
        /// Stands the body on what it touches. If that is not ground, it leaves the support alone. A gap, in metres,
        /// asks for walkable ground to be nearer than what counts as touching.
        /// </summary>
        public bool StandOnContact(Body body, double gap = double.PositiveInfinity)
        {
            List<Contact> contacts = Separate(body);
            if (!FindMostLevel(contacts, out Contact lowest)) return false;
            if (!hull.IsWalkable(lowest.Normal)) return contacts.Count > 1 && StandInWedge(body, contacts, lowest);
            if (lowest.Separation > gap) return false;
            if (contacts.Count == 1) body.Feet += Vec3.Down * (lowest.Separation / lowest.Normal.Y);

            // On the edge of a step the character walks along the tread, not around the edge.
            Vec3 face = hull.FaceNormalAt(lowest);
            Stand(body, lowest, face.Y > lowest.Normal.Y ? face : lowest.Normal);
            body.ContactNormal = lowest.Normal;
            return true;
        }

        /// <summary>
        /// Stands the body on a step's edge that it touches too steeply to rest on. That counts as level.
        /// </summary>
        public bool StandOnEdge(Body body, Contact edge)
        {
            if (!treads.Find(body, edge, out Contact tread)) return false;
            Stand(body, tread, Vec3.Up);
            return true;
        }

        /// <summary>A body with no ground slides if something steep is under it, and otherwise is in the air.</summary>
        public void SlideOrFall(Body body)
        {
            body.LeaveGround();
            if (!FindMostLevel(hull.Touching(body), out Contact lowest) || hull.IsWalkable(lowest.Normal)) return;
            body.Support = Support.Slide;
            body.GroundNormal = lowest.Normal;
        }

        /// <summary>Reads the surface under a grounded body again. On an edge it keeps the one that it has.</summary>
        public void RenewSurface(Body body)
        {
            if (!hull.Space.Near.HasSurfaces) body.Surface = Surface.Plain;
            else if (FindSurfaceUnderFoot(body, body.Foothold, out Surface surface)) body.Surface = surface;
        }

        /// <summary>Pushes the body out of any overlap by the shortest way, and returns what it then touches.</summary>
        public List<Contact> Separate(Body body)
        {
            List<Contact> contacts = hull.Touching(body);
            for (int i = 0; i < MaxPushes && hull.FindOverlap(contacts, out _); i++)
            {
                if (!planes.FindWayOut(contacts, out Vec3 push)) break;
                body.Feet += push;
                contacts = hull.Touching(body);
            }
            return contacts;
        }

        /// <summary>Steep faces are ground when their joint reaction to gravity is as level as ground's.</summary>
        bool StandInWedge(Body body, List<Contact> contacts, Contact lowest)
        {
            planes.Clear();
            foreach (Contact contact in contacts)
            {
                if (!contact.GivesNoFooting) planes.Add(contact.Normal);
            }
            Vec3 reaction = (planes.Project(Vec3.Down) + Vec3.Up).Unit;
            if (!hull.IsWalkable(reaction)) return false;
            Stand(body, lowest, reaction);
            return true;
        }

        static bool FindMostLevel(List<Contact> contacts, out Contact best)
        {
            best = default(Contact);
            foreach (Contact contact in contacts)
            {
                if (contact.Normal.Y > best.Normal.Y && !contact.GivesNoFooting) best = contact;
            }
            return best.Normal.Y > Bearing;
        }

        void Stand(Body body, Contact contact, Vec3 normal)
        {
            body.Support = Support.Ground;
            Contact carrier = CarrierAt(body, contact);
            body.Solid = carrier.Solid;
            body.Foothold = contact.Point;
            body.GroundNormal = body.ContactNormal = normal;
            body.Surface = hull.Space.Near.HasSurfaces ? SurfaceAt(body, carrier) : Surface.Plain;
        }

        Surface SurfaceAt(Body body, Contact contact)
        {
            if (!FindSurfaceUnderFoot(body, contact.Point, out Surface surface))
                hull.Space.FindSurface(contact.Point - contact.Normal.Level.Unit * Hull.EdgeDepth, out surface);
            return surface;
        }

        /// <summary>Looks where the foot would rest on a face, if that is at a point that it touches.</summary>
        bool FindSurfaceUnderFoot(Body body, Vec3 touched, out Surface surface)
        {
            Vec3 sole = body.Feet + (Vec3.Up - body.GroundNormal) * hull.Radius;
            surface = Surface.Plain;
            return (sole - touched).Length < Seam && hull.Space.FindSurface(sole, out surface);
        }

        /// <summary>
        /// A round foot can rest on the lip of a low platform while the character stands over the floor beside it. At
        /// rest it belongs to that floor, so the platform slides out from under it, or further under, and never drags
        /// it along.
        /// </summary>
        Contact CarrierAt(Body body, Contact contact) =>
            contact.Platform != null
            && body.Velocity.Level.Length < RestingSpeed
            && hull.FindGroundUnderAxis(body, hull.StepHeight, out Contact beneath)
            && contact.Point.Y - beneath.Point.Y > LeastLip
                ? beneath
                : contact;
    }
}
