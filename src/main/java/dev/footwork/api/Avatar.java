package dev.footwork.api;

import dev.footwork.level.Spawn;
import dev.footwork.motor.Motor;
import dev.footwork.motor.state.Button;
import dev.footwork.motor.state.MotorInput;
import dev.footwork.motor.state.MotorState;
import java.util.Set;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * One character. The same inputs always give the same motion, bit for bit, and it is the motion that the workbench
 * shows. One that falls 10 m below its world goes back to where it started. Use each from one thread at a time.
 */
public final class Avatar {
    private final Motor motor;
    private final MotorState state;
    private final MotorInput controls = new MotorInput();

    /** Stands at rest with its feet at a place, looking along -Z. One in mid-air falls. */
    public Avatar(Feel feel, World world, Point feet) {
        Spawn spawn = new Spawn(new Vector3d(feet.x(), feet.y(), feet.z()), 0);
        if (!spawn.position().isFinite()) {
            throw new IllegalArgumentException("The feet's place must be finite.");
        }
        motor = new Motor(feel.settings, world.level.startingAt(spawn));
        state = motor.spawn(spawn);
    }

    /** The seconds that one tick stands for, by the preset's tick rate. */
    public double tickSeconds() {
        return motor.tickSeconds();
    }

    /** Advances by one tick. Once warm it allocates nothing, except to free a body that starts in a solid. */
    public void tick(Input input) {
        tick(input, Set.of());
    }

    /** The same, with these further buttons down. For a tap between two ticks, pass its button once. */
    public void tick(Input input, Set<MoveButton> down) {
        controls.moveRight = input.right();
        controls.moveForward = input.forward();
        controls.yaw = input.yaw();
        controls.buttons.clearPresses();
        controls.buttons.update(Button.JUMP, input.jump());
        controls.buttons.update(Button.SPRINT, input.sprint());
        controls.buttons.update(Button.DASH, down.contains(MoveButton.DASH));
        controls.buttons.update(Button.DUCK, down.contains(MoveButton.DUCK));
        motor.tick(state, controls);
    }

    /** The lowest point of the capsule. */
    public Point feet() {
        return point(state.body.feet);
    }

    /** Of the feet, in metres a second. */
    public Point velocity() {
        return point(state.body.velocity);
    }

    /** Metres that the body is above its standing pose; negative in a crouch. Move the model or the eye by it. */
    public double bodyOffset() {
        return state.bodyOffset();
    }

    /** Which way the figure faces, in degrees to the left of -Z. */
    public double facing() {
        return state.facing;
    }

    /** Whether the feet are on ground that can be walked on. */
    public boolean isGrounded() {
        return state.body.isGrounded();
    }

    /** The move that is under way, for choosing an animation. */
    public Move move() {
        return switch (state.moves.current()) {
            case NONE -> Move.NONE;
            case DASH -> Move.DASH;
            case WALL_SLIDE -> Move.WALL_SLIDE;
            case LEDGE -> Move.LEDGE;
            case DUCK -> Move.DUCK;
            case DUCK_SLIDE -> Move.DUCK_SLIDE;
            case GLIDE -> Move.GLIDE;
        };
    }

    /** Metres by which a duck has lowered the top of the capsule. Lower a first-person eye by it. */
    public double duckDepth() {
        return state.body.duckDepth;
    }

    private static Point point(Vector3dc vector) {
        return new Point(vector.x(), vector.y(), vector.z());
    }
}
