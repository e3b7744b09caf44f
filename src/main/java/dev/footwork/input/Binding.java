package dev.footwork.input;

import dev.footwork.motor.state.Button;
import java.util.OptionalInt;
import org.lwjgl.sdl.SDLGamepad;

/**
 * Where a button is on the keyboard and on a gamepad.
 *
 * @param key the key's name, as JavaFX spells it
 * @param padButton SDL's number for the gamepad's button
 * @param padTrigger SDL's number for a trigger that does the same, if there is one
 */
record Binding(String key, int padButton, OptionalInt padTrigger) {
    static Binding of(Button button) {
        return switch (button) {
            case JUMP -> new Binding("Space", SDLGamepad.SDL_GAMEPAD_BUTTON_SOUTH, OptionalInt.empty());
            case SPRINT ->
                new Binding(
                        "Shift",
                        SDLGamepad.SDL_GAMEPAD_BUTTON_LEFT_STICK,
                        OptionalInt.of(SDLGamepad.SDL_GAMEPAD_AXIS_RIGHT_TRIGGER));
            case DASH -> new Binding("Q", SDLGamepad.SDL_GAMEPAD_BUTTON_WEST, OptionalInt.empty());
            case DUCK -> new Binding("Z", SDLGamepad.SDL_GAMEPAD_BUTTON_EAST, OptionalInt.empty());
        };
    }
}
