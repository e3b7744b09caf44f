package dev.footwork.lab.fit.play;

import dev.footwork.geometry.Angles;
import dev.footwork.motor.state.Button;
import dev.footwork.motor.state.MotorInput;
import dev.footwork.motor.state.MotorState;
import dev.footwork.motor.state.Phase;
import dev.footwork.replay.TakeKey;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Objects;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Plays the keys of a stretch with the motor, and says where the feet are. */
final class Walker {
    /** A velocity that changes by fewer metres a second than this in a tick is steady. */
    private static final double STEADY = 1e-6;

    /** A share of a tick that is only rounding. */
    private static final double NO_TICK = 1e-6;

    private final Rehearsal rehearsal;
    private final Stage stage;
    private final Stretch stretch;
    private final Deque<TakeKey> keys;

    /** When the jump button goes down, comes up, and so on. */
    private final Deque<Double> buttonTicks = new ArrayDeque<>();

    private final MotorInput input = new MotorInput();

    /** A dash or a duck has timers that must go on while nothing else changes. */
    private final boolean maySkip;

    private final Vector3d before = new Vector3d();
    private final Vector3d from = new Vector3d();
    private final Vector3d feet = new Vector3d();
    private final Vector3d stride = new Vector3d();
    private final Vector3d scratch = new Vector3d();
    private final MotorState state;
    private boolean steady;
    private double tick;

    /** The share of the latest tick that counts. */
    private double length = 1;

    Walker(Rehearsal rehearsal, Stretch stretch) {
        this.rehearsal = rehearsal;
        this.stretch = stretch;
        stage = rehearsal.forRuns();
        keys = new ArrayDeque<>(stretch.keys());
        for (Press press : stretch.presses()) {
            buttonTicks.add(press.down() * rehearsal.tickRate());
            buttonTicks.add(press.up() * rehearsal.tickRate());
        }
        maySkip = keys.stream()
                .flatMap(key -> key.buttons().keySet().stream())
                .allMatch(button -> button == Button.SPRINT || button == Button.JUMP);
        tick = Math.floor(stretch.scene().x.start() * rehearsal.tickRate());
        stretch.scene().earlier.forEach(this::apply);
        input.buttons.clearPresses();
        state = stage.standing();
        state.facing = input.yaw;
        state.travelYaw = input.yaw + Angles.atan2(-input.moveRight, input.moveForward);
        state.smoothedSpeed = stretch.entrySpeed();
        state.directionOf(state.travelYaw, state.body.velocity).mul(stretch.entrySpeed());
    }

    /** The times must rise from call to call. The result is valid until the next. */
    Vector3dc feetAt(double time) {
        double ticks = time * rehearsal.tickRate();
        while (tick < ticks) {
            before.set(feet);
            play();
            feet.fma(length, stride);
            tick += length;
        }
        return feet.lerp(before, (tick - ticks) / length, scratch);
    }

    /** Most of a path is a rest or a steady run, where each tick moves as the last did and need not be played. */
    private void play() {
        boolean changed = workButton();
        while (!keys.isEmpty() && tickOf(keys.peek()) <= tick) {
            apply(keys.remove());
            changed = true;
        }
        length = nextLength();
        boolean changesWithin = !keys.isEmpty() && tickOf(keys.peek()) < tick + 1;
        if (!steady || changed || changesWithin) {
            steady = move(changesWithin) && maySkip && !changed && !changesWithin;
        }
    }

    /** Plays the tick, and says whether the next would move the same. */
    private boolean move(boolean changesWithin) {
        from.set(state.body.feet);
        scratch.set(state.body.velocity);
        double smoothedSpeed = state.smoothedSpeed;
        if (changesWithin) {
            playBothWays(tick + 1 - tickOf(keys.element()));
        } else {
            stage.tick(state, input);
        }
        input.buttons.clearPresses();
        state.body.feet.sub(from, stride);
        boolean repeats = state.phase == Phase.NONE && scratch.distance(state.body.velocity) < STEADY;
        if (length < 1 && state.body.isGrounded()) {
            state.body.velocity.lerp(scratch, 1 - length);
            state.smoothedSpeed += (1 - length) * (smoothedSpeed - state.smoothedSpeed);
        }
        return repeats;
    }

    /** A jump starts only with a tick, so the one before it is cut short, unless the ticks are a take's own. */
    private double nextLength() {
        boolean mayCut = !buttonTicks.isEmpty() && !isHeld() && state.body.isGrounded() && !isPinned();
        return mayCut ? Math.min(1, buttonTicks.element() - tick) : 1;
    }

    private boolean workButton() {
        boolean pressed = false;
        while (!buttonTicks.isEmpty() && buttonTicks.element() < tick + slack()) {
            buttonTicks.remove();
            input.buttons.update(Button.JUMP, isHeld());
            pressed |= isHeld();
        }
        return pressed;
    }

    /** The ticks by which the next change of the button may come early. */
    private double slack() {
        return isHeld() || !state.body.isGrounded() || isPinned() ? 0.5 : NO_TICK;
    }

    private boolean isHeld() {
        return buttonTicks.size() % 2 == 1;
    }

    private boolean isPinned() {
        return stretch.source() == Episode.Source.TAKE;
    }

    /**
     * The motor reads the stick once a tick, which would leave a search no slope to follow. So a tick with a key inside
     * it is played without the key and with it, and the key gets the share of the outcome that it has of the tick.
     */
    private void playBothWays(double share) {
        MotorState without = state.copy();
        stage.tick(without, input);
        while (!keys.isEmpty() && tickOf(keys.peek()) < tick + 1) {
            apply(keys.remove());
        }
        stage.tick(state, input);
        state.body.feet.lerp(without.body.feet, 1 - share);
        state.body.velocity.lerp(without.body.velocity, 1 - share);
        state.smoothedSpeed += (1 - share) * (without.smoothedSpeed - state.smoothedSpeed);
    }

    private double tickOf(TakeKey key) {
        return isPinned() ? rehearsal.tickAt(key.time()) : key.time() * rehearsal.tickRate();
    }

    private void apply(TakeKey key) {
        if (key.move() != null) {
            input.moveRight = key.move().right();
            input.moveForward = key.move().forward();
        }
        input.yaw = Objects.requireNonNullElse(key.yaw(), input.yaw);
        for (Button button : Button.ALL) {
            Boolean down = key.buttons().get(button);
            if (down != null && button != Button.JUMP) {
                input.buttons.update(button, down);
            }
        }
    }
}
