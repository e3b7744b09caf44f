using System;
using System.Collections.Generic;

namespace Footwork.Core
{
    /// <summary>
    /// A body's capsule in a space: it sweeps the body, lists what it touches, and tells floors from walls.
    /// </summary>
    sealed class Hull
    {
        /// <summary>How far behind an edge the face on top of it is looked for, in metres.</summary>
        public const double EdgeDepth = 0.002;

        /// <summary>Lets a slope of exactly the limit pass, whatever rounding did to its normal.</summary>
        const double CosineTolerance = 1e-5;

        public readonly ISpace Space;
        public readonly Sweeper Sweeper;

        /// <summary>In metres. The radius is that of the capsule with its skin.</summary>
        public readonly double Radius, StepHeight, SnapDistance;

        /// <summary>Rise over run at the slope limit.</summary>
        public readonly double SteepestGrade;
        public readonly double WalkableCosine;

        /// <summary>From the lower sphere's centre to the upper one's, when the body is not ducked.</summary>
        public readonly double StandingAxis;

        readonly Feelers feelers;

        public Hull(Preset.BodySettings body, ISpace space)
        {
            Space = space;
            Sweeper = new Sweeper(space);
            feelers = new Feelers(space, Sweeper);
            Radius = body.radius + body.skin;
            StepHeight = body.stepHeight;
            SnapDistance = body.snapDistance;
            SteepestGrade = Math.Tan(body.slopeLimit * Scalars.Radians);
            WalkableCosine = Math.Cos(body.slopeLimit * Scalars.Radians) - CosineTolerance;
            StandingAxis = Math.Max(0, body.height - 2 * body.radius);
        }

        /// <summary>What stopped the latest advance.</summary>
        public Contact Hit => Sweeper.Hit;

        public bool IsWalkable(Vec3 normal) => normal.Y >= WalkableCosine;

        /// <summary>Of the lower sphere.</summary>
        public Vec3 CentreOf(Body body) => body.Feet + Vec3.Up * Radius;

        /// <summary>Lowers the top of the capsule by so many metres.</summary>
        public void Duck(Body body, double depth)
        {
            body.DuckDepth = depth;
            Sweeper.Forget(body.Feet);
        }

        /// <summary>Moves the body as far along a motion as it can go. Returns that share, or Sweeper.Miss.</summary>
        public double Advance(Body body, Vec3 motion)
        {
            double share = Sweeper.Sweep(CapsuleOf(body), motion);
            body.Feet += motion * Math.Min(1, share);
            return share;
        }

        /// <summary>Whether the capsule, swept down, meets a surface within a reach.</summary>
        public bool HasSurfaceBelow(Body body, double reach) =>
            Sweeper.Sweep(CapsuleOf(body), Vec3.Down * (reach + Sweeper.Touch)) != Sweeper.Miss;

        /// <summary>Whether a sphere whose lowest point is a reach under the feet touches anything.</summary>
        public bool OverlapsBelow(Body body, double radius, double reach) =>
            !Space.IsClear(new Capsule(body.Feet + Vec3.Up * (radius - reach), radius, 0));

        /// <summary>The list is valid until the next call.</summary>
        public List<Contact> Touching(Body body) => Sweeper.Touching(CapsuleOf(body));

        /// <summary>The walls and edges within a gap, in metres. The list is valid until the next call.</summary>
        public List<Contact> Beside(Body body, double gap) => feelers.Beside(CapsuleOf(body), gap);

        /// <summary>Whether nothing at all is within a gap of the body.</summary>
        public bool IsClearBy(Body body, double gap) => Space.IsClear(CapsuleOf(body).Shrunk(-gap));

        /// <summary>Finds the deepest of these contacts, and returns whether it is more than a touch.</summary>
        public bool FindOverlap(List<Contact> contacts, out Contact deepest)
        {
            deepest = default(Contact);
            foreach (Contact contact in contacts)
            {
                if (contact.Separation < deepest.Separation) deepest = contact;
            }
            return deepest.Separation < -Sweeper.Touch;
        }

        /// <summary>
        /// The normal of the face that a contact is on, or of the face on top of the edge that it is on.
        /// </summary>
        public Vec3 FaceNormalAt(Contact contact)
        {
            if (contact.IsOnFace) return contact.Normal;
            Vec3 above = contact.Point - contact.Normal.Level.Unit * EdgeDepth + Vec3.Up * (Radius / 4);
            return Space.Raycast(above, Vec3.Down * (Radius / 2), out Contact face) ? face.Normal : contact.Normal;
        }

        /// <summary>
        /// Finds walkable ground straight under the lower sphere's centre, at most a gap from carrying the body.
        /// </summary>
        public bool FindGroundUnderAxis(Body body, double gap, out Contact ground) =>
            Space.Raycast(CentreOf(body), Vec3.Down * (gap + Radius * (1 + SteepestGrade)), out ground)
            && IsWalkable(ground.Normal)
            && CentreOf(body).Y - ground.Point.Y - Radius / ground.Normal.Y <= gap;

        Capsule CapsuleOf(Body body) =>
            new Capsule(CentreOf(body), Radius, Math.Max(0, StandingAxis - body.DuckDepth));
    }
}
