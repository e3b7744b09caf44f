namespace Footwork.Core
{
    /// <summary>What really holds a character. Slide is ground that is too steep to stand on.</summary>
    public enum Support { Ground, Slide, Air, Ladder, Water }

    /// <summary>The part of a character's state that the mover reads and writes.</summary>
    sealed class Body
    {
        /// <summary>The capsule's lowest point, skin included.</summary>
        public Vec3 Feet;

        /// <summary>In m/s, relative to any carrier or belt. On the ground it lies along the ground.</summary>
        public Vec3 Velocity;

        /// <summary>Of the surface underfoot. In the air it is up.</summary>
        public Vec3 GroundNormal = Vec3.Up;

        /// <summary>Where the ground pushes on the foot. On an edge it leans away from the ground's normal.</summary>
        public Vec3 ContactNormal = Vec3.Up;

        /// <summary>The last point of walkable ground, from which the height of a step is measured.</summary>
        public Vec3 Foothold;
        public Support Support;

        /// <summary>Metres by which the top of the capsule is lowered. Hull.Duck sets it.</summary>
        public double DuckDepth;

        /// <summary>Of the ground underfoot; plain, in the air.</summary>
        public Surface Surface = Surface.Plain;

        /// <summary>The velocity at which a belt carries the body. It lasts until the body is handed over.</summary>
        public Vec3 Belt;

        /// <summary>The pad that set the velocity, while the body is on it or rising from it; else plain.</summary>
        public Surface Pad = Surface.Plain;

        /// <summary>The ground underfoot, or null.</summary>
        public Solid Solid;

        /// <summary>The same, if it has ever moved.</summary>
        public Solid Platform => Solid != null && Solid.IsPlatform ? Solid : null;

        public bool IsGrounded => Support == Support.Ground;
        public bool IsOnBelt => Belt.LengthSquared > 0;

        public bool IsOnEdge => !ContactNormal.IsExactly(GroundNormal);

        public double Vertical
        {
            get => Velocity.Y;
            set => Velocity = Velocity.WithY(value);
        }

        public void CopyFrom(Body other)
        {
            Feet = other.Feet;
            Velocity = other.Velocity;
            GroundNormal = other.GroundNormal;
            ContactNormal = other.ContactNormal;
            Foothold = other.Foothold;
            Support = other.Support;
            DuckDepth = other.DuckDepth;
            Solid = other.Solid;
            Surface = other.Surface;
            Belt = other.Belt;
            Pad = other.Pad;
        }

        /// <summary>Turns the velocity along the ground, keeping its heading as seen from above.</summary>
        public void LayVelocityOnGround(double speed) => Velocity = Velocity.Lift(GroundNormal).Unit * speed;

        /// <summary>Ends a ride on a belt, and keeps the true velocity.</summary>
        public void LetGoOfBelt()
        {
            Velocity += Belt;
            Belt = Vec3.Zero;
        }

        public void LeaveGround(Support support = Support.Air)
        {
            Support = support;
            Solid = null;
            Surface = Surface.Plain;
            GroundNormal = Vec3.Up;
        }
    }
}
