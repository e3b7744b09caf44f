package dev.footwork.workbench;

import dev.footwork.input.DrivingKey;
import dev.footwork.workbench.model.Pilot;
import java.util.Map;
import javafx.scene.Scene;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;

/** Sends the driving keys to the pilot, whichever control has the focus, unless it is a text field. */
final class DrivingKeys {
    private static final Map<KeyCode, DrivingKey> BINDINGS = Map.of(
            KeyCode.W, DrivingKey.FORWARD,
            KeyCode.S, DrivingKey.BACK,
            KeyCode.A, DrivingKey.LEFT,
            KeyCode.D, DrivingKey.RIGHT,
            KeyCode.SPACE, DrivingKey.JUMP,
            KeyCode.SHIFT, DrivingKey.SPRINT);

    private DrivingKeys() {}

    static void install(Scene scene, Pilot pilot) {
        scene.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            DrivingKey key = BINDINGS.get(event.getCode());
            if (key != null && !isTyping(scene) && !event.isShortcutDown() && !event.isAltDown()) {
                pilot.press(key);
                event.consume();
            }
        });
        scene.addEventFilter(KeyEvent.KEY_RELEASED, event -> {
            DrivingKey key = BINDINGS.get(event.getCode());
            if (key != null) {
                pilot.release(key);
            }
        });
        scene.focusOwnerProperty().addListener((property, old, owner) -> {
            if (isTyping(scene)) {
                pilot.releaseAll();
            }
        });
    }

    private static boolean isTyping(Scene scene) {
        return scene.getFocusOwner() instanceof TextInputControl;
    }
}
