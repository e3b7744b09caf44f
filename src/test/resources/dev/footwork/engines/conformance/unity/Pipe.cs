using System;
using System.IO;

namespace UnityEngine
{
    /// <summary>Talks to PhysxServer.java, with no garbage. A message is a count and then so many floats.</summary>
    static class Pipe
    {
        /// <summary>In the order of PhysxServer.Request.</summary>
        public enum Request { Box, Convex, Mesh, Capsule, Pose, Sweep, Ray, Overlap, Penetration }

        const int MostFloats = 1 << 16;

        static readonly Stream Replies = Console.OpenStandardInput(), Requests = Console.OpenStandardOutput();
        static readonly float[] Floats = new float[MostFloats];
        static readonly byte[] Bytes = new byte[sizeof(float) * MostFloats];
        static int written, start, read;

        /// <summary>Requests that have no reply wait for the next that has.</summary>
        public static void Begin(Request request)
        {
            start = written++;
            Put((int)request);
        }

        public static void Put(float value)
        {
            Floats[written++] = value;
            Floats[start] = written - start - 1;
        }

        public static void Put(Vector3 vector)
        {
            Put(vector.x);
            Put(vector.y);
            Put(vector.z);
        }

        public static void Put(Vector3 position, Quaternion rotation)
        {
            Put(position);
            Put(new Vector3(rotation.x, rotation.y, rotation.z));
            Put(rotation.w);
        }

        /// <summary>Sends all that waits, and returns how many floats came back.</summary>
        public static int Ask()
        {
            Buffer.BlockCopy(Floats, 0, Bytes, 0, sizeof(float) * written);
            Requests.Write(Bytes, 0, sizeof(float) * written);
            int have = 0;
            while (have < sizeof(float) || have < sizeof(float) * (1 + BitConverter.ToSingle(Bytes, 0)))
            {
                int got = Replies.Read(Bytes, have, Bytes.Length - have);
                if (got == 0) throw new EndOfStreamException();
                have += got;
            }
            Buffer.BlockCopy(Bytes, 0, Floats, 0, have);
            written = read = 0;
            return (int)Next();
        }

        public static float Next() => Floats[read++];

        public static Vector3 NextVector() => new Vector3(Next(), Next(), Next());
    }
}
