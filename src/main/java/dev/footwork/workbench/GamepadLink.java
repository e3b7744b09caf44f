package dev.footwork.workbench;

import dev.footwork.input.Gamepads;
import dev.footwork.input.GamepadsUnavailableException;
import dev.footwork.input.Hands;
import dev.footwork.workbench.model.Models;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Feeds the gamepads to the pilot, and says which are plugged in, or why none can be. */
final class GamepadLink {

    private final Models models;
    private @Nullable Gamepads gamepads;
    private List<String> names = List.of();

    GamepadLink(Models models) {
        this.models = models;
    }

    void connect() {
        try {
            gamepads = Gamepads.open();
        } catch (GamepadsUnavailableException e) {
            models.notices().informForGood("Keyboard only. " + e.getMessage());
        }
    }

    /** A pad drives only when the keys would: in front, with no question open and no field in use. */
    void poll(boolean drives) {
        if (gamepads == null) {
            return;
        }
        Hands hands = gamepads.poll();
        models.pilot().setGamepad(drives ? hands : Hands.IDLE);
        if (!gamepads.names().equals(names)) {
            names = gamepads.names();
            models.notices()
                    .inform(
                            names.isEmpty()
                                    ? "The gamepad was unplugged."
                                    : String.join(", ", names)
                                            + ": the bottom button jumps, the right trigger sprints.");
        }
    }

    void disconnect() {
        if (gamepads != null) {
            gamepads.close();
            gamepads = null;
        }
    }
}
