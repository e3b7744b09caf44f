using System;
using System.Collections.Generic;

namespace Footwork.Core
{
    /// <summary>The water along a body's axis. Volumes that touch, or nearly do, are one body of water.</summary>
    sealed class WaterColumn
    {
        /// <summary>Water closes a gap of this many metres between two volumes.</summary>
        const double Seam = 0.1;

        /// <summary>In metres over the feet, like every height here.</summary>
        double bottom, height;

        public double Surface { get; private set; }

        /// <summary>Finds the water that the body is in, and follows it over seams for its height each way.</summary>
        public void Find(List<Volume> waters, Vec3 feet, double bodyHeight)
        {
            height = bodyHeight;
            double least = 0, greatest = height;
            while (Gather(waters, feet, least, greatest))
            {
                double lower = Math.Max(-height, bottom - Seam), higher = Math.Min(2 * height, Surface + Seam);
                if (lower >= least && higher <= greatest) return;
                least = Math.Min(least, lower);
                greatest = Math.Max(greatest, higher);
            }
        }

        /// <summary>The share of the body that would be under water if it were so many metres higher.</summary>
        public double Submerged(double rise) => Math.Max(0, Overlap(bottom, Surface, rise, rise + height)) / height;

        /// <summary>Joins the volumes that reach between two heights, and returns whether there are any.</summary>
        bool Gather(List<Volume> waters, Vec3 feet, double least, double greatest)
        {
            double besideFrom = bottom = double.PositiveInfinity, besideTo = Surface = double.NegativeInfinity;
            bool inSeam = false;
            foreach (Volume volume in waters)
            {
                volume.Cut(feet, 0, out double from, out double to);
                if (Overlap(from, to, least, greatest) > 0) Include(from, to);
                if (to > from) continue;
                volume.Cut(feet, Seam, out from, out to);
                if (Overlap(from, to, least, greatest) <= 0) continue;

                // One volume beside the axis is a shore. Two at the same height have a seam between them.
                inSeam |= Overlap(from, to, besideFrom, besideTo) > Seam;
                besideFrom = Math.Min(besideFrom, from);
                besideTo = Math.Max(besideTo, to);
            }
            if (inSeam) Include(besideFrom, besideTo);
            return Surface > bottom;
        }

        void Include(double from, double to)
        {
            bottom = Math.Min(bottom, from);
            Surface = Math.Max(Surface, to);
        }

        static double Overlap(double from, double to, double least, double greatest) =>
            Math.Min(to, greatest) - Math.Max(from, least);
    }
}
