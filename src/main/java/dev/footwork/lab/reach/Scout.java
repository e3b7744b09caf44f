package dev.footwork.lab.reach;

import dev.footwork.lab.Leap;
import dev.footwork.level.Spawn;
import dev.footwork.motor.Motor;
import dev.footwork.motor.state.Button;
import dev.footwork.motor.state.MotorState;
import dev.footwork.motor.state.TickEvent;
import dev.footwork.mover.Support;
import dev.footwork.replay.HeldControls;
import dev.footwork.replay.Run;
import dev.footwork.replay.Stick;
import dev.footwork.replay.Take;
import dev.footwork.replay.TakeKey;
import java.util.Optional;
import java.util.stream.Collectors;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** A character that is played by keys alone, and remembers them. A take of those keys therefore does just the same. */
final class Scout {
    static final TakeKey GO = TakeKey.at(0).moving(0, 1);

    /** The character has come to rest under this speed, in metres a second. */
    private static final double RESTING = 0.05;

    /** A swimmer bobs for long, so it rests sooner. */
    private static final double FLOATING = 0.3;

    /** After so many seconds on the ground, a character that still drifts has stopped as well as it can. */
    private static final double LONGEST_SKID = 3;

    private static final double LONGEST_FALL = 12;

    /** With its feet so many metres under the level, a character that makes no jump can catch nothing. */
    private static final double OUT_OF_REACH = 2.5;

    private static final TakeKey LET_GO = new TakeKey(
            0,
            Stick.REST,
            null,
            null,
            Button.ALL.stream().collect(Collectors.toMap(button -> button, any -> false)),
            null);

    final MotorState state;
    private final HeldControls controls = new HeldControls();
    private final Motor motor;
    private final Vector3d top = new Vector3d();
    private Trail trail;
    private int tick;
    private boolean lost;
    private boolean flown;

    private Scout(Motor motor, MotorState state, Trail trail, int tick) {
        this.motor = motor;
        this.state = state;
        this.trail = trail;
        this.tick = tick;
    }

    static Scout at(Spawn spawn, Motor motor) {
        return new Scout(motor, motor.spawn(spawn), new Trail.Start(), 0);
    }

    /** The look is set at once, because a camp does not remember it. */
    static Scout leaving(Camp camp, double yaw, Motor motor) {
        return new Scout(motor, camp.state().copy(), camp.trail(), camp.tick()).look(yaw);
    }

    Scout copy() {
        Scout copy = new Scout(motor, state.copy(), trail, tick);
        copy.controls.set(controls);
        return copy;
    }

    Scout look(double yaw) {
        return apply(TakeKey.at(0).looking(yaw, 0));
    }

    /** The key's own time is ignored. It acts from the next tick on. */
    Scout apply(TakeKey key) {
        controls.apply(key);
        trail = new Trail.Cue(trail, tick, key);
        return this;
    }

    /** Plays one tick, and returns whether the character is still in the game. */
    boolean tick() {
        lost |= motor.tick(state, controls.aimedFor(state)).has(TickEvent.RESPAWN) || isFallingForGood();
        flown |= !isSupported();
        controls.input.buttons.clearPresses();
        tick++;
        return !lost;
    }

    /** Hands the buttons to the pilot of a leap, and takes over its keys afterwards. */
    void leap(Leap leap, double seconds, Leap.Judge judge) {
        int start = tick;
        Leap.Outcome outcome = leap.play(motor, state, 0, ticksIn(seconds), judge);
        for (TakeKey key : outcome.keys()) {
            trail = new Trail.Cue(trail, start + (int) Math.round(key.time() / motor.tickSeconds()), key);
        }
        // A respawn is the one end of a leap that its judge is not shown.
        lost |= tick != start + outcome.ticks();
    }

    /** The look for the next tick. */
    double yaw() {
        return controls.aimedFor(state).yaw;
    }

    void countTickOfLeap() {
        controls.input.buttons.clearPresses();
        tick++;
    }

    /** Lets go of everything, and waits until the character rests on the ground or floats. */
    Optional<Camp> halt() {
        apply(LET_GO);
        int skidding = ticksIn(LONGEST_SKID);
        for (int left = ticksIn(LONGEST_FALL); left > 0 && !lost && tick(); left--) {
            skidding -= isSupported() ? 1 : 0;
            if (isSupported() && (isStill() || skidding <= 0)) {
                return seconds() < Take.MAX_DURATION ? Optional.of(asItIs()) : Optional.empty();
            }
        }
        return Optional.empty();
    }

    /** The camp shares the scout's state, so it holds only until the next tick. */
    Camp asItIs() {
        return new Camp(state, trail, tick);
    }

    boolean isSupported() {
        return state.isOnLegs() ? !state.phase.isWindUp() : state.body.support == Support.WATER;
    }

    /** Whether it has lost its support since it set out, or was copied. */
    boolean hasFlown() {
        return flown;
    }

    Vector3dc feet() {
        return state.body.feet;
    }

    /** Since the spawn. */
    double seconds() {
        return tick * motor.tickSeconds();
    }

    int ticksIn(double seconds) {
        return (int) Math.ceil(seconds / motor.tickSeconds() - Run.TIME_TOLERANCE);
    }

    /** The rest of such a fall would only end in a respawn. */
    private boolean isFallingForGood() {
        return state.isFalling()
                && motor.level().isBelowEverything(state.body.feet.fma(OUT_OF_REACH, state.body.up, top));
    }

    private boolean isStill() {
        return state.body.velocity.length() < (state.body.isGrounded() ? RESTING : FLOATING);
    }
}
