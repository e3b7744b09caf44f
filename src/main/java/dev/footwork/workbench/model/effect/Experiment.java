package dev.footwork.workbench.model.effect;

import dev.footwork.level.Level;
import dev.footwork.motor.settings.Settings;
import dev.footwork.replay.Duet;
import dev.footwork.replay.Side;
import dev.footwork.replay.Sides;
import dev.footwork.replay.Take;
import dev.footwork.replay.Trace;
import java.util.List;
import java.util.function.UnaryOperator;

/** Plays a take again with one setting nudged on the edited sides, to see what that changes. */
record Experiment(Sides<Settings> settings, List<Side> edited, Level level, Take take, Duet.Lead lead) {
    /** The take as it is, and one nudged playing of it at a time. */
    static final int DUETS_HELD = 2;

    Effect effectOf(Nudges nudges) {
        Sides<Trace> shown = Duet.play(settings, level, take, lead);
        List<Difference> small = differences(shown, nudges.small());
        return small.isEmpty() ? Effect.of(differences(shown, nudges.large()), true) : Effect.of(small, false);
    }

    private List<Difference> differences(Sides<Trace> shown, List<UnaryOperator<Settings>> nudges) {
        return nudges.stream()
                .map(this::nudged)
                .filter(changed -> !changed.equals(settings))
                .map(changed -> Duet.play(changed, level, take, lead))
                .flatMap(traces -> edited.stream().map(side -> Difference.between(shown.get(side), traces.get(side))))
                .flatMap(List::stream)
                .toList();
    }

    private Sides<Settings> nudged(UnaryOperator<Settings> nudge) {
        return Sides.of(side -> edited.contains(side) ? nudge.apply(settings.get(side)) : settings.get(side));
    }
}
