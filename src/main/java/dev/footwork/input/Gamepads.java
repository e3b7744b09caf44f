package dev.footwork.input;

import dev.footwork.motor.state.Button;
import dev.footwork.replay.Stick;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.IntBuffer;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.lwjgl.sdl.SDLError;
import org.lwjgl.sdl.SDLGamepad;
import org.lwjgl.sdl.SDLHints;
import org.lwjgl.sdl.SDLInit;
import org.lwjgl.sdl.SDLJoystick;
import org.lwjgl.sdl.SDLStdinc;
import org.lwjgl.system.Configuration;

/** Every gamepad that is plugged in, now or later, read through SDL. Use it from one thread. */
public final class Gamepads implements AutoCloseable {
    /** A trigger pulled further than this share is down. */
    private static final double TRIGGER_DOWN = 0.4;

    /** SDL's handle for each pad, by its id. */
    private final Map<Integer, Long> pads = new TreeMap<>();

    private Gamepads() {}

    /** Loads SDL, which is the slow part of {@link #open}. Any thread may do this. */
    public static void load() throws GamepadsUnavailableException {
        try {
            // LWJGL would add a page of advice for programmers to a failure that we explain in a line.
            Configuration.DEBUG_STREAM.set(
                    new PrintStream(OutputStream.nullOutputStream(), false, StandardCharsets.UTF_8));
            // The window is not SDL's, so SDL never sees it in front, and must not take over Ctrl+C.
            SDLHints.SDL_SetHint(SDLHints.SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
            SDLHints.SDL_SetHint(SDLHints.SDL_HINT_NO_SIGNAL_HANDLERS, "1");
        } catch (LinkageError e) {
            Throwable cause = Objects.requireNonNullElse(e.getCause(), e);
            throw new GamepadsUnavailableException("SDL did not load: " + cause.getMessage());
        }
    }

    public static Gamepads open() throws GamepadsUnavailableException {
        load();
        if (!SDLInit.SDL_InitSubSystem(SDLInit.SDL_INIT_GAMEPAD)) {
            throw new GamepadsUnavailableException("SDL did not start: " + SDLError.SDL_GetError());
        }
        // Nothing reads SDL's event queue, so nothing should fill it.
        SDLGamepad.SDL_SetGamepadEventsEnabled(false);
        SDLJoystick.SDL_SetJoystickEventsEnabled(false);
        return new Gamepads();
    }

    /** Notices pads that have come or gone, and reads them all as one. */
    public Hands poll() {
        SDLGamepad.SDL_UpdateGamepads();
        pads.values().removeIf(Gamepads::closeIfUnplugged);
        openNewPads();
        return pads.values().stream().map(Gamepads::read).reduce(Hands.IDLE, Hands::and);
    }

    /** Of the pads that the latest poll found. */
    public List<String> names() {
        return pads.values().stream()
                .map(pad -> Objects.requireNonNullElse(SDLGamepad.SDL_GetGamepadName(pad), "Gamepad"))
                .toList();
    }

    @Override
    public void close() {
        pads.values().forEach(SDLGamepad::SDL_CloseGamepad);
        pads.clear();
        SDLInit.SDL_QuitSubSystem(SDLInit.SDL_INIT_GAMEPAD);
    }

    private void openNewPads() {
        IntBuffer ids = SDLGamepad.SDL_HasGamepad() ? SDLGamepad.SDL_GetGamepads() : null;
        if (ids == null) {
            return;
        }
        for (int i = 0; i < ids.limit(); i++) {
            long pad = pads.containsKey(ids.get(i)) ? 0 : SDLGamepad.SDL_OpenGamepad(ids.get(i));
            if (pad != 0) {
                pads.put(ids.get(i), pad);
            }
        }
        SDLStdinc.SDL_free(ids);
    }

    private static boolean closeIfUnplugged(long pad) {
        boolean unplugged = !SDLGamepad.SDL_GamepadConnected(pad);
        if (unplugged) {
            SDLGamepad.SDL_CloseGamepad(pad);
        }
        return unplugged;
    }

    private static Hands read(long pad) {
        return new Hands(
                stick(pad, SDLGamepad.SDL_GAMEPAD_AXIS_LEFTX, SDLGamepad.SDL_GAMEPAD_AXIS_LEFTY),
                stick(pad, SDLGamepad.SDL_GAMEPAD_AXIS_RIGHTX, SDLGamepad.SDL_GAMEPAD_AXIS_RIGHTY),
                Button.ALL.stream()
                        .filter(button -> isDown(pad, Binding.of(button)))
                        .collect(Collectors.toSet()));
    }

    private static boolean isDown(long pad, Binding binding) {
        return SDLGamepad.SDL_GetGamepadButton(pad, binding.padButton())
                || binding.padTrigger().stream().anyMatch(trigger -> axis(pad, trigger) > TRIGGER_DOWN);
    }

    /** SDL's second axis points toward the player. */
    private static Stick stick(long pad, int rightAxis, int backAxis) {
        return DeadZone.apply(new Stick(axis(pad, rightAxis), -axis(pad, backAxis)));
    }

    private static double axis(long pad, int axis) {
        return SDLGamepad.SDL_GetGamepadAxis(pad, axis) / (double) Short.MAX_VALUE;
    }
}
