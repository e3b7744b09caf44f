using System;

namespace Footwork.Core
{
    /// <summary>The few operations on numbers and angles that System.Math lacks.</summary>
    static class Scalars
    {
        /// <summary>In one degree.</summary>
        public const double Radians = Math.PI / 180;

        public static double Clamp(double value, double least, double most) => Math.Max(least, Math.Min(most, value));

        public static double Lerp(double from, double to, double share) => from + (to - from) * share;

        /// <summary>A cosine that rounding has taken past 1 still has an angle, in radians.</summary>
        public static double AngleOf(double cosine) => Math.Acos(Clamp(cosine, -1, 1));

        /// <summary>Between -180 and 180. A half turn keeps its sign, which decides the way of an about-face.</summary>
        public static double WrapDegrees(double degrees) => Math.IEEERemainder(degrees, 360);

        /// <summary>How many equal steps, each of about the given length, fill a time.</summary>
        public static int StepsIn(double seconds, double step) => Math.Max(1, (int)(seconds / step + 0.5));
    }
}
