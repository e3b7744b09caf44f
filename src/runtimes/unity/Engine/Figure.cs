using UnityEngine;

namespace Footwork.Core
{
    /// <summary>
    /// Shows a character between its two latest ticks. It moves the object, and turns and dips the model, which keeps
    /// the offset and the rotation that it was given in the editor.
    /// </summary>
    sealed class Figure
    {
        readonly Transform root;
        Moment earlier, later;
        Vector3 shown, shownLocally;
        Transform model;
        Vector3 modelOffset;
        Quaternion modelRotation;

        public Figure(Transform root)
        {
            this.root = root;
        }

        /// <summary>
        /// Whether the game has put the object somewhere else. A rider that has been made a child of its platform has
        /// only been carried. Equals is exact, where == would overlook a small move.
        /// </summary>
        public bool WasMoved(bool rides) =>
            !root.position.Equals(shown) && !(rides && root.localPosition.Equals(shownLocally));

        /// <summary>Takes in a tick.</summary>
        public void Add(State state)
        {
            earlier = later;
            later = new Moment { Feet = state.Body.Feet, Facing = state.Facing, BodyOffset = state.BodyOffset };
        }

        /// <summary>Takes in a state that the character did not travel to.</summary>
        public void CutTo(State state)
        {
            Add(state);
            earlier = later;
        }

        /// <summary>The share is 0 for the earlier tick, and 1 for the later.</summary>
        public void Show(double share, Transform visible)
        {
            root.position = earlier.Feet.Lerp(later.Feet, share).ToUnity();
            shown = root.position;
            shownLocally = root.localPosition;
            if (visible == null) return;
            if (visible != model) Adopt(visible);
            double turn = Scalars.WrapDegrees(later.Facing - earlier.Facing);
            Quaternion facing = Mirror.RotationAt(earlier.Facing + turn * share);
            model.rotation = facing * modelRotation;
            float height = (float)Scalars.Lerp(earlier.BodyOffset, later.BodyOffset, share);
            if (model != root) model.position = shown + facing * modelOffset + Vector3.up * height;
        }

        void Adopt(Transform visible)
        {
            Quaternion toRoot = Quaternion.Inverse(root.rotation);
            model = visible;
            modelOffset = toRoot * (model.position - root.position);
            modelRotation = toRoot * model.rotation;
        }

        struct Moment
        {
            public Vec3 Feet;
            public double Facing, BodyOffset;
        }
    }
}
