namespace Footwork.Core
{
    /// <summary>A rule that turns the stick into velocity. It has a form for each kind of integration.</summary>
    abstract class WalkModel
    {
        protected readonly Preset Preset;

        protected WalkModel(Preset preset)
        {
            Preset = preset;
        }

        /// <summary>Whether the rule itself says what happens on steep ground.</summary>
        public virtual bool HandlesSteepGround => false;

        /// <summary>Whether a change of slope in a stepped tick keeps the level velocity, and not the speed.</summary>
        public virtual bool KeepsLevelVelocity => false;

        /// <summary>Whether a stepped flight that rises by its mean velocity also crosses by it.</summary>
        public virtual bool FliesByMeanVelocity => false;

        /// <summary>Changes the velocity once, for a whole tick, as an engine's script does.</summary>
        public virtual void Step(Stride stride, double seconds) => Integrate(stride, seconds);

        /// <summary>Changes the velocity and sets the travel as the rule would with infinitely short ticks.</summary>
        public abstract void Integrate(Stride stride, double seconds);
    }
}
