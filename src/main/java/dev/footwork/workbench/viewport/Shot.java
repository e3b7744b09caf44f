package dev.footwork.workbench.viewport;

import dev.footwork.camera.CameraPose;
import dev.footwork.motor.settings.Settings;
import dev.footwork.replay.Moment;
import dev.footwork.replay.Trace;
import dev.footwork.workbench.model.Ruler;
import java.util.Optional;

/**
 * Everything that one picture of a view depends on. While it stays equal, nothing is drawn again.
 *
 * @param showFuture whether the trail goes on past the moment shown, as it can in Review
 */
record Shot(
        Trace trace,
        double time,
        Settings settings,
        CameraPose camera,
        boolean showFuture,
        boolean showOverlay,
        Optional<Ruler> ruler) {
    Moment now() {
        return trace.at(time);
    }
}
