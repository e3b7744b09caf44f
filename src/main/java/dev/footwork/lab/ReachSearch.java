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
import java.util.OptionalDouble;

/**
 * Finds the largest obstacle that a running jump clears, to a millimetre, by building it and jumping it.
 *
 * <p>A press is timed in seconds from the moment of arriving at the obstacle. A player's press can fall anywhere
 * between two ticks, so the runner starts a little further back to make the chosen time fall on a tick.
 *
 * <p>A smaller obstacle is assumed to be no harder than a larger one. Each timing therefore needs only one run, unless
 * it beats the best size so far. Timings are scanned coarsely first, and then ever more finely around the best one.
 */
final class ReachSearch {
    private static final double MILLIMETRES = 1000;
    private static final int LARGEST = (int) (Blocks.FAR * MILLIMETRES / 2);
    private static final int NOTHING = -1;
    private static final int COARSE_TIMINGS = 16;

    /** Timings are refined until the runner covers only this many metres between one and the next. */
    private static final double FINEST = 2e-4;

    /** The seconds allowed for climbing on to the top after the flight. Rolling off an edge gets at most as long. */
    private static final double SPARE_SECONDS = 2;

    private final Settings settings;
    private final BodyShape body;
    private final RunTrial run;
    private final Obstacle obstacle;
    private final Leap leap;
    private final double window;
    private final ReachBudget budget;
    private final boolean liftsOff;

    private boolean cutShort;
    private int best = NOTHING;
    private double bestPress;

    /** The jump must succeed wherever the press falls within {@code window} seconds. */
    ReachSearch(Trials trials, Obstacle obstacle, Technique technique, double window) {
        this.obstacle = obstacle;
        this.window = window;
        settings = trials.settings;
        body = BodySettings.shape(settings);
        run = trials.run(technique.pace());
        leap = new Leap(trials, technique);
        budget = trials.budget;
        liftsOff = trials.held().hasLiftedOff();
    }

    /**
     * The size in metres, or NaN if no obstacle is cleared or the preset has no running jump. It is empty if it takes
     * too many ticks to find, since the best size so far would pass for the true one.
     */
    OptionalDouble largest() {
        if (!run.moves() || !liftsOff) {
            return OptionalDouble.of(Double.NaN);
        }
        if (!leap.isSearchable()) {
            return OptionalDouble.empty();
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
        return cutShort ? OptionalDouble.empty() : OptionalDouble.of(best == NOTHING ? Double.NaN : best / MILLIMETRES);
    }

    /** A press can still help after the edge: while the foot rolls off it, in coyote time, and then as an air jump. */
    private double latestUsefulPress() {
        double falling = settings.get(JumpSettings.AIR_JUMPS) > 0 ? leap.flightSeconds / 2 : 0;
        return Math.min(SPARE_SECONDS, body.outerRadius() / run.topSpeed)
                + settings.get(JumpSettings.COYOTE_TIME)
                + falling;
    }

    /**
     * Tests whether the press window that ends at {@code press} beats the best size so far. It is about {@code step}
     * seconds from a timing that was already tried, which suggests how much larger the new size may be.
     */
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
        cutShort = budget.isSpent();
        if (cutShort) {
            return false;
        }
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
        Leap.Outcome outcome = leap.play(motor, state, pressTick, lastTick, new Top(layout, body));
        budget.spend(outcome.ticks());
        return outcome.made();
    }

    /** A leap succeeds only once the character stands over the top, because a foot on the edge may still slip off. */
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
