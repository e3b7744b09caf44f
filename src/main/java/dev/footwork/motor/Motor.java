package dev.footwork.motor;

import dev.footwork.geometry.Vectors;
import dev.footwork.level.Level;
import dev.footwork.level.Spawn;
import dev.footwork.motor.jump.Flight;
import dev.footwork.motor.moves.Repertoire;
import dev.footwork.motor.settings.Settings;
import dev.footwork.motor.settings.groups.BodySettings;
import dev.footwork.motor.settings.groups.MoveSwitch;
import dev.footwork.motor.state.MotorInput;
import dev.footwork.motor.state.MotorState;
import dev.footwork.motor.state.SpeedCap;
import dev.footwork.motor.state.TickEvent;
import dev.footwork.motor.state.TickReport;
import dev.footwork.motor.travel.Mode;
import dev.footwork.motor.travel.MotorParts;
import dev.footwork.motor.travel.Upright;
import dev.footwork.motor.walk.TurnModel;
import dev.footwork.mover.Body;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * Ticks characters with one preset in one level.
 *
 * <p>A motor holds scratch space and caches but nothing that changes a result, so it may tick any number of states in
 * any order. Each thread needs its own.
 */
public final class Motor {
    private final Level level;
    private final MotorParts parts;
    private final Upright upright;
    private final Mode[] modes;
    private final TurnModel turn;
    private final Animator animator;

    public Motor(Settings settings, Level level) {
        this(settings, level, Repertoire.STANDARD);
    }

    Motor(Settings settings, Level level, Repertoire repertoire) {
        this.level = level;
        parts = new MotorParts(settings, level);
        upright = new Upright(
                level.gravity(),
                BodySettings.shape(settings),
                parts.mover.solids().hasSurfaces());
        modes = repertoire.build(parts);
        turn = TurnModel.of(settings);
        animator = new Animator(settings);
    }

    /**
     * A motor that holds air drag steady for so many seconds at a time. Longer spans than {@link Flight#DRAG_SPAN} are
     * quicker and less exact, which suits a search that tries its answer on the real motor afterwards.
     */
    public static Motor withDragSpan(Settings settings, Level level, double seconds) {
        Motor motor = new Motor(settings, level);
        motor.parts.flight.holdDragFor(seconds);
        return motor;
    }

    public Level level() {
        return level;
    }

    public double tickSeconds() {
        return parts.tickSeconds;
    }

    /** How hard the legs' spring pushes the body up, in newtons for each kilogram. */
    public double springForce(MotorState state) {
        return parts.legs.springForce(state);
    }

    /** The same for the legs' damper. */
    public double damperForce(MotorState state) {
        return parts.legs.damperForce(state);
    }

    /** Advances the state by one tick. The report is valid until the next. */
    public TickReport tick(MotorState state, MotorInput input) {
        TickReport report = parts.report;
        report.clear();
        report.noteHeight(state);

        // Get ready: the ground carries the character, gravity says where up is, and the stick is read from there.
        parts.platforms.goFirst(state);
        upright.turn(state, parts.tickSeconds / 2);
        parts.intent.read(state, input);
        parts.legs.relax(state);
        parts.pads.startTick(state, parts.intent);

        // Move: one mode plays the whole tick, and then the platforms that were in its way push.
        playFirstModeThatWill(state);
        parts.platforms.goLast(state);
        SpeedCap.apply(state.body, report);

        // Follow: nothing from here on changes the path, unless it ends in a respawn.
        upright.turn(state, 0);
        turn.turn(state, parts.intent, report.secondsOnGround);
        animator.update(state, parts.intent);
        respawnIfLost(state, report);

        report.noteHeight(state);
        if (parts.mover.takeDroppedSurfaces() > 0) {
            report.note(TickEvent.SURFACES_DROPPED);
        }
        return report;
    }

    private void playFirstModeThatWill(MotorState state) {
        for (Mode mode : modes) {
            if (mode.play(state)) {
                return;
            }
        }
    }

    private void respawnIfLost(MotorState state, TickReport report) {
        if (report.has(TickEvent.CRUSHED) || level.hasFallenOff(state.body.feet)) {
            level.spawn().up(level.gravity(), state.body.up);
            place(state, level.spawn().position());
            report.note(TickEvent.RESPAWN);
        }
    }

    /** A character with its legs settled and ready to jump. */
    public MotorState spawn(Spawn spawn) {
        MotorState state = new MotorState();
        state.heading.set(spawn.heading(spawn.up(level.gravity(), state.body.up)));
        state.time = spawn.time();
        place(state, spawn.position());
        if (!spawn.velocity().equals(Vectors.ZERO)) {
            state.body.velocity.set(spawn.velocity());
            if (state.body.isGrounded()) {
                Vectors.lift(state.body.velocity, state.body.groundNormal, state.body.up);
            }
            state.smoothedSpeed = state.speed();
        }
        state.spawnAltitude = level.gravity().altitude(state.body.feet);
        return state;
    }

    /** Stands the character at rest where another one stands, facing the same way. */
    public void join(MotorState state, MotorState other) {
        state.body.up.set(other.body.up);
        state.heading.set(other.heading);
        state.facing = other.facing;
        state.travelYaw = other.travelYaw;
        Vector3d feet = new Vector3d(other.body.feet);
        if (other.ride.isRiding()) {
            // At different tick rates the two clocks are a moment apart.
            parts.mover.solids().platform(other.ride.carrier).carry(feet, other.time, state.time);
        }
        place(state, feet);
    }

    /** Fits a state that was made under other settings to this motor's. */
    public void adopt(MotorState state) {
        parts.legs.adopt(state);
        state.moves.endMoves();
        if (!MoveSwitch.DUCK.isOn(parts.settings)) {
            state.body.duckDepth = 0;
        }
    }

    private void place(MotorState state, Vector3dc feet) {
        Body body = state.body;
        body.feet.set(feet);
        body.velocity.zero();
        body.duckDepth = 0;
        Vectors.resize(Vectors.flatten(state.heading, body.up), 1);
        parts.mover.solids().at(state.time);
        parts.mover.place(body, state.heading);
        parts.transfer.board(state);
        state.settle(parts.legs.standingDepth());
    }
}
