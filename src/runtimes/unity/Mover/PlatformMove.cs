using System;
using System.Collections.Generic;

namespace Footwork.Core
{
    /// <summary>Lets platforms carry a body or push it. They have moved already, so the body has to catch up.</summary>
    sealed class PlatformMove
    {
        const int MaxSlides = 4;
        const int MaxPushes = 12;

        /// <summary>
        /// A way out this many times longer than the overlap is deep would shoot the body out like a pip.
        /// </summary>
        const double LongestSqueeze = 8;

        readonly Hull hull;
        readonly GroundMove groundMove;
        readonly HalfSpaces planes = new HalfSpaces();
        readonly MoveReport report = new MoveReport();

        public PlatformMove(Hull hull, GroundMove groundMove)
        {
            this.hull = hull;
            this.groundMove = groundMove;
        }

        /// <summary>Takes a rider along by the centre of its lower sphere, so a tilt opens no gap under it.</summary>
        public void Carry(Body body, Solid platform)
        {
            Vec3 centre = hull.CentreOf(body), motion = platform.Carry(centre) - centre;
            body.Foothold = body.Solid == platform ? platform.Carry(body.Foothold) : body.Foothold + motion;
            body.Velocity = body.Velocity.TurnedLeft(platform.Turn);
            body.GroundNormal = body.GroundNormal.TurnedLeft(platform.Turn);
            body.ContactNormal = body.ContactNormal.TurnedLeft(platform.Turn);
            Ignore(platform, body);
            Slide(body, motion);
            Ignore(null, body);
        }

        /// <summary>Gets the body out of whatever has moved into it, and returns whether there was room.</summary>
        public bool GiveWay(Body body)
        {
            if (!hull.FindOverlap(hull.Touching(body), out Contact pusher)) return true;
            bool lowers = AirMove.IsCeiling(pusher.Normal);
            if (lowers && !body.IsGrounded) body.Vertical = Math.Min(body.Vertical, 0);
            else if (body.IsGrounded && !lowers && !hull.IsWalkable(pusher.Normal))
            {
                // A walker is walked out of the way, so that it goes up steps and down slopes as it would by itself.
                Vec3 level = pusher.Normal.Level;
                groundMove.Stride(body, level * (-pusher.Separation / level.LengthSquared), report);
            }
            return SqueezeOut(body);
        }

        /// <summary>
        /// Makes a motion as far as walls allow. They never lift the body. Returns whether it met ground.
        /// </summary>
        public bool Slide(Body body, Vec3 motion)
        {
            bool metGround = false;
            planes.Clear();
            for (int i = 0; i < MaxSlides; i++)
            {
                double share = hull.Advance(body, motion);
                if (share == Sweeper.Miss) break;
                Vec3 normal = hull.Hit.Normal;
                metGround |= hull.IsWalkable(normal);
                planes.Add(hull.IsWalkable(normal) ? normal : normal.Level);
                motion = planes.Project(motion * (1 - share));
            }
            return metGround;
        }

        /// <summary>Leaves every overlap by the shortest way. Each push is swept, so none passes a thin wall.</summary>
        bool SqueezeOut(Body body)
        {
            for (int i = 0; i < MaxPushes; i++)
            {
                List<Contact> contacts = hull.Touching(body);
                if (!hull.FindOverlap(contacts, out Contact deepest)) return true;
                if (!planes.FindWayOut(contacts, out Vec3 push)) return false;
                if (push.Length > LongestSqueeze * -deepest.Separation) return false;
                hull.Advance(body, push);
            }
            return false;
        }

        void Ignore(Solid platform, Body body)
        {
            hull.Space.Ignored = platform;
            hull.Sweeper.Forget(body.Feet);
        }
    }
}
