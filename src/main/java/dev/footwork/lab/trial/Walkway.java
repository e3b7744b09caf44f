package dev.footwork.lab.trial;

import dev.footwork.geometry.Angles;
import dev.footwork.geometry.Mesh;
import dev.footwork.level.Shapes;
import dev.footwork.level.Spawn;
import dev.footwork.motor.Motor;
import dev.footwork.motor.settings.Settings;
import dev.footwork.motor.settings.groups.BodySettings;
import dev.footwork.motor.settings.groups.DuckSettings;
import dev.footwork.motor.settings.groups.MoveSwitch;
import dev.footwork.motor.state.Button;
import dev.footwork.motor.state.MotorInput;
import dev.footwork.motor.state.MotorState;
import dev.footwork.mover.BodyShape;
import java.util.List;
import java.util.function.DoubleFunction;
import java.util.function.IntPredicate;
import org.joml.Vector3d;

/**
 * Measures the steps, slopes, ceilings and doors that a walking character can pass. Lengths are found to a millimetre,
 * and slopes to 0.01 degrees.
 */
public final class Walkway {
    private static final double MILLIMETRES = 1000;
    private static final double HUNDREDTHS = 100;

    /** No legal body is larger than this many millimetres. */
    private static final int LARGEST = 25_000;

    /**
     * The character gets this many seconds more than it would need with nothing in its way, but never more than
     * LONGEST_SECONDS in all.
     */
    private static final double SPARE_SECONDS = 1;

    private static final double LONGEST_SECONDS = 20;

    /** A character that climbs fewer metres than this in a second counts as standing still. */
    private static final double LEAST_CLIMB = 1e-6;

    private final Settings settings;
    private final RunTrial run;
    private final BodyShape body;
    private final boolean ducks;

    /** The distance at which each obstacle starts, which is just clear of the capsule. */
    private final double front;

    public Walkway(Settings settings, RunTrial run) {
        this(Tactics.NONE.confine(settings), run, false);
    }

    private Walkway(Settings settings, RunTrial run, boolean ducks) {
        this.settings = settings;
        this.ducks = ducks;
        this.run = run;
        body = BodySettings.shape(settings);
        front = 1.1 * body.outerRadius();
    }

    /**
     * The same for a character that ducks. It keeps its speed, since a slide or a dash gets in however slow a crawl is.
     */
    public static Walkway ducked(Settings settings, RunTrial run) {
        Settings ducking = Tactics.NONE.with(List.of(MoveSwitch.DUCK)).confine(settings);
        return new Walkway(
                ducking.with(DuckSettings.SPEED, DuckSettings.SPEED.legal().max()), run, true);
    }

    public double highestStep() {
        IntPredicate mounts = height -> getsPast(Blocks.ground(front, Blocks.FAR, height / MILLIMETRES));
        return run.moves() ? Bisection.lastPassing(0, LARGEST, mounts) / MILLIMETRES : Double.NaN;
    }

    public double lowestCeiling() {
        return leastOpening(height -> new Mesh[] {block(-Blocks.FAR, Blocks.FAR, height)});
    }

    public double narrowestDoor() {
        return leastOpening(width -> new Mesh[] {block(-Blocks.FAR, -width / 2, 0), block(width / 2, Blocks.FAR, 0)});
    }

    public double steepestSlope() {
        IntPredicate climbs = slope -> climbs(slope / HUNDREDTHS);
        return run.moves() ? Bisection.lastPassing(0, (int) (90 * HUNDREDTHS), climbs) / HUNDREDTHS : Double.NaN;
    }

    private double leastOpening(DoubleFunction<Mesh[]> frame) {
        IntPredicate blocks = size -> !getsPast(frame.apply(size / MILLIMETRES));
        return run.moves() ? (Bisection.lastPassing(0, LARGEST, blocks) + 1) / MILLIMETRES : Double.NaN;
    }

    private Mesh block(double left, double right, double bottom) {
        return Shapes.box(new Vector3d(left, bottom, -Blocks.FAR), new Vector3d(right, Blocks.FAR, -front));
    }

    private boolean getsPast(Mesh... obstacle) {
        Motor motor = Blocks.motor(settings, Blocks.ground(-Blocks.FAR, Blocks.FAR, 0), Mesh.union(List.of(obstacle)));
        MotorState state = run.cruisingAt(0);
        MotorInput input = Pace.WALK.forward();
        input.buttons.setHeld(Button.DUCK, ducks);
        double goal = front + body.outerRadius();
        double seconds = Math.min(LONGEST_SECONDS, goal / run.topSpeed + SPARE_SECONDS);
        for (double time = 0; time < seconds; time += motor.tickSeconds()) {
            motor.tick(state, input);
            if (RunTrial.along(state) > goal && state.body.isGrounded()) {
                return true;
            }
        }
        return false;
    }

    /** The character starts from standing on the slope, so that momentum cannot carry it up. */
    private boolean climbs(double degrees) {
        double rise = Blocks.FAR * Angles.sin(degrees);
        double length = Blocks.FAR * Angles.cos(degrees);
        Motor motor = Blocks.motor(
                settings,
                Shapes.ramp(new Vector3d(-Blocks.FAR, -rise, -length), new Vector3d(Blocks.FAR, rise, length)));
        double lift = body.outerRadius() * (1 / Angles.cos(degrees) - 1);
        MotorState state = motor.spawn(new Spawn(new Vector3d(0, lift, 0), 0));
        MotorInput input = Pace.WALK.forward();
        double start = state.body.feet.y;
        for (double time = 0; time < SPARE_SECONDS; time += motor.tickSeconds()) {
            motor.tick(state, input);
        }
        return state.body.isGrounded() && state.body.feet.y > start + LEAST_CLIMB;
    }
}
