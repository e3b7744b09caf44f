package dev.footwork.replay;

import dev.footwork.motor.state.Button;
import java.util.HashMap;
import java.util.Map;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/**
 * Sets some controls at a moment of a take. Those that are null stay as they were.
 *
 * @param time seconds from the take's start
 * @param yaw degrees to the left of the spawn's heading
 * @param pitch degrees below level
 * @param buttons whether each of these is down from now on
 * @param toward a point that the look yaw stays on, until a key sets the yaw
 */
public record TakeKey(
        double time,
        @Nullable Stick move,
        @Nullable Double yaw,
        @Nullable Double pitch,
        Map<Button, Boolean> buttons,
        @Nullable Vector3dc toward) {

    public TakeKey {
        buttons = Map.copyOf(buttons);
    }

    public static TakeKey at(double time) {
        return new TakeKey(time, null, null, null, Map.of(), null);
    }

    public TakeKey moving(double right, double forward) {
        return new TakeKey(time, new Stick(right, forward), yaw, pitch, buttons, toward);
    }

    public TakeKey looking(double lookYaw, double lookPitch) {
        return new TakeKey(time, move, lookYaw, lookPitch, buttons, toward);
    }

    public TakeKey aiming(Vector3dc point) {
        return new TakeKey(time, move, null, pitch, buttons, point);
    }

    public TakeKey holding(Button button, boolean down) {
        return new TakeKey(time, move, yaw, pitch, buttonsThen(Map.of(button, down)), toward);
    }

    public TakeKey jumping(boolean down) {
        return holding(Button.JUMP, down);
    }

    public TakeKey sprinting(boolean down) {
        return holding(Button.SPRINT, down);
    }

    /** The same, but with every button up whose press would start something. */
    TakeKey withoutPresses() {
        TakeKey key = this;
        for (Button button : buttons.keySet()) {
            key = button.actsOnPress() ? key.holding(button, false) : key;
        }
        return key;
    }

    /** One key that sets the controls as this one and then a later one do. */
    TakeKey then(TakeKey later) {
        boolean aims = later.yaw != null || later.toward != null;
        return new TakeKey(
                time,
                later.move == null ? move : later.move,
                aims ? later.yaw : yaw,
                later.pitch == null ? pitch : later.pitch,
                buttonsThen(later.buttons),
                aims ? later.toward : toward);
    }

    private Map<Button, Boolean> buttonsThen(Map<Button, Boolean> later) {
        Map<Button, Boolean> both = new HashMap<>(buttons);
        both.putAll(later);
        return both;
    }

    /** The same controls at another time. */
    public TakeKey movedTo(double seconds) {
        return new TakeKey(seconds, move, yaw, pitch, buttons, toward);
    }

    /** So much later, but not before 0, and looking so many degrees further left. */
    TakeKey shifted(double seconds, double degrees) {
        return new TakeKey(
                Math.max(0, time + seconds), move, yaw == null ? null : yaw + degrees, pitch, buttons, toward);
    }
}
