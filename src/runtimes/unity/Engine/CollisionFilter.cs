using UnityEngine;

namespace Footwork.Core
{
    /// <summary>
    /// Tells what a character collides with: whatever its CharacterController would, but its own parts.
    /// </summary>
    sealed class CollisionFilter
    {
        const int LayerCount = 32;

        readonly Collider own;
        int groundLayers;

        public CollisionFilter(Collider own)
        {
            this.own = own;
        }

        /// <summary>The layers that the project's collision matrix pairs with the character's.</summary>
        public int Layers { get; private set; }

        /// <summary>To be called once a tick, because a game may change the layer or the matrix at any time.</summary>
        public void Refresh(int layersWithFooting)
        {
            groundLayers = layersWithFooting;
            int ownLayer = own.gameObject.layer;
            Layers = 0;
            for (int layer = 0; layer < LayerCount; layer++)
            {
                if (!Physics.GetIgnoreLayerCollision(ownLayer, layer)) Layers |= 1 << layer;
            }
        }

        public bool Blocks(Collider other) =>
            IsIn(Layers, other) && !other.transform.IsChildOf(own.transform)
                && !(own.enabled && Physics.GetIgnoreCollision(own, other));

        public bool GivesFooting(Collider other) => IsIn(groundLayers, other);

        static bool IsIn(int layers, Collider collider) => (layers & 1 << collider.gameObject.layer) != 0;
    }
}
