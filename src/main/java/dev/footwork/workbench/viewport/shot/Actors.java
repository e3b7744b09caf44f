package dev.footwork.workbench.viewport.shot;

import dev.footwork.lab.MetricGroup;
import dev.footwork.replay.Side;
import dev.footwork.workbench.model.measure.Measurements;
import dev.footwork.workbench.model.play.Player;
import dev.footwork.workbench.model.presets.PresetEditor;
import dev.footwork.workbench.model.view.ChartModel;
import java.util.Optional;

/** Says where each side is at the time cursor, and how far its preset can jump. */
public final class Actors {
    private final Player player;
    private final ChartModel charts;
    private final PresetEditor presets;
    private final Measurements measurements;

    public Actors(Player player, ChartModel charts, PresetEditor presets, Measurements measurements) {
        this.player = player;
        this.charts = charts;
        this.presets = presets;
        this.measurements = measurements;
    }

    Actor of(Side side) {
        return new Actor(
                player.tracesProperty().get().get(side),
                charts.timeOf(side),
                player.settings().get(side),
                player.before(side));
    }

    Optional<Shot.GamePath> gamePath() {
        return charts.gameProperty().getValue().map(trace -> new Shot.GamePath(trace, player.time()));
    }

    Shot.Judge judgeOf(Side side) {
        return new Shot.Judge(
                presets.settings().get(side),
                measurements.resultsProperty(MetricGroup.REACH).get().get(side));
    }

    /** Live play has no future to draw yet. */
    Shot.Marks knownPath() {
        return player.isLive() ? Shot.Marks.PAST : Shot.Marks.PAST_AND_FUTURE;
    }
}
