using System;

namespace Footwork
{
    /// <summary>The surface under the feet, as a game that moves the body by itself finds it.</summary>
    public struct Ground
    {
        public static readonly Ground None = new Ground { Gap = double.PositiveInfinity };

        /// <summary>Metres that the body could go straight down.</summary>
        public double Gap;

        /// <summary>The level part of the surface's unit normal, which points downhill.</summary>
        public Vec2 Tilt;

        public double Cosine => Math.Sqrt(Math.Max(1e-12, 1 - Tilt.Dot(Tilt)));

        /// <summary>Metres gained for each level metre along a direction.</summary>
        public double Grade(Vec2 direction) => -Tilt.Dot(direction.Resized(1)) / Cosine;
    }
}
