package dev.footwork.workbench.driving;

import dev.footwork.input.Gamepads;
import dev.footwork.input.GamepadsUnavailableException;
import dev.footwork.input.Hands;
import dev.footwork.workbench.model.Notices;
import dev.footwork.workbench.model.play.Pilot;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Sends the gamepads' input to the pilot, and tells the user which are plugged in or why none can be used. */
public final class GamepadLink {

    /** SDL is slow to start, so it waits until this many frames have been drawn. */
    private static final int FRAMES_BEFORE_SDL = 5;

    private final Pilot pilot;
    private final Notices notices;
    private @Nullable Gamepads gamepads;
    private List<String> names = List.of();
    private int framesToWait;

    public GamepadLink(Pilot pilot, Notices notices) {
        this.pilot = pilot;
        this.notices = notices;
    }

    /** Starts to listen, a few polls from now. SDL must start on the thread that polls it. */
    public void connect() {
        framesToWait = FRAMES_BEFORE_SDL;
    }

    private void open() {
        try {
            gamepads = Gamepads.open();
        } catch (GamepadsUnavailableException e) {
            notices.informForGood("Keyboard only. " + e.getMessage());
        }
    }

    /**
     * A gamepad drives only when the keys would: the window has the focus, no question is open and nobody is typing.
     */
    public void poll(boolean drives) {
        if (framesToWait > 0 && --framesToWait == 0) {
            open();
        }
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
        framesToWait = 0;
        if (gamepads != null) {
            gamepads.close();
            gamepads = null;
        }
    }
}
