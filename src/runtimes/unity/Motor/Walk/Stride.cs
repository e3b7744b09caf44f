namespace Footwork.Core
{
    /// <summary>One stretch of walking: what a walk model is given, and where it leaves its answer.</summary>
    sealed class Stride
    {
        /// <summary>In and out: the velocity within the plane of the normal.</summary>
        public Vec3 Velocity;

        /// <summary>Out, from Integrate: the displacement within that plane.</summary>
        public Vec3 Travel;

        /// <summary>The unit direction of the stick, laid in that plane.</summary>
        public Vec3 Direction;

        /// <summary>Of the ground. In the air it is up.</summary>
        public Vec3 Normal;
        public double StickLength, TopSpeed;

        /// <summary>Multiplies the ground's acceleration and braking. In the air it is 1.</summary>
        public double Traction;

        /// <summary>Whether the ground check reports ground.</summary>
        public bool OnGround;

        /// <summary>Whether the feet really touch a surface, and are not leaving it.</summary>
        public bool Touching;

        /// <summary>Whether that surface is too steep to stand on.</summary>
        public bool Steep;

        /// <summary>Whether a jump is on its way up.</summary>
        public bool Rising;

        /// <summary>Whether a jump leaves the ground in this stepped tick.</summary>
        public bool Leaving;

        /// <summary>In and out: the level speed that the smoothed model carries on from.</summary>
        public double SmoothedSpeed;

        /// <summary>Whether the ground check reports ground, and no jump is taking the body off it.</summary>
        public bool IsWalking => OnGround && !Rising && !Leaving;

        /// <summary>The speed that the stick asks for.</summary>
        public double WishSpeed => StickLength * TopSpeed;

        /// <summary>The velocity that the stick asks for.</summary>
        public Vec3 Wish => Direction * WishSpeed;

        /// <summary>Lets the smoothed model carry on from the speed that a move's rule has given.</summary>
        public void NoteLevelSpeed() => SmoothedSpeed = Velocity.Level.Length;
    }
}
