using System.Collections.Generic;

namespace Footwork.Core
{
    /// <summary>What a character has to reckon with in this tick, beyond still and plain ground.</summary>
    sealed class Surroundings
    {
        public readonly List<Ladder> Ladders = new List<Ladder>();
        public readonly List<Volume> Waters = new List<Volume>();
        public bool HasAnythingMoved;

        /// <summary>Whether any ground near the character is other than plain.</summary>
        public bool HasSurfaces;

        public void Clear()
        {
            Ladders.Clear();
            Waters.Clear();
            HasAnythingMoved = HasSurfaces = false;
        }
    }
}
