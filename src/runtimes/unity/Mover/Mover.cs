using System;

namespace Footwork.Core
{
    /// <summary>Moves a capsule through a space: sliding, stepping, snapping and finding the ground.</summary>
    sealed class Mover
    {
        public readonly Hull Hull;
        public readonly GroundFinder Ground;
        public readonly PlatformMove Platforms;
        public readonly Senses Senses;

        readonly GroundMove groundMove;
        readonly AirMove airMove;
        readonly MoveReport report = new MoveReport();

        public Mover(Preset.BodySettings shape, ISpace space)
        {
            Hull = new Hull(shape, space);
            var treads = new TreadFinder(Hull);
            Ground = new GroundFinder(Hull, treads);
            groundMove = new GroundMove(Hull, treads, Ground);
            airMove = new AirMove(Hull, Ground);
            Platforms = new PlatformMove(Hull, groundMove);
            Senses = new Senses(Hull);
        }

        /// <summary>Gets a body that has just been put somewhere out of any overlap, and finds what holds it.</summary>
        public void Place(Body body)
        {
            Hull.Sweeper.Forget(body.Feet);
            body.Foothold = body.Feet;
            if (!Ground.StandOnContact(body)) Ground.SlideOrFall(body);
        }

        /// <summary>
        /// Walks a grounded body, as seen from above, and turns its velocity along the ground that it reaches. A long
        /// walk is cut into strides, so that a fast body meets every stair as a slow one does.
        /// </summary>
        public MoveReport Walk(Body body, Vec3 travel)
        {
            report.Clear();
            int strides = Math.Max(1, (int)Math.Ceiling(travel.Level.Length / Hull.Radius));
            Vec3 step = travel.Level / strides;
            for (int i = 0; i < strides; i++)
            {
                if (body.IsGrounded) groundMove.Stride(body, step, report);
                else
                {
                    airMove.Fly(body, step, false, report);
                    Deflect(body);
                }
            }
            return report;
        }

        /// <summary>
        /// Flies a body, stopping early at a ceiling if it is rising and on ground if it is not. The velocity is left
        /// alone, since only the caller knows what it was at that moment.
        /// </summary>
        public MoveReport Fly(Body body, Vec3 travel, bool rising)
        {
            report.Clear();
            airMove.Fly(body, travel, rising, report);
            return report;
        }

        /// <summary>Takes from the body's velocity what the walls and the ceiling of the latest flight stop.</summary>
        public void Deflect(Body body)
        {
            body.Velocity = airMove.Deflect(body.Velocity);
            if (report.HitCeiling) body.Vertical = Math.Min(0, body.Vertical);
        }
    }
}
