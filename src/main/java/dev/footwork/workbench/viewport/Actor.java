package dev.footwork.workbench.viewport;

import dev.footwork.motor.settings.Settings;
import dev.footwork.replay.Moment;
import dev.footwork.replay.Side;
import dev.footwork.replay.Trace;
import dev.footwork.workbench.model.Models;
import dev.footwork.workbench.model.Player;
import java.util.Optional;

/**
 * One side, at the moment that a view shows.
 *
 * @param before its run as it was before the latest change of settings
 */
record Actor(Trace trace, double time, Settings settings, Optional<Trace> before) {
    static Actor of(Side side, Models models) {
        Player player = models.player();
        return new Actor(
                player.tracesProperty().get().get(side),
                models.charts().timeOf(side),
                player.settings().get(side),
                player.before(side));
    }

    Moment now() {
        return trace.at(time);
    }
}
