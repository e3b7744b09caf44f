package dev.footwork.workbench.driving;

import dev.footwork.input.Gamepads;
import dev.footwork.input.GamepadsUnavailableException;
import dev.footwork.input.Hands;
import dev.footwork.workbench.model.Notices;
import dev.footwork.workbench.model.jobs.LatestJob;
import dev.footwork.workbench.model.play.Pilot;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Sends the gamepads' input to the pilot, and tells the user which are plugged in or why none can be used. */
public final class GamepadLink {
    private final Pilot pilot;
    private final Notices notices;
    private @Nullable Gamepads gamepads;
    private List<String> names = List.of();
    private boolean wanted;

    public GamepadLink(Pilot pilot, Notices notices) {
        this.pilot = pilot;
        this.notices = notices;
    }

    /** A worker loads SDL, which is slow. SDL must then start on the thread that polls it. */
    public void connect(LatestJob.Threads threads) {
        wanted = true;
        threads.worker().execute(() -> {
            try {
                Gamepads.load();
                threads.ui().execute(this::open);
            } catch (GamepadsUnavailableException e) {
                threads.ui().execute(() -> giveUp(e));
            }
        });
    }

    private void open() {
        try {
            gamepads = wanted ? Gamepads.open() : null;
        } catch (GamepadsUnavailableException e) {
            giveUp(e);
        }
    }

    private void giveUp(GamepadsUnavailableException reason) {
        notices.informForGood("Keyboard only. " + reason.getMessage());
    }

    /**
     * A gamepad drives only when the keys would: the window has the focus, no question is open and nobody is typing.
     */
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
        wanted = false;
        if (gamepads != null) {
            gamepads.close();
            gamepads = null;
        }
    }
}
