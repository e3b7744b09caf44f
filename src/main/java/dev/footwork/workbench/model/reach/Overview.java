package dev.footwork.workbench.model.reach;

import dev.footwork.camera.Aim;
import dev.footwork.camera.CameraKind;
import dev.footwork.workbench.model.play.Pilot;
import dev.footwork.workbench.model.view.LevelTools;

/** Lifts the camera while the reach is painted, and brings it back down unless the user has chosen another. */
public final class Overview {
    private static final double PITCH = 40;
    private static final double ZOOM = 5;

    private final Pilot pilot;
    private Aim before;

    private Overview(Pilot pilot) {
        this.pilot = pilot;
        before = pilot.aim();
    }

    public static void follow(LevelTools tools, Pilot pilot) {
        Overview overview = new Overview(pilot);
        tools.toolProperty().map(LevelTools.Tool.REACH::equals).subscribe((was, inHand) -> overview.lift(inHand));
    }

    private void lift(boolean up) {
        Aim aim = pilot.aim();
        boolean locked = pilot.lockedProperty().get();
        if (up) {
            before = aim;
            pilot.restore(new Aim(CameraKind.ORBIT, aim.yaw(), PITCH, ZOOM), locked);
        } else if (aim.kind() == CameraKind.ORBIT) {
            pilot.restore(before, locked);
        }
    }
}
