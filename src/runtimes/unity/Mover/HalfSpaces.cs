using System;
using System.Collections.Generic;

namespace Footwork.Core
{
    /// <summary>
    /// A small set of constraints normal . x >= least, and the nearest vector that meets them all. Sliding along a
    /// wall, following a crease, stopping in a corner and getting out of an overlap are all this problem.
    /// </summary>
    sealed class HalfSpaces
    {
        /// <summary>Planes count as parallel below this sine of the angle between them.</summary>
        public const double Parallel = 1e-3;

        /// <summary>
        /// A constraint that is broken by less than this is met, so no plane is turned against itself.
        /// </summary>
        const double Tolerance = 1e-9;

        readonly List<Vec3> normals = new List<Vec3>(16);
        readonly List<double> leasts = new List<double>(16);
        Vec3 wanted, answer;
        double tolerance;

        public void Clear()
        {
            normals.Clear();
            leasts.Clear();
        }

        /// <summary>Adds a constraint, unless the normal, which may have any length, has no direction.</summary>
        public void Add(Vec3 normal, double least = 0)
        {
            double length = normal.Length;
            if (length <= Parallel) return;
            normals.Add(normal / length);
            leasts.Add(least / length);
        }

        /// <summary>The nearest vector that meets every constraint, or zero if none does.</summary>
        public Vec3 Project(Vec3 vector) => Solve(vector) ? answer : Vec3.Zero;

        /// <summary>Takes contacts as the constraints, and finds the shortest push that ends their overlaps.</summary>
        public bool FindWayOut(List<Contact> contacts, out Vec3 push)
        {
            Clear();
            foreach (Contact contact in contacts) Add(contact.Normal, -contact.Separation);
            bool found = Solve(Vec3.Zero);
            push = answer;
            return found;
        }

        /// <summary>If the answer so far breaks the next constraint, the new answer lies on that one's plane.</summary>
        bool Solve(Vec3 vector)
        {
            answer = wanted = vector;
            tolerance = Tolerance * (1 + vector.Length);
            for (int i = 0; i < normals.Count; i++)
            {
                if (Shortfall(i, answer) > tolerance && !SolveOnPlane(i)) return false;
            }
            return true;
        }

        bool SolveOnPlane(int plane)
        {
            answer = NearestOn(plane);
            for (int i = 0; i < plane; i++)
            {
                if (Shortfall(i, answer) > tolerance && !SolveOnCrease(plane, i)) return false;
            }
            return true;
        }

        bool SolveOnCrease(int first, int second)
        {
            Vec3 crease = normals[first].Cross(normals[second]);
            double sine = crease.Length;
            if (sine < Parallel) return normals[first].Dot(normals[second]) > 0;
            crease /= sine;
            answer = NearestOn(first);
            answer += crease.Cross(normals[first]) * (Shortfall(second, answer) / sine);
            double from = double.NegativeInfinity, to = double.PositiveInfinity;
            for (int i = 0; i < second; i++)
            {
                double rate = normals[i].Dot(crease), shortfall = Shortfall(i, answer);
                if (rate > Parallel) from = Math.Max(from, shortfall / rate);
                else if (rate < -Parallel) to = Math.Min(to, shortfall / rate);
                else if (shortfall > tolerance + Parallel * answer.Length) return false;
            }
            answer += crease * Math.Max(from, Math.Min(to, 0));
            return from <= to + tolerance;
        }

        Vec3 NearestOn(int plane) => wanted + normals[plane] * Shortfall(plane, wanted);

        double Shortfall(int plane, Vec3 vector) => leasts[plane] - normals[plane].Dot(vector);
    }
}
