using System;

namespace Footwork
{
    using Core;

    /// <summary>A preset's JSON, field for field. The fields are in the other half of this class.</summary>
    [Serializable]
    public sealed partial class Preset
    {
        public bool Crouches => jump.model == "crouch";
        public bool IsSprung => Crouches || legs.model == "spring";
        public bool IsExact => timing.integration == "exact";

        /// <summary>Reads a preset's text. A key that it leaves out keeps its default.</summary>
        /// <exception cref="FormatException">Says in a sentence what is wrong with the text.</exception>
        public static Preset Parse(string json)
        {
            var preset = new Preset();
            var reader = new PresetReader(json);
            preset.ReadFrom(reader);
            reader.RefuseTheRest();
            return preset;
        }

        /// <summary>A game may fill in the fields by itself, and a model that it misspells must not pass.</summary>
        internal void CheckChoices() => ReadFrom(new PresetReader("{}"));
    }
}
