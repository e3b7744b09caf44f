using System;

namespace Footwork.Core
{
    /// <summary>
    /// Something to collide with. Once it has been seen to move it is a platform. The engine has already moved it to
    /// where it is at the end of the tick that is being played.
    /// </summary>
    class Solid
    {
        Frame before, now;
        double seconds;

        public bool IsPlatform { get; private set; }

        /// <summary>In this tick.</summary>
        public bool HasMoved { get; private set; }

        /// <summary>Degrees that it has turned to the left in this tick.</summary>
        public double Turn { get; private set; }

        /// <summary>Starts afresh, as something that stands still.</summary>
        public void Reset(Frame pose)
        {
            now = pose;
            IsPlatform = false;
            Follow(pose, 1);
        }

        /// <summary>To be called once a tick.</summary>
        public void Follow(Frame pose, double tickSeconds)
        {
            before = now;
            now = pose;
            seconds = tickSeconds;
            HasMoved = !now.IsExactly(before);
            IsPlatform |= HasMoved;
            Turn = HasMoved ? TurnAboutUp() : 0;
        }

        public void Stop() => Follow(now, seconds);

        /// <summary>Takes a point along, from the start of the tick to its end.</summary>
        public Vec3 Carry(Vec3 point) => now.ToWorld(before.ToLocal(point));

        public Vec3 CarryBack(Vec3 point) => before.ToWorld(now.ToLocal(point));

        /// <summary>The mean of a step on and a step back is along the tangent, where one step is a chord.</summary>
        public Vec3 VelocityAt(Vec3 point) => (Carry(point) - CarryBack(point)) / (2 * seconds);

        double TurnAboutUp()
        {
            Vec3 x = now.DirectionToWorld(before.DirectionToLocal(new Vec3(1, 0, 0)));
            Vec3 z = now.DirectionToWorld(before.DirectionToLocal(new Vec3(0, 0, 1)));
            return Math.Atan2(z.X - x.Z, x.X + z.Z) / Scalars.Radians;
        }
    }
}
