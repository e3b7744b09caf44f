package dev.footwork.workbench.viewport.shot;

import dev.footwork.motor.settings.Settings;
import dev.footwork.motor.settings.groups.BodySettings;
import dev.footwork.replay.Channel;
import dev.footwork.replay.Moment;
import dev.footwork.replay.Trace;
import java.util.Optional;
import org.joml.Vector3d;

/**
 * One side, at the moment that a view shows.
 *
 * @param before its run as it was before the latest change of settings
 */
public record Actor(Trace trace, double time, Settings settings, Optional<Trace> before) {

    public Moment now() {
        return trace.at(time);
    }

    /** The top of the head, when the legs are straight. */
    public Vector3d crown() {
        Moment now = now();
        return now.feet().fma(settings.get(BodySettings.HEIGHT) - now.get(Channel.DUCK_DEPTH), now.up());
    }
}
