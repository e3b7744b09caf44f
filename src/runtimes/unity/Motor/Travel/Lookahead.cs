using System;

namespace Footwork.Core
{
    /// <summary>
    /// Finds the moment inside a span at which a move's surroundings change: a wall comes within reach, a roof ends, or
    /// the ground bends. Near ice, mud, a belt or a pad it also finds where the surface changes. No formula gives that
    /// moment in a level of any shape. So the span is rehearsed on a trial of the character, and halved until the
    /// moment is known.
    /// </summary>
    sealed class Lookahead
    {
        /// <summary>
        /// In seconds. Each halving costs a move through the engine's physics, so this is 20 times coarser than the
        /// workbench's. At the speed of a dash it is 4 mm.
        /// </summary>
        const double Precision = 2e-4;

        /// <summary>Ice keeps an error in speed for seconds, so the edge of a surface is found more finely.</summary>
        const double SurfacePrecision = 2e-5;

        /// <summary>
        /// A belt can keep turning a walker back at its edge, so that there is no last crossing to find. After so many,
        /// the rest of a tick is played in short spans. The workbench can afford more and shorter ones.
        /// </summary>
        const int MaxCrossings = 2;

        /// <summary>The share of a tick that such a span lasts.</summary>
        const double TreadingShare = 1.0 / 16;

        /// <summary>A long span is looked at every so many metres, or a fast body could pass a ledge unseen.</summary>
        const double LookSpacing = 0.25;
        const int MaxLooks = 16;

        /// <summary>Rough ground changes all the time. After so many cuts, the rest of a tick is not watched.</summary>
        const int MaxCuts = 8;

        /// <summary>Ground whose normal has turned by less than this, in radians, is the same ground.</summary>
        const double SameGround = 1e-3;

        readonly MotorParts parts;
        readonly Moves moves;

        /// <summary>Takes a trial so many seconds on, and changes nothing else.</summary>
        readonly Action<State, double> rehearse;
        readonly State trial = new State();
        int cuts, crossings;

        /// <summary>Whether the latest change that was seen was one of surface.</summary>
        bool crossed;

        public Lookahead(MotorParts parts, Moves moves, Action<State, double> rehearse)
        {
            this.parts = parts;
            this.moves = moves;
            this.rehearse = rehearse;
        }

        bool AreMovesWatching => moves.AreWatching && cuts < MaxCuts;

        public void StartTick() => cuts = crossings = 0;

        /// <summary>Seconds until just after the first change, or all of them if there is none.</summary>
        public double UntilChange(State state, double seconds)
        {
            Body body = state.Body;
            if (crossings == MaxCrossings && body.IsGrounded)
                return Math.Min(seconds, TreadingShare * parts.Report.Seconds);
            if (!AreMovesWatching && !(parts.Mover.Hull.Space.Near.HasSurfaces && body.IsGrounded)) return seconds;
            int looks = (int)Math.Min(MaxLooks, 1 + (body.Velocity.Length + body.Belt.Length) * seconds / LookSpacing);
            for (int look = 1; look <= looks; look++)
            {
                double time = look == looks ? seconds : seconds * look / looks;
                if (!HasChangedAfter(state, time)) continue;
                double moment = Narrow(state, seconds * (look - 1) / looks, time);
                if (crossed) crossings++;
                else cuts++;
                return moment;
            }
            return seconds;
        }

        double Narrow(State state, double before, double after)
        {
            while (after - before > (crossed ? SurfacePrecision : Precision))
            {
                double middle = (before + after) / 2;
                if (HasChangedAfter(state, middle)) after = middle;
                else before = middle;
            }
            return after;
        }

        bool HasChangedAfter(State state, double seconds)
        {
            trial.BecomeTrialOf(state);
            rehearse(trial, seconds);
            bool crosses = state.Grounded && !trial.Body.Surface.IsLike(state.Body.Surface);
            bool changed = crosses || (AreMovesWatching && ConcernsMoves(state.Body));
            if (changed) crossed = crosses;
            return changed;
        }

        bool ConcernsMoves(Body body)
        {
            bool sameGround = trial.Grounded && (trial.Body.GroundNormal - body.GroundNormal).Length <= SameGround;
            return (body.IsGrounded && !sameGround) || moves.WouldReact(trial);
        }
    }
}
