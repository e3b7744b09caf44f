package dev.footwork.motor;

import dev.footwork.geometry.Vectors;
import dev.footwork.level.Level;
import dev.footwork.level.Spawn;
import dev.footwork.motor.settings.BodySettings;
import dev.footwork.motor.settings.Settings;
import dev.footwork.motor.settings.TimingSettings;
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
    /** Metres a second. */
    public static final double MAX_SPEED = 1000;

    private final Level level;
    private final double tickSeconds;
    private final MotorParts parts;
    private final Upright upright;
    private final Integrator integrator;
    private final Climb climb;
    private final Swim swim;
    private final TurnModel turn;
    private final Animator animator;

    /** Never ticked: it is what a respawn copies from, so that it needs no new state. */
    private final MotorState fresh = new MotorState();

    public Motor(Settings settings, Level level) {
        this.level = level;
        tickSeconds = TimingSettings.tickSeconds(settings);
        parts = new MotorParts(settings, level);
        upright = new Upright(level.gravity(), BodySettings.shape(settings));
        integrator = Integrator.of(settings, parts);
        VolumeMoves volumeMoves = new VolumeMoves(parts, tickSeconds);
        climb = new Climb(settings, level, parts.intent, volumeMoves);
        swim = new Swim(settings, level, parts.intent, volumeMoves);
        turn = TurnModel.of(settings);
        animator = new Animator(settings);
    }

    public double tickSeconds() {
        return tickSeconds;
    }

    /** Advances the state by one tick. The report is valid until the next. */
    public TickReport tick(MotorState state, MotorInput input) {
        TickReport report = parts.report;
        report.clear();
        report.noteHeight(state);
        parts.platforms.goFirst(state);
        upright.turn(state, tickSeconds / 2);
        parts.intent.read(state, input);
        parts.legs.relax(state);
        if (!climb.advance(state) && !swim.advance(state)) {
            integrator.advance(state);
        }
        parts.platforms.goLast(state);
        capSpeed(state.body, report);
        upright.turn(state, 0);
        turn.turn(state, parts.intent, report.secondsOnGround);
        animator.update(state, parts.intent);
        if (report.has(TickEvent.CRUSHED) || level.hasFallenOff(state.body.feet)) {
            level.spawn().up(level.gravity(), state.body.up);
            place(state, level.spawn().position());
            report.note(TickEvent.RESPAWN);
        }
        report.noteHeight(state);
        return report;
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
    }

    private void place(MotorState state, Vector3dc feet) {
        Body body = state.body;
        body.feet.set(feet);
        body.velocity.zero();
        Vectors.resize(Vectors.flatten(state.heading, body.up), 1);
        parts.mover.solids().at(state.time);
        parts.mover.place(body, state.heading);
        state.ride.changeTo(body.platform);
        parts.transfer.noteCarried(state);
        state.volume.set(fresh.volume);
        state.legs.set(fresh.legs);
        state.legs.standingDepth = parts.legs.standingDepth();
        state.legs.depth = state.legs.standingDepth;
        state.jump.set(fresh.jump);
        state.jump.sinceGround = body.isGrounded() ? 0 : JumpState.NEVER;
        state.phase = body.isGrounded() ? Phase.NONE : Phase.FALL;
        state.probeSample = body.isGrounded();
        state.probeReportsGround = body.isGrounded();
        state.animation.grounded = body.isGrounded();
        state.turnRate = 0;
        state.smoothedSpeed = 0;
        state.riseInAir = 0;
    }

    static Vector3dc capSpeed(Body body, TickReport report) {
        if (body.velocity.lengthSquared() > MAX_SPEED * MAX_SPEED) {
            Vectors.resize(body.velocity, MAX_SPEED);
            report.note(TickEvent.SPEED_CAPPED);
        }
        return body.velocity;
    }
}
