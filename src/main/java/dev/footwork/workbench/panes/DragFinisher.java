package dev.footwork.workbench.panes;

import javafx.event.Event;
import javafx.scene.Scene;
import javafx.scene.input.MouseEvent;
import org.jspecify.annotations.Nullable;

/**
 * Takes every drag in a scene as far as the point where the button came up. A busy window can miss the pointer's last
 * movements, and a slider, a handle or a divider would then stop short of it.
 */
public final class DragFinisher {
    private @Nullable MouseEvent lastHeld;

    private DragFinisher() {}

    public static void watch(Scene scene) {
        DragFinisher finisher = new DragFinisher();
        scene.addEventFilter(MouseEvent.MOUSE_PRESSED, event -> finisher.lastHeld = event);
        scene.addEventFilter(MouseEvent.MOUSE_DRAGGED, event -> finisher.lastHeld = event);
        scene.addEventFilter(MouseEvent.MOUSE_RELEASED, finisher::finish);
    }

    private void finish(MouseEvent release) {
        MouseEvent held = lastHeld;
        if (held != null && (held.getScreenX() != release.getScreenX() || held.getScreenY() != release.getScreenY())) {
            Event.fireEvent(release.getTarget(), dragTo(release, held));
        }
        lastHeld = null;
    }

    /** A drag to the place of the release, with the buttons as they were before it. */
    private static MouseEvent dragTo(MouseEvent release, MouseEvent held) {
        return new MouseEvent(
                MouseEvent.MOUSE_DRAGGED,
                release.getSceneX(),
                release.getSceneY(),
                release.getScreenX(),
                release.getScreenY(),
                held.getButton(),
                held.getClickCount(),
                release.isShiftDown(),
                release.isControlDown(),
                release.isAltDown(),
                release.isMetaDown(),
                held.isPrimaryButtonDown(),
                held.isMiddleButtonDown(),
                held.isSecondaryButtonDown(),
                release.isSynthesized(),
                false,
                release.isStillSincePress(),
                release.getPickResult());
    }
}
