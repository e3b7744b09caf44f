package dev.footwork.workbench.viewport.shot;

import dev.footwork.motor.settings.Settings;
import dev.footwork.replay.Moment;
import dev.footwork.replay.Trace;
import java.util.Optional;

/**
 * One side, at the moment that a view shows.
 *
 * @param before its run as it was before the latest change of settings
 */
public record Actor(Trace trace, double time, Settings settings, Optional<Trace> before) {

    public Moment now() {
        return trace.at(time);
    }
}
