package dev.footwork.lab;

import dev.footwork.lab.trial.Bisection;
import dev.footwork.lab.trial.Blocks;
import dev.footwork.lab.trial.Obstacle;
import dev.footwork.lab.trial.RunTrial;
import dev.footwork.lab.trial.Technique;
import dev.footwork.motor.Motor;
import dev.footwork.motor.settings.Settings;
import dev.footwork.motor.settings.groups.BodySettings;
import dev.footwork.motor.settings.groups.JumpSettings;
import dev.footwork.motor.state.MotorState;
import dev.footwork.motor.state.Phase;
import dev.footwork.mover.BodyShape;

/**
 * Finds the largest obstacle that a running jump clears, to a millimetre, by building it and jumping it.
 *
 * <p>A press is timed in seconds from reaching the obstacle, and need not fall on a tick: the runner starts a little
 * further back instead, as a player's ticks fall anywhere. A smaller obstacle is taken to be no harder, so a timing
 * costs one run unless it beats the best so far. Timings are scanned coarsely, and then ever closer around the best.
 */
final class ReachSearch {
    private static final double MILLIMETRES = 1000;
    private static final int LARGEST = (int) (Blocks.FAR * MILLIMETRES / 2);
    private static final int NOTHING = -1;
    private static final int COARSE_TIMINGS = 16;

    /** Timings are refined until they are this many metres of running apart. */
    private static final double FINEST = 2e-4;

    /** Seconds for getting on to the top after the flight, and the most that running off an edge may take. */
    private static final double SPARE_SECONDS = 2;

    private final Settings settings;
    private final BodyShape body;
    private final RunTrial run;
    private final Obstacle obstacle;
    private final Leap leap;
    private final double window;

    private int best = NOTHING;
    private double bestPress;

    /** The press may fall anywhere in {@code window} seconds. */
    ReachSearch(Trials trials, Obstacle obstacle, Technique technique, double window) {
        this.obstacle = obstacle;
        this.window = window;
        settings = trials.settings;
        body = BodySettings.shape(settings);
        run = trials.run(technique.pace());
        leap = new Leap(trials, technique);
    }

    /** In metres; NaN if none is cleared, or if there is no running jump. */
    double largest() {
        if (!run.moves() || !leap.isSearchable()) {
            return Double.NaN;
        }
        double latest = latestUsefulPress() + window;
        double step = (latest + leap.flightSeconds) / COARSE_TIMINGS;
        for (int i = 0; i <= COARSE_TIMINGS; i++) {
            improve(latest - i * step, step);
        }
        while (best != NOTHING && step * run.topSpeed > FINEST) {
            step /= 2;
            if (!improve(bestPress + step, step)) {
                improve(bestPress - step, step);
            }
        }
        return best == NOTHING ? Double.NaN : best / MILLIMETRES;
    }

    /** Past an edge, the foot rolls off it, coyote time passes, and then a press may still be an air jump. */
    private double latestUsefulPress() {
        double falling = settings.get(JumpSettings.AIR_JUMPS) > 0 ? leap.flightSeconds / 2 : 0;
        return Math.min(SPARE_SECONDS, body.outerRadius() / run.topSpeed)
                + settings.get(JumpSettings.COYOTE_TIME)
                + falling;
    }

    /** Tries the window that ends at {@code press}, which is about {@code step} seconds from one that is known. */
    private boolean improve(double press, double step) {
        if (!clears(best + 1, press)) {
            return false;
        }
        int stride = (int) Math.min(LARGEST, Math.ceil(step * run.topSpeed * MILLIMETRES));
        best = Bisection.grow(best + 1, stride, LARGEST, size -> clears(size, press));
        bestPress = press;
        return true;
    }

    private boolean clears(int millimetres, double press) {
        Obstacle.Layout layout = obstacle.layout(millimetres / MILLIMETRES, body);
        Motor motor = Blocks.motor(
                settings,
                Blocks.ground(-Blocks.FAR, layout.edge(), 0),
                Blocks.ground(layout.front(), Blocks.FAR, layout.top()));
        return makes(motor, layout, press)
                && (window == 0 || (makes(motor, layout, press - window) && makes(motor, layout, press - window / 2)));
    }

    private boolean makes(Motor motor, Obstacle.Layout layout, double press) {
        int pressTick = (int) Math.max(0, Math.ceil(press / motor.tickSeconds()));
        MotorState state = run.cruisingAt((press - pressTick * motor.tickSeconds()) * run.topSpeed);
        int lastTick = pressTick + (int) ((2 * leap.flightSeconds + SPARE_SECONDS) / motor.tickSeconds());
        return leap.play(motor, state, pressTick, lastTick, new Top(layout, body))
                .made();
    }

    /** A leap is made once it stands over the top itself: a foot on the edge may still slip off. */
    private record Top(Obstacle.Layout layout, BodyShape body) implements Leap.Judge {
        @Override
        public double yaw(MotorState state) {
            return 0;
        }

        @Override
        public double altitude(MotorState state) {
            return state.body.feet.y;
        }

        @Override
        public double goalAltitude() {
            return layout.top();
        }

        @Override
        public Leap.Verdict see(MotorState state, boolean spent) {
            double toGo = layout.front() - RunTrial.along(state);
            if (state.body.isGrounded() && toGo <= 0) {
                return Leap.Verdict.MADE;
            }
            boolean under = altitude(state) < layout.top() - Math.max(body.outerRadius(), body.stepHeight());
            boolean fell = state.phase == Phase.FALL && under;
            boolean landedShort = state.phase == Phase.LAND && (under || toGo > 2 * body.outerRadius());
            return (spent && fell) || landedShort ? Leap.Verdict.LOST : Leap.Verdict.OPEN;
        }
    }
}
