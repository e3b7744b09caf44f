namespace Footwork.Core
{
    /// <summary>What a solid's ground does to whoever stands on it.</summary>
    struct Surface
    {
        public static readonly Surface Plain = new Surface(1, 1, Vec3.Zero, Vec3.Zero);

        /// <summary>Multiplies the ground's acceleration and braking. 0.1 is ice.</summary>
        public readonly double Traction;

        /// <summary>Multiplies the top speed, as mud does.</summary>
        public readonly double SpeedFactor;

        /// <summary>The velocity at which it carries, in metres a second.</summary>
        public readonly Vec3 Belt;

        /// <summary>The velocity that it gives whoever lands or steps on it, or zero.</summary>
        public readonly Vec3 Launch;

        public Surface(double traction, double speedFactor, Vec3 belt, Vec3 launch)
        {
            Traction = traction;
            SpeedFactor = speedFactor;
            Belt = belt;
            Launch = launch;
        }

        public bool IsPlain => IsLike(Plain);

        public bool Launches => Launch.LengthSquared > 0;

        public bool IsLike(Surface other) =>
            Traction == other.Traction
            && SpeedFactor == other.SpeedFactor
            && Belt.IsExactly(other.Belt)
            && Launch.IsExactly(other.Launch);
    }
}
