using UnityEngine;

namespace Footwork
{
    using Core;

    /// <summary>Makes the colliders of this object ice, mud, a belt or a pad. It may be changed at any time.</summary>
    public sealed class FootworkSurface : MonoBehaviour
    {
        /// <summary>The range of the two factors, as in a level file.</summary>
        const float LeastFactor = 0.01f, GreatestFactor = 10;

        [Tooltip("Multiplies the ground's acceleration and braking. 0.1 is ice.")]
        [Range(LeastFactor, GreatestFactor)]
        public float traction = 1;

        [Tooltip("Multiplies the top speed. 0.5 is mud.")]
        [Range(LeastFactor, GreatestFactor)]
        public float speedFactor = 1;

        [Tooltip("Carries whoever stands on it, in metres a second along the world's axes")]
        public Vector3 belt;

        [Tooltip("Sets the velocity of whoever lands or steps on it, in metres a second along the world's axes")]
        public Vector3 launch;

        internal static Surface Of(Collider collider) =>
            collider.TryGetComponent(out FootworkSurface marker) && marker.enabled
                ? new Surface(
                    Factor(marker.traction), Factor(marker.speedFactor), marker.belt.ToMotor(), marker.launch.ToMotor())
                : Surface.Plain;

        static double Factor(float value) => Scalars.Clamp(value, LeastFactor, GreatestFactor);

        void Start()
        {
            if (!TryGetComponent(out Collider collider) || collider.isTrigger)
                Debug.LogWarning($"Footwork finds no ground on {name}. Give it a collider that is no trigger.", this);
        }
    }
}
