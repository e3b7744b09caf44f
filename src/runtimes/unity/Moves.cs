using System;

namespace Footwork
{
    /// <summary>
    /// Stands in for collision during a tick, with the plane that the engine found under the feet, and then takes in
    /// what the engine's own move met.
    /// </summary>
    sealed class Moves
    {
        /// <summary>
        /// In metres. A gap under the first is contact, and a move that lost less than the second was free.
        /// </summary>
        const double Touching = 0.01, Blocked = 0.001;

        /// <summary>With no ground under them, bent legs reach out at this speed while the body flies on.</summary>
        const double LegReachSpeed = 1;

        readonly Preset preset;
        readonly State state;
        readonly Walk walk;
        readonly Transitions transitions;
        bool walkable, laggedSample = true;

        public Moves(Preset preset, State state, Walk walk, Transitions transitions)
        {
            this.preset = preset;
            this.state = state;
            this.walk = walk;
            this.transitions = transitions;
        }

        /// <summary>Metres down to where the body would land.</summary>
        public double Clearance => walkable ? Math.Max(0, state.Ground.Gap) : State.Never;

        bool Touches => state.Grounded || state.Sliding;
        bool Senses => Touches || (preset.ground.probe != "contact" && state.Ground.Gap <= preset.ground.probeReach);

        public void Begin(Ground ground)
        {
            double limit = preset.body.slopeLimit * Vec2.Radians, snap = preset.body.snapDistance;
            double reach = Touching + (snap > 0 ? Math.Max(snap, state.Travel.Length * Math.Tan(limit)) : 0);
            state.Ground = ground;
            state.Travel = new Vec2();
            state.Rise = 0;
            walkable = ground.Cosine >= Math.Cos(limit) - 1e-6;
            state.Sliding = !walkable && ground.Gap < Touching && !state.IsInJumpRise;
            if (state.IsWindingUp && Clearance < Touching) state.Grounded = true;
            if (state.Grounded && Clearance > reach) transitions.WalkOff();
            if (state.Grounded || ground.Gap < 0) Climb(-ground.Gap);
        }

        /// <summary>
        /// Tells the rules whether they are on the ground. An engine-style overlap tells them a tick late.
        /// </summary>
        public void Probe()
        {
            bool ground = preset.IsExact
                ? Touches || (state.ProbeReportsGround && state.Phase != Phase.Rise && Senses)
                : preset.ground.probe == "overlap" ? laggedSample : Senses;
            laggedSample = Senses;
            if (ground && !state.ProbeReportsGround) state.SinceLanding = 0;
            state.ProbeReportsGround = ground;
        }

        /// <summary>Replaces the speed of a descent that an overlap probe takes for standing.</summary>
        public void Stick()
        {
            bool sticks = preset.ground.probe == "overlap" && !preset.IsSprung && state.ProbeReportsGround;
            if (sticks && !Touches && state.Vertical <= 0) state.Vertical = -preset.ground.stickSpeed;
        }

        public void OnLegs(Vec2 travel)
        {
            Vec2 level = walk.Level(travel);
            state.Travel += level;
            if (state.Grounded) state.Rise += state.Ground.Grade(level) * level.Length;
        }

        public void Fly(Vec2 travel, double rise, double seconds, bool lands)
        {
            double reach = rise > 0 || lands ? 0
                : Math.Min(Math.Min(state.Depth, LegReachSpeed * seconds), Clearance + rise);
            double made = lands ? -Clearance : rise - reach;
            state.Depth -= reach;
            state.Travel += travel;
            state.RiseInAir += made;
            Climb(made);
            if (lands) transitions.TouchDown(made - rise);
            else state.Phase = state.Vertical > State.Tolerance ? Phase.Rise : Phase.Fall;
        }

        /// <summary>A wall, a ceiling or a steep slope takes the velocity into it away.</summary>
        public void End(Vec2 travel, double rise, double seconds)
        {
            Vec2 lost = state.Travel - travel;
            if (lost.Length > Blocked)
            {
                double wanted = state.Travel.Dot(state.Travel);
                bool brakes = preset.walk.wallBraking && !state.Sliding && wanted > 0;
                state.Velocity =
                    travel * ((brakes ? Math.Max(0, Math.Min(1, travel.Dot(state.Travel) / wanted)) : 1) / seconds);
            }
            if (state.Sliding) state.Vertical = Math.Min(0, rise / seconds);
            if (state.Vertical > 0 && state.Rise - rise > Blocked) state.Vertical = 0;
        }

        void Climb(double metres)
        {
            state.Rise += metres;
            state.Ground.Gap += metres;
        }
    }
}
