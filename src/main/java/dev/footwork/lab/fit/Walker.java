package dev.footwork.lab.fit;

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

    private final Rehearsal rehearsal;
    private final Stretch stretch;
    private final Deque<TakeKey> keys;
    private final MotorInput input = new MotorInput();

    /** A dash or a duck has timers that must go on while nothing else changes. */
    private final boolean maySkip;

    private final Vector3d before = new Vector3d();
    private final Vector3d feet = new Vector3d();
    private final Vector3d stride = new Vector3d();
    private final Vector3d scratch = new Vector3d();
    private final MotorState state;
    private boolean steady;
    private int tick;

    Walker(Rehearsal rehearsal, Stretch stretch) {
        this.rehearsal = rehearsal;
        this.stretch = stretch;
        keys = new ArrayDeque<>(stretch.keys());
        maySkip = keys.stream()
                .flatMap(key -> key.buttons().keySet().stream())
                .allMatch(button -> button == Button.SPRINT || button == Button.JUMP);
        tick = (int) Math.floor(stretch.scene().x.start() * rehearsal.tickRate());
        stretch.scene().earlier.forEach(this::apply);
        input.buttons.clearPresses();
        state = rehearsal.standing();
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
            feet.add(stride);
            tick++;
        }
        return feet.lerp(before, tick - ticks, scratch);
    }

    /** Most of a path is a rest or a steady run, where each tick moves as the last did and need not be played. */
    private void play() {
        boolean changed = pressJump();
        while (!keys.isEmpty() && tickOf(keys.peek()) <= tick) {
            apply(keys.remove());
            changed = true;
        }
        boolean changesWithin = !keys.isEmpty() && tickOf(keys.peek()) < tick + 1;
        if (steady && !changed && !changesWithin) {
            return;
        }
        stride.set(state.body.feet).negate();
        scratch.set(state.body.velocity);
        if (changesWithin) {
            playBothWays(tick + 1 - tickOf(keys.element()));
        } else {
            rehearsal.tick(state, input);
        }
        input.buttons.clearPresses();
        stride.add(state.body.feet);
        steady = maySkip
                && !(changed || changesWithin)
                && state.phase == Phase.NONE
                && scratch.distance(state.body.velocity) < STEADY;
    }

    /**
     * The motor reads the stick once a tick, which would leave a search no slope to follow. So a tick with a key inside
     * it is played without the key and with it, and the key gets the share of the outcome that it has of the tick.
     */
    private void playBothWays(double share) {
        MotorState without = state.copy();
        rehearsal.tick(without, input);
        while (!keys.isEmpty() && tickOf(keys.peek()) < tick + 1) {
            apply(keys.remove());
        }
        rehearsal.tick(state, input);
        state.body.feet.lerp(without.body.feet, 1 - share);
        state.body.velocity.lerp(without.body.velocity, 1 - share);
        state.smoothedSpeed += (1 - share) * (without.smoothedSpeed - state.smoothedSpeed);
    }

    private double tickOf(TakeKey key) {
        return stretch.source() == Episode.Source.TAKE
                ? rehearsal.tickAt(key.time())
                : key.time() * rehearsal.tickRate();
    }

    private boolean pressJump() {
        boolean pressed = false;
        for (Press press : stretch.scene().presses) {
            if (Math.round(press.down() * rehearsal.tickRate()) == tick) {
                input.buttons.update(Button.JUMP, true);
                pressed = true;
            }
            if (Math.round(press.up() * rehearsal.tickRate()) == tick) {
                input.buttons.update(Button.JUMP, false);
            }
        }
        return pressed;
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
