package dev.footwork.lab.trial;

import dev.footwork.geometry.Mesh;
import dev.footwork.level.Spawn;
import dev.footwork.motor.Motor;
import dev.footwork.motor.settings.Settings;
import dev.footwork.motor.settings.groups.BodySettings;
import dev.footwork.motor.settings.groups.DuckSettings;
import dev.footwork.motor.settings.groups.LedgeSettings;
import dev.footwork.motor.settings.groups.MoveSwitch;
import dev.footwork.motor.state.Button;
import dev.footwork.motor.state.LedgeState;
import dev.footwork.motor.state.MotorInput;
import dev.footwork.motor.state.MotorState;
import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Makes one move by itself, on a flat floor or beside a wall. NaN stands for something that never happens. */
public final class MoveTrial {
    /** The trial gives up on a move that has not ended, or become steady, after this many seconds. */
    private static final double PATIENCE = 40;

    /** A speed, or a change of speed, under this many metres a second is none. */
    private static final double STILL = 1e-6;

    /** The ledge of the pull-up is at this share of the reach. */
    private static final double LEDGE_SHARE = 0.9;

    /** The metres from the press until the character stands still again, and the highest speed on the way. */
    public record Dash(double length, double speed) {}

    private final Settings settings;
    private final double radius;

    public MoveTrial(Settings settings) {
        this.settings = settings;
        radius = BodySettings.shape(settings).outerRadius();
    }

    /** A dash from standing, with the stick at rest. */
    public Dash dash() {
        Motor motor = motor(MoveSwitch.DASH, floor(0));
        MotorState state = motor.spawn(Spawn.ORIGIN);
        MotorInput input = new MotorInput();
        input.buttons.setPressed(Button.DASH, true);
        double speed = 0;
        for (double time = 0; time < PATIENCE; time += motor.tickSeconds()) {
            double before = RunTrial.along(state);
            motor.tick(state, input);
            input.buttons.clearPresses();
            speed = Math.max(speed, (RunTrial.along(state) - before) / motor.tickSeconds());
            if (state.speed() < STILL) {
                return new Dash(RunTrial.along(state), speed);
            }
        }
        return new Dash(Double.NaN, speed);
    }

    /** The metres from ducking at a sprint until the slide has slowed to a ducked walk. It is 0 if there is none. */
    public double slideLength(RunTrial sprint) {
        Motor motor = motor(MoveSwitch.DUCK, floor(0));
        MotorState state = sprint.cruisingAt(0);
        MotorInput input = Pace.SPRINT.forward();
        input.buttons.setHeld(Button.DUCK, true);
        double walk = settings.get(DuckSettings.SPEED);
        double end = 0;
        for (double time = 0; time < PATIENCE; time += motor.tickSeconds()) {
            motor.tick(state, input);
            if (!state.moves.duck.sliding) {
                return end;
            }
            // If the slide ends inside the next tick, this is where.
            end = RunTrial.along(state)
                    + (state.speed() * state.speed() - walk * walk) / (2 * state.moves.duck.braking);
        }
        return Double.NaN;
    }

    /** The seconds from taking hold until the character stands on top. */
    public double pullUpTime() {
        double top = LEDGE_SHARE * settings.get(LedgeSettings.REACH);
        Motor motor = motor(MoveSwitch.LEDGE, Blocks.ground(radius, Blocks.FAR, top));
        MotorState state = motor.spawn(Spawn.ORIGIN);
        MotorInput input = Pace.WALK.forward();
        LedgeState hold = state.moves.ledge;
        double end = Double.NaN;
        for (double time = 0; time < PATIENCE; time += motor.tickSeconds()) {
            motor.tick(state, input);
            if (!hold.holding) {
                return end;
            }
            // If the pull-up ends inside the next tick, this is when.
            end = time + motor.tickSeconds() + Math.max(0, hold.riseLeft) + hold.overLeft;
        }
        return Double.NaN;
    }

    public double wallSlideSpeed() {
        Motor motor = motor(MoveSwitch.WALL_SLIDE, Blocks.ground(radius, Blocks.FAR, Blocks.FAR));
        return -steadyFall(motor, motor.spawn(Spawn.ORIGIN), Pace.WALK.forward())
                .y();
    }

    /** The metres forward for each metre down, once a glide that began at a run has become steady. */
    public double glideRatio(RunTrial run) {
        Motor motor = motor(MoveSwitch.GLIDE, floor(-Blocks.FAR / 2));
        MotorState state = motor.spawn(Spawn.ORIGIN);
        state.body.velocity.z = -run.topSpeed;
        MotorInput input = Pace.WALK.forward();
        input.buttons.setHeld(Button.JUMP, true);
        Vector3dc velocity = steadyFall(motor, state, input);
        return velocity.y() < -STILL ? velocity.z() / velocity.y() : Double.NaN;
    }

    private static Vector3dc steadyFall(Motor motor, MotorState state, MotorInput input) {
        Vector3d before = new Vector3d();
        for (double time = 0; time < PATIENCE; time += motor.tickSeconds()) {
            before.set(state.body.velocity);
            motor.tick(state, input);
            if (before.distance(state.body.velocity) < STILL * motor.tickSeconds()) {
                break;
            }
        }
        return state.body.velocity;
    }

    private Motor motor(MoveSwitch move, Mesh ground) {
        return Blocks.motor(Tactics.NONE.with(List.of(move)).confine(settings), ground);
    }

    private static Mesh floor(double top) {
        return Blocks.ground(-Blocks.FAR, Blocks.FAR, top);
    }
}
