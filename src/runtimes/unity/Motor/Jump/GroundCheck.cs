namespace Footwork.Core
{
    /// <summary>Tells the jump and walk rules whether they are on the ground, which need not be the truth.</summary>
    sealed class GroundCheck
    {
        readonly Preset.GroundSettings settings;
        readonly Hull hull;
        readonly bool overlaps, sticks;

        public GroundCheck(Preset preset, Hull hull)
        {
            settings = preset.ground;
            this.hull = hull;
            overlaps = settings.probe == "overlap";
            sticks = overlaps && !preset.IsSprung;
        }

        /// <summary>Samples once a tick, as engines' scripts do. An overlap's answer comes one tick late.</summary>
        public void SampleStepped(State state)
        {
            bool previous = state.GroundSample;
            state.GroundSample = state.Support != Support.Air || ReachesGround(state.Body);
            Tell(state, overlaps ? previous : state.GroundSample);
        }

        /// <summary>
        /// Samples with no lag. Reach can keep a walker on the ground over a bump, but cannot end a jump or a fall
        /// early: how early would depend on the tick rate.
        /// </summary>
        public void SampleExact(State state)
        {
            state.GroundSample = state.Support != Support.Air
                || (state.SensesGround && state.Phase != Phase.Rise && ReachesGround(state.Body));
            Tell(state, state.GroundSample);
        }

        /// <summary>While the check reports ground under a falling body, the fall goes at the stick speed.</summary>
        public void Stick(State state)
        {
            if (sticks && state.SensesGround && state.Support == Support.Air && state.Body.Vertical <= 0)
                state.Body.Vertical = -settings.stickSpeed;
        }

        bool ReachesGround(Body body) => overlaps
            ? hull.OverlapsBelow(body, settings.probeRadius, settings.probeReach)
            : settings.probe == "cast" && hull.HasSurfaceBelow(body, settings.probeReach);

        static void Tell(State state, bool ground)
        {
            if (ground && !state.SensesGround) state.Jump.SinceLanding = 0;
            state.SensesGround = ground;
        }
    }
}
