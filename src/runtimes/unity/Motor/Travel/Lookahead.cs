using System;

namespace Footwork.Core
{
    /// <summary>
    /// Finds the moment inside a span at which a move's surroundings change: a wall comes within reach, a roof ends, or
    /// the ground bends. No formula gives that moment in a level of any shape. So the span is rehearsed on a trial of
    /// the character, and halved until the moment is known.
    /// </summary>
    sealed class Lookahead
    {
        /// <summary>
        /// In seconds. Each halving costs a move through the engine's physics, so this is 20 times coarser than the
        /// workbench's. At the speed of a dash it is 4 mm.
        /// </summary>
        const double Precision = 2e-4;

        /// <summary>A long span is looked at every so many metres, or a fast body could pass a ledge unseen.</summary>
        const double LookSpacing = 0.25;
        const int MaxLooks = 16;

        /// <summary>Rough ground changes all the time. After so many cuts, the rest of a tick is not watched.</summary>
        const int MaxCuts = 8;

        /// <summary>Ground whose normal has turned by less than this, in radians, is the same ground.</summary>
        const double SameGround = 1e-3;

        readonly Moves moves;

        /// <summary>Takes a trial so many seconds on, and changes nothing else.</summary>
        readonly Action<State, double> rehearse;
        readonly State trial = new State();
        int cuts;

        public Lookahead(Moves moves, Action<State, double> rehearse)
        {
            this.moves = moves;
            this.rehearse = rehearse;
        }

        public void StartTick() => cuts = 0;

        /// <summary>Seconds until just after the first change, or all of them if there is none.</summary>
        public double UntilChange(State state, double seconds)
        {
            if (!moves.AreWatching || cuts == MaxCuts) return seconds;
            int looks = (int)Math.Min(MaxLooks, 1 + state.Body.Velocity.Length * seconds / LookSpacing);
            for (int look = 1; look <= looks; look++)
            {
                double time = look == looks ? seconds : seconds * look / looks;
                if (!HasChangedAfter(state, time)) continue;
                cuts++;
                return Narrow(state, seconds * (look - 1) / looks, time);
            }
            return seconds;
        }

        double Narrow(State state, double before, double after)
        {
            while (after - before > Precision)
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
            bool sameGround = trial.Grounded && (trial.Body.GroundNormal - state.Body.GroundNormal).Length <= SameGround;
            return (state.Grounded && !sameGround) || moves.WouldReact(trial);
        }
    }
}
