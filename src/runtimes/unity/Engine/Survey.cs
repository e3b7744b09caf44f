using System;
using System.Collections.Generic;
using UnityEngine;

namespace Footwork.Core
{
    /// <summary>Looks around a character before each tick, for what has moved, surfaces, ladders and water.</summary>
    sealed class Survey
    {
        /// <summary>Colliders are noticed this far from the capsule's middle, beyond its height, in metres.</summary>
        const double Margin = 2;

        /// <summary>There is room for this many neighbours from the start, and more is made when it runs out.</summary>
        const int Expected = 64;

        public readonly Surroundings Near = new Surroundings();

        readonly ISpace space;
        readonly CollisionFilter filter;
        readonly Dictionary<Collider, Neighbour> known = new Dictionary<Collider, Neighbour>(Expected);
        readonly List<Neighbour> followed = new List<Neighbour>(Expected);
        readonly List<Neighbour> stacks = new List<Neighbour>(Expected);
        readonly Stack<Neighbour> spare = new Stack<Neighbour>(Expected);
        Collider[] found = new Collider[Expected];
        int number;

        public Survey(ISpace space, CollisionFilter filter)
        {
            this.space = space;
            this.filter = filter;
            while (spare.Count < Expected) spare.Push(new Neighbour());
        }

        /// <summary>Null for a collider that the latest survey did not find.</summary>
        public Solid SolidOf(Collider collider) =>
            known.TryGetValue(collider, out Neighbour neighbour) ? neighbour : null;

        public Surface SurfaceOf(Collider collider) =>
            known.TryGetValue(collider, out Neighbour neighbour) ? neighbour.Surface : Surface.Plain;

        public void Take(State state, Vec3 feet, double height, double seconds)
        {
            number++;
            Near.Clear();
            stacks.Clear();
            int count = FindAround(feet + Vec3.Up * (height / 2), height + Margin);
            for (int i = 0; i < count; i++)
            {
                if (found[i].isTrigger) NoteVolume(found[i]);
                else if (filter.Blocks(found[i])) Follow(NeighbourOf(found[i]), seconds);
            }
            foreach (Neighbour stack in stacks) NoteLadder(stack);
            KeepFollowing(state.Ride.Carrier as Neighbour, seconds);
            KeepFollowing(state.Body.Solid as Neighbour, seconds);
            DropTheRest();
        }

        int FindAround(Vec3 centre, double radius)
        {
            while (true)
            {
                int count = Physics.OverlapSphereNonAlloc(
                    centre.ToUnity(), (float)radius, found, Physics.AllLayers, QueryTriggerInteraction.Collide);
                if (count < found.Length) return count;
                found = new Collider[2 * count];
            }
        }

        Neighbour NeighbourOf(Collider collider)
        {
            if (known.TryGetValue(collider, out Neighbour neighbour)) return neighbour;
            neighbour = spare.Count > 0 ? spare.Pop() : new Neighbour();
            neighbour.Collider = collider;
            neighbour.IsLadderFitted = false;
            neighbour.Reset(neighbour.Pose());
            known.Add(collider, neighbour);
            followed.Add(neighbour);
            return neighbour;
        }

        /// <summary>A collider that has been destroyed stands still from then on.</summary>
        void Follow(Neighbour neighbour, double seconds)
        {
            neighbour.LastSeen = number;
            if (neighbour.Collider == null) neighbour.Stop();
            else neighbour.Follow(neighbour.Pose(), seconds);
            neighbour.Surface = neighbour.Collider == null ? Surface.Plain : FootworkSurface.Of(neighbour.Collider);
            Near.HasAnythingMoved |= neighbour.HasMoved;
            Near.HasSurfaces |= !neighbour.Surface.IsPlain;
        }

        /// <summary>A locked rider can be far above its platform.</summary>
        void KeepFollowing(Neighbour neighbour, double seconds)
        {
            if (neighbour != null && neighbour.LastSeen != number) Follow(neighbour, seconds);
        }

        void NoteVolume(Collider trigger)
        {
            var box = trigger as BoxCollider;
            if (box == null || !box.TryGetComponent(out FootworkVolume marker) || !marker.enabled) return;
            Vector3 size = Vector3.Scale(box.size, box.transform.lossyScale);
            var volume = new Volume(
                Mirror.FrameOf(box.transform.TransformPoint(box.center), box.transform.rotation),
                new Vec3(Math.Abs(size.x), Math.Abs(size.y), Math.Abs(size.z)) / 2);
            if (marker.kind == FootworkVolume.Kind.Water) Near.Waters.Add(volume);
            else AddToStacks(NeighbourOf(box), volume);
        }

        /// <summary>Volumes that are stacked in a line make one ladder, which the first of them holds.</summary>
        void AddToStacks(Neighbour piece, Volume volume)
        {
            piece.LastSeen = number;
            piece.Stack = volume;
            for (int i = stacks.Count - 1; i >= 0; i--)
            {
                Volume? joined = stacks[i].Stack.StackedWith(piece.Stack);
                if (joined == null) continue;
                piece = stacks[i];
                piece.Stack = joined.Value;
                stacks.RemoveAt(i);
            }
            stacks.Add(piece);
        }

        /// <summary>
        /// Finding a ladder's wall takes many rays, so that is done only when the ladder has changed.
        /// </summary>
        void NoteLadder(Neighbour neighbour)
        {
            if (!neighbour.IsLadderFitted || !neighbour.Ladder.Volume.IsExactly(neighbour.Stack))
                neighbour.Ladder.Fit(neighbour.Stack, space);
            neighbour.IsLadderFitted = true;
            Near.Ladders.Add(neighbour.Ladder);
        }

        void DropTheRest()
        {
            for (int i = followed.Count - 1; i >= 0; i--)
            {
                if (followed[i].LastSeen == number) continue;
                known.Remove(followed[i].Collider);
                spare.Push(followed[i]);
                followed.RemoveAt(i);
            }
        }
    }
}
