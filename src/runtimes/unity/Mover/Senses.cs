using System;

namespace Footwork.Core
{
    /// <summary>
    /// What moves ask about a body's surroundings. No question moves the body, and an answer is valid until the next.
    /// </summary>
    sealed class Senses
    {
        /// <summary>A pull-up passes this many metres over the top, so it does not land on the very edge.</summary>
        public const double Clearance = 0.001;

        /// <summary>A stick within 60 degrees of the way into a surface presses toward it.</summary>
        public const double PressingCosine = 0.5;

        /// <summary>A wall is within 15 degrees of upright.</summary>
        const double WallSine = 0.26;

        /// <summary>A pull-up ends with the body's axis this share of its radius past the edge.</summary>
        const double Inset = 0.25;

        readonly Hull hull;
        readonly Body trial = new Body();
        readonly Ledge ledge = new Ledge();

        public Senses(Hull hull)
        {
            this.hull = hull;
        }

        /// <summary>Finds a wall within a gap. In a corner it is the one that the direction points at most.</summary>
        public bool FindWall(Body body, Vec3 direction, double gap, out Contact best)
        {
            best = new Contact { Separation = double.PositiveInfinity };
            foreach (Contact contact in hull.Beside(body, gap))
            {
                if (IsWall(contact) && contact.Separation <= gap) best = MoreAimedAt(best, contact, direction);
            }
            return best.Separation <= gap;
        }

        /// <summary>Whether a direction presses toward a wall that is at most a gap away.</summary>
        public bool PressesWall(Body body, Vec3 direction, double gap) =>
            FindObstacleAhead(body, direction, gap, out Contact obstacle) && IsWall(obstacle);

        public bool IsNearAnything(Body body, double gap) => !hull.IsClearBy(body, gap);

        /// <summary>Gives a ducked body its full height back, if there is room for that.</summary>
        public void StandUpIfThereIsRoom(Body body)
        {
            if (body.DuckDepth > 0 && HasRoomToStand(body)) hull.Duck(body, 0);
        }

        /// <summary>The standing capsule is exactly what the ducked one sweeps on its way up.</summary>
        public bool HasRoomToStand(Body body)
        {
            trial.CopyFrom(body);
            return hull.Advance(trial, Vec3.Up * Math.Min(body.DuckDepth, hull.StandingAxis)) == Sweeper.Miss;
        }

        /// <summary>
        /// Finds a top to stand on, at most a reach over the feet, behind an obstacle within a gap; or returns null.
        /// The body is tried along the path of the pull-up: up, in, and down. So whatever its shape, there is room.
        /// </summary>
        public Ledge FindLedge(Body body, Vec3 direction, double gap, double reach)
        {
            if (!FindObstacleAhead(body, direction, gap, out Contact obstacle)) return null;
            if (IsStairUnderFoot(obstacle, body)) return null;
            ledge.Inward = WayInto(obstacle);
            ledge.Over = DistancePast(obstacle, body);
            trial.CopyFrom(body);
            hull.Advance(trial, Vec3.Up * (reach + Clearance));
            return FindsTop(body, trial.Feet) ? ledge : null;
        }

        /// <summary>The surface that a direction presses toward most, and that is no floor or ceiling.</summary>
        bool FindObstacleAhead(Body body, Vec3 direction, double gap, out Contact best)
        {
            best = new Contact { Separation = double.PositiveInfinity };
            foreach (Contact contact in hull.Beside(body, gap))
            {
                bool isSteep = !hull.IsWalkable(contact.Normal) && !AirMove.IsCeiling(contact.Normal);
                bool isAhead = WayInto(contact).Dot(direction) >= PressingCosine;
                if (isSteep && isAhead && contact.Separation <= gap) best = MoreAimedAt(best, contact, direction);
            }
            return best.Separation <= gap;
        }

        /// <summary>The top of a leaning or bevelled wall starts further in, so it gets a second try.</summary>
        bool FindsTop(Body body, Vec3 lifted)
        {
            if (!ComesDownOnSomething(body, lifted)) return false;
            bool onTop = hull.Hit.IsOnFace && hull.IsWalkable(hull.Hit.Normal);
            if (!onTop && DistancePast(hull.Hit, body) > ledge.Over)
            {
                ledge.Over = DistancePast(hull.Hit, body);
                if (!ComesDownOnSomething(body, lifted)) return false;
            }
            ledge.Rise = trial.Feet.Y - body.Feet.Y + Clearance;
            ledge.Platform = hull.Hit.Platform;
            return hull.IsWalkable(hull.Hit.Normal) && !hull.Hit.GivesNoFooting;
        }

        bool ComesDownOnSomething(Body body, Vec3 lifted)
        {
            trial.Feet = lifted;
            return hull.Advance(trial, ledge.Inward * ledge.Over) == Sweeper.Miss
                && hull.Advance(trial, Vec3.Up * (body.Feet.Y - lifted.Y)) != Sweeper.Miss;
        }

        /// <summary>A body that comes down on stairs brushes a step with its round foot, and will land.</summary>
        bool IsStairUnderFoot(Contact obstacle, Body body) =>
            obstacle.Point.Y - body.Feet.Y < hull.Radius - hull.Sweeper.Touch
            && hull.FindGroundUnderAxis(body, hull.StepHeight + hull.Radius, out _);

        double DistancePast(Contact edge, Body body) =>
            (edge.Point - body.Feet).Dot(ledge.Inward) + Inset * hull.Radius;

        bool IsWall(Contact contact) => Math.Abs(contact.Normal.Y) < WallSine && !hull.IsWalkable(contact.Normal);

        /// <summary>Between two that face the same way, the gap decides.</summary>
        static Contact MoreAimedAt(Contact best, Contact next, Vec3 direction) =>
            next.Normal.Dot(direction) + next.Separation < best.Normal.Dot(direction) + best.Separation ? next : best;

        static Vec3 WayInto(Contact contact) => -contact.Normal.Level.Unit;

        /// <summary>Where a pull-up leads.</summary>
        public sealed class Ledge
        {
            /// <summary>Level, and of unit length.</summary>
            public Vec3 Inward;

            /// <summary>Metres up, the clearance included, and then metres in.</summary>
            public double Rise, Over;

            /// <summary>The moving solid that the top belongs to, or null.</summary>
            public Solid Platform;
        }
    }
}
