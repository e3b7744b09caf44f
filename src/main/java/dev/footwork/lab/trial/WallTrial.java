package dev.footwork.lab.trial;

import dev.footwork.level.Spawn;
import dev.footwork.motor.Motor;
import dev.footwork.motor.settings.Settings;
import dev.footwork.motor.settings.groups.BodySettings;
import dev.footwork.motor.settings.groups.MoveSwitch;
import dev.footwork.motor.settings.groups.WallSettings;
import dev.footwork.motor.state.Button;
import dev.footwork.motor.state.MotorInput;
import dev.footwork.motor.state.MotorState;
import dev.footwork.replay.Run;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.Stream;

/**
 * Jumps from wall to wall, far from any floor or top. Each press comes once the character is at a wall and has stopped
 * rising, which gains most. Dashes and air jumps are not used: they come back only on landing, so cannot keep up a
 * climb.
 */
public final class WallTrial {
    private static final double MILLIMETRES = 1000;
    private static final int WIDEST = 500_000;

    /** A climb is judged over this many jumps, because the tick at which a wall is met differs from one to the next. */
    private static final int JUMPS = 4;

    /** A jump that has met no wall after this many ticks has failed. */
    private static final int LONGEST_JUMP = 10_000;

    /** A climb must gain this many metres with each jump. */
    private static final double LEAST_GAIN = 0.001;

    /**
     * How a player climbs: with or without sprinting, holding the button to glide, and pressing so many seconds late.
     */
    private record Climber(Pace pace, boolean glides, double lateness) {}

    private final Settings settings;
    private final double radius;

    public WallTrial(Settings settings) {
        this.settings = settings;
        radius = BodySettings.shape(settings).outerRadius();
    }

    /** How far the feet rise in one wall jump. */
    public double height() {
        Motor motor = motor(false, Blocks.FAR / 2);
        MotorState state = motor.spawn(Spawn.ORIGIN);
        MotorInput input = new MotorInput();
        input.buttons.setPressed(Button.JUMP, true);
        double highest = 0;
        for (int tick = 0; tick < LONGEST_JUMP; tick++) {
            highest = Math.max(highest, motor.tick(state, input).highestFeet());
            input.buttons.clearPresses();
            if (state.isFalling()) {
                return highest;
            }
        }
        return Double.NaN;
    }

    /** The widest shaft that wall jumps alone climb without sprinting, if each press may be {@code lateness} s late. */
    public double widestShaft(double lateness) {
        return widestShaft(new Climber(Pace.WALK, false, lateness));
    }

    /** The same with perfect timing, and with a sprint or a glide if that helps. */
    public double shaftLimit() {
        return experts()
                .mapToDouble(this::widestShaft)
                .filter(width -> !Double.isNaN(width))
                .max()
                .orElse(Double.NaN);
    }

    /** The most that each jump gains by coming back to the wall that it left, or 0 if none gains anything. */
    public double gainOnOneWall() {
        return experts()
                .mapToDouble(climber -> gain(climber, Blocks.FAR / 2, false))
                .max()
                .orElse(0);
    }

    private Stream<Climber> experts() {
        return Stream.of(false, MoveSwitch.GLIDE.isOn(settings))
                .distinct()
                .flatMap(glides -> Pace.BOTH.stream().map(pace -> new Climber(pace, glides, 0)));
    }

    /** The search starts from a shaft of twice the body's width, since in a tighter one both walls are in reach. */
    private double widestShaft(Climber climber) {
        IntPredicate climbs = width -> gain(climber, width / MILLIMETRES, true) > 0;
        int narrow = (int) (4 * radius * MILLIMETRES);
        return climbs.test(narrow) ? Bisection.grow(narrow, narrow, WIDEST, climbs) / MILLIMETRES : Double.NaN;
    }

    /** The metres gained by each jump, or 0. The first jump starts from a standstill, and is not counted. */
    private double gain(Climber climber, double width, boolean crosses) {
        Motor motor = motor(climber.glides(), width);
        MotorState state = motor.spawn(Spawn.ORIGIN);
        MotorInput input = climber.pace().forward();
        input.buttons.setHeld(Button.JUMP, true);
        double start = 0;
        for (int jump = 0; jump <= JUMPS; jump++) {
            input.moveForward = crosses ? -input.moveForward : 1;
            if (!jumpToWall(motor, state, input, climber.lateness())) {
                return 0;
            }
            start = jump == 0 ? state.body.feet.y : start;
        }
        double gain = (state.body.feet.y - start) / JUMPS;
        return gain < LEAST_GAIN ? 0 : gain;
    }

    /** Jumps, and plays on until it is time for the next press. Returns false if the character sinks too far first. */
    private boolean jumpToWall(Motor motor, MotorState state, MotorInput input, double lateness) {
        double lowest = state.body.feet.y - settings.get(WallSettings.JUMP_HEIGHT);
        double waited = 0;
        for (int tick = 0; tick < LONGEST_JUMP && state.body.feet.y > lowest; tick++) {
            input.buttons.setPressed(Button.JUMP, tick == 0);
            motor.tick(state, input);
            if (state.moves.wall.atWall && state.isFalling()) {
                if (waited >= lateness - Run.TIME_TOLERANCE) {
                    return true;
                }
                waited += motor.tickSeconds();
            }
        }
        return false;
    }

    /** The character starts against one wall, and the other is {@code width} metres behind that. */
    private Motor motor(boolean glides, double width) {
        Tactics all = Tactics.NONE.with(List.of(MoveSwitch.WALL_JUMP, MoveSwitch.WALL_SLIDE, MoveSwitch.GLIDE));
        return Blocks.motor(
                (glides ? all : all.without(MoveSwitch.GLIDE)).confine(settings),
                Blocks.ground(radius, Blocks.FAR, Blocks.FAR),
                Blocks.ground(-Blocks.FAR, radius - width, Blocks.FAR));
    }
}
