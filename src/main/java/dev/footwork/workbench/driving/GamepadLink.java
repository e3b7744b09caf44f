package dev.footwork.workbench.driving;

import dev.footwork.input.Gamepads;
import dev.footwork.input.GamepadsUnavailableException;
import dev.footwork.input.Hands;
import dev.footwork.workbench.model.Notices;
import dev.footwork.workbench.model.play.Pilot;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Feeds the gamepads to the pilot, and says which are plugged in, or why none can be. */
public final class GamepadLink {

    private final Pilot pilot;
    private final Notices notices;
    private @Nullable Gamepads gamepads;
    private List<String> names = List.of();

    public GamepadLink(Pilot pilot, Notices notices) {
        this.pilot = pilot;
        this.notices = notices;
    }

    public void connect() {
        try {
            gamepads = Gamepads.open();
        } catch (GamepadsUnavailableException e) {
            notices.informForGood("Keyboard only. " + e.getMessage());
        }
    }

    /** A pad drives only when the keys would: in front, with no question open and no field in use. */
    public void poll(boolean drives) {
        if (gamepads == null) {
            return;
        }
        Hands hands = gamepads.poll();
        pilot.setGamepad(drives ? hands : Hands.IDLE);
        if (!gamepads.names().equals(names)) {
            names = gamepads.names();
            notices.inform(
                    names.isEmpty()
                            ? "The gamepad was unplugged."
                            : String.join(", ", names) + ": the bottom button jumps, the right trigger sprints.");
        }
    }

    public void disconnect() {
        if (gamepads != null) {
            gamepads.close();
            gamepads = null;
        }
    }
}
