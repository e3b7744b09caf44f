namespace Footwork.Core
{
    /// <summary>What ducking remembers. How much lower the body is, is the body's own matter.</summary>
    sealed class DuckState
    {
        public bool Ducked, Sliding;

        /// <summary>Whether the feet are down and the button is held. A slide can start only as that begins.</summary>
        public bool Planted;

        /// <summary>How fast this slide loses speed on level ground, in metres a second squared.</summary>
        public double Braking;

        public void Reset() => Ducked = Sliding = Planted = false;
    }
}
