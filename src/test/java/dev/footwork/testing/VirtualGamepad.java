package dev.footwork.testing;

import org.lwjgl.sdl.SDLGamepad;
import org.lwjgl.sdl.SDLJoystick;
import org.lwjgl.sdl.SDL_VirtualJoystickDesc;
import org.lwjgl.system.JNI;
import org.lwjgl.system.MemoryStack;

/** SDL's own virtual gamepad, which goes through the same paths as a real one. Making it plugs it in. */
public final class VirtualGamepad {
    private final int id;
    private final long joystick;

    public VirtualGamepad(String name) {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            SDL_VirtualJoystickDesc description = SDL_VirtualJoystickDesc.calloc(stack)
                    .version(SDL_VirtualJoystickDesc.SIZEOF)
                    .type((short) SDLJoystick.SDL_JOYSTICK_TYPE_GAMEPAD)
                    .naxes((short) SDLGamepad.SDL_GAMEPAD_AXIS_COUNT)
                    .nbuttons((short) SDLGamepad.SDL_GAMEPAD_BUTTON_COUNT)
                    .name(stack.UTF8(name));
            // LWJGL's wrapper insists on callbacks that SDL itself does not need.
            id = JNI.invokePI(description.address(), SDLJoystick.Functions.AttachVirtualJoystick);
        }
        joystick = SDLJoystick.SDL_OpenJoystick(id);
    }

    public void leftStick(double right, double forward) {
        axis(SDLGamepad.SDL_GAMEPAD_AXIS_LEFTX, right);
        axis(SDLGamepad.SDL_GAMEPAD_AXIS_LEFTY, -forward);
    }

    public void rightStick(double right, double forward) {
        axis(SDLGamepad.SDL_GAMEPAD_AXIS_RIGHTX, right);
        axis(SDLGamepad.SDL_GAMEPAD_AXIS_RIGHTY, -forward);
    }

    public void pullRightTrigger() {
        axis(SDLGamepad.SDL_GAMEPAD_AXIS_RIGHT_TRIGGER, 1);
    }

    public void pressBottomButton() {
        SDLJoystick.SDL_SetJoystickVirtualButton(joystick, SDLGamepad.SDL_GAMEPAD_BUTTON_SOUTH, true);
    }

    public void unplug() {
        SDLJoystick.SDL_CloseJoystick(joystick);
        SDLJoystick.SDL_DetachVirtualJoystick(id);
    }

    private void axis(int axis, double value) {
        SDLJoystick.SDL_SetJoystickVirtualAxis(joystick, axis, (short) Math.round(value * Short.MAX_VALUE));
    }
}
