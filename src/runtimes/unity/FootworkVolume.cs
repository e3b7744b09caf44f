using UnityEngine;

namespace Footwork
{
    /// <summary>Marks the trigger BoxCollider of this object as a ladder or as water.</summary>
    [RequireComponent(typeof(BoxCollider))]
    public sealed class FootworkVolume : MonoBehaviour
    {
        public enum Kind { Ladder, Water }

        public Kind kind;

        /// <summary>Unity calls this when the component is added in the editor.</summary>
        void Reset() => GetComponent<BoxCollider>().isTrigger = true;

        void Start()
        {
            if (!GetComponent<BoxCollider>().isTrigger)
                Debug.LogWarning($"Footwork takes {name} for a solid. Tick Is Trigger on its BoxCollider.", this);
        }
    }
}
