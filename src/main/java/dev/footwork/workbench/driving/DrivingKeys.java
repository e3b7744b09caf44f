package dev.footwork.workbench.driving;

import dev.footwork.input.DrivingKey;
import dev.footwork.workbench.model.Preferences;
import dev.footwork.workbench.model.play.Pilot;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import org.jspecify.annotations.Nullable;

/** Sends the driving keys to the pilot whichever control has the focus, unless that control needs the key itself. */
public record DrivingKeys(Preferences preferences, Pilot pilot) {
    KeyCode codeOf(DrivingKey key) {
        return map().codeOf(key);
    }

    /** The actions that do anything with these presets. */
    Stream<DrivingKey> useful() {
        return DrivingKey.ALL.stream()
                .filter(key -> !(key instanceof DrivingKey.Press press)
                        || pilot.buttons().works(press.button()));
    }

    /** If another action had this key, the two exchange keys, so that no action is left without one. */
    void bind(DrivingKey key, KeyCode code) {
        Map<DrivingKey, String> names = new HashMap<>(preferences.keysProperty().get());
        meaningOf(code).ifPresent(other -> names.put(other, codeOf(key).getName()));
        names.put(key, code.getName());
        preferences.keysProperty().set(Map.copyOf(names));
    }

    /** The reminder of the driving keys in the status bar, such as "WASD  move      Space  jump". */
    public String hint() {
        List<String> moves = Stream.of(
                        DrivingKey.Direction.FORWARD,
                        DrivingKey.Direction.LEFT,
                        DrivingKey.Direction.BACK,
                        DrivingKey.Direction.RIGHT)
                .map(key -> codeOf(key).getName())
                .toList();
        return String.join(moves.stream().allMatch(name -> name.length() == 1) ? "" : " ", moves) + "  move"
                + useful().filter(DrivingKey.Press.class::isInstance)
                        .map(key -> "      " + codeOf(key).getName() + "  " + key.spelling())
                        .collect(Collectors.joining());
    }

    public void install(Scene scene, Node modal) {
        scene.addEventFilter(
                KeyEvent.KEY_PRESSED,
                event -> meaningOf(event.getCode()).ifPresent(key -> {
                    if (!modal.isVisible()
                            && !isNeeded(event.getCode(), scene.getFocusOwner())
                            && !event.isShortcutDown()
                            && !event.isAltDown()) {
                        pilot.press(key);
                        event.consume();
                    }
                }));
        scene.addEventFilter(
                KeyEvent.KEY_RELEASED, event -> meaningOf(event.getCode()).ifPresent(pilot::release));
        scene.focusOwnerProperty().subscribe(owner -> {
            if (owner instanceof TextInputControl || modal.isVisible()) {
                pilot.releaseAll();
            }
        });
    }

    private Optional<DrivingKey> meaningOf(KeyCode code) {
        return map().meaningOf(code);
    }

    private KeyMap map() {
        return KeyMap.of(preferences.keysProperty().get());
    }

    /** A field needs every key. A control that was reached by Tab needs Space and the arrows. */
    private static boolean isNeeded(KeyCode code, @Nullable Node focused) {
        return focused instanceof TextInputControl
                || (focused != null && focused.isFocusVisible() && (code == KeyCode.SPACE || code.isArrowKey()));
    }
}
