package dev.footwork.lab;

import dev.footwork.lab.trial.Bisection;
import dev.footwork.lab.trial.Blocks;
import dev.footwork.lab.trial.Obstacle;
import dev.footwork.lab.trial.RunTrial;
import dev.footwork.lab.trial.Tactics;
import dev.footwork.lab.trial.Technique;
import dev.footwork.level.Spawn;
import dev.footwork.motor.Motor;
import dev.footwork.motor.settings.Settings;
import dev.footwork.motor.settings.groups.BodySettings;
import dev.footwork.motor.settings.groups.JumpSettings;
import dev.footwork.motor.state.MotorState;
import dev.footwork.motor.state.Phase;
import dev.footwork.mover.BodyShape;
import java.util.List;
import java.util.OptionalDouble;
import java.util.function.DoublePredicate;
import org.joml.Vector3d;

/**
 * Finds the largest obstacle that a running jump clears, to a millimetre, by building it and jumping it.
 *
 * <p>A press is timed in seconds from the moment of arriving at the obstacle. A player's press can fall anywhere
 * between two ticks, so the runner starts a little further back to make the chosen time fall on a tick.
 *
 * <p>A smaller obstacle is assumed to be no harder than a larger one. Each timing therefore needs only one run, unless
 * it beats the best size so far. Timings are scanned coarsely first, and then ever more finely around the best one.
 * Several techniques share the best size in the same way, so one that is no better costs only its coarse scan.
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

    private final Trials trials;
    private final BodyShape body;
    private final Obstacle obstacle;
    private final double window;
    private final ReachBudget budget;

    private boolean cutShort;
    private int best = NOTHING;
    private double bestPress;

    /** One technique, ready to be played. */
    private record Way(Settings settings, RunTrial run, Leap leap) {}

    /** The jump must succeed wherever the press falls within {@code window} seconds. */
    ReachSearch(Trials trials, Obstacle obstacle, double window, ReachBudget budget) {
        this.trials = trials;
        this.obstacle = obstacle;
        this.window = window;
        this.budget = budget;
        body = BodySettings.shape(trials.settings);
    }

    /**
     * The size in metres, or NaN if no obstacle is cleared or the preset has no running jump. It is empty if it takes
     * too many ticks to find, since the best size so far would pass for the true one.
     */
    OptionalDouble largest(List<Technique> techniques) {
        for (Technique technique : techniques) {
            Settings settings = technique.tactics().confine(trials.settings);
            Way way = new Way(settings, trials.run(technique.pace()), new Leap(trials, technique, settings));
            if (!way.run.moves() || !trials.held().hasLiftedOff()) {
                continue;
            }
            if (!way.leap.isSearchable()) {
                return OptionalDouble.empty();
            }
            search(way);
        }
        return cutShort ? OptionalDouble.empty() : OptionalDouble.of(best == NOTHING ? Double.NaN : best / MILLIMETRES);
    }

    private void search(Way way) {
        double latest = latestUsefulPress(way) + window;
        double step = (latest + way.leap.flightSeconds) / COARSE_TIMINGS;
        boolean leads = best != NOTHING && improve(way, bestPress, step);
        if (dropsFirst(way)) {
            improve(way, bestPress, step);
            return;
        }
        for (int i = 0; i <= COARSE_TIMINGS; i++) {
            leads |= improve(way, latest - i * step, step);
        }
        while (leads && step * way.run.topSpeed > FINEST) {
            step /= 2;
            if (!improve(way, bestPress + step, step)) {
                improve(way, bestPress - step, step);
            }
        }
    }

    /** A press can still help after the edge: while the foot rolls off it, in coyote time, and then as an air jump. */
    private double latestUsefulPress(Way way) {
        double falling = way.settings.get(JumpSettings.AIR_JUMPS) > 0 ? way.leap.flightSeconds / 2 : 0;
        return Math.min(SPARE_SECONDS, body.outerRadius() / way.run.topSpeed)
                + way.settings.get(JumpSettings.COYOTE_TIME)
                + falling;
    }

    /**
     * Tests whether the press window that ends at {@code press} beats the best size so far. It is about {@code step}
     * seconds from a timing that was already tried, which suggests how much larger the new size may be.
     */
    private boolean improve(Way way, double press, double step) {
        if (!clears(way, best + 1, press)) {
            return false;
        }
        int stride = (int) Math.min(LARGEST, Math.ceil(step * way.run.topSpeed * MILLIMETRES));
        best = Bisection.grow(best + 1, stride, LARGEST, size -> clears(way, size, press));
        bestPress = press;
        return true;
    }

    private boolean clears(Way way, int millimetres, double press) {
        cutShort = budget.isSpent();
        if (cutShort) {
            return false;
        }
        Obstacle.Layout layout = obstacle.layout(millimetres / MILLIMETRES, body);
        Motor motor = Blocks.motor(
                way.settings,
                Blocks.ground(-Blocks.FAR, layout.edge(), 0),
                Blocks.ground(layout.front(), Blocks.FAR, layout.top()));
        DoublePredicate makes = time -> makes(way, motor, layout, time);
        return makes.test(press) && (window == 0 || (makes.test(press - window) && makes.test(press - window / 2)));
    }

    private boolean makes(Way way, Motor motor, Obstacle.Layout layout, double press) {
        int pressTick = dropsFirst(way) ? 0 : (int) Math.max(0, Math.ceil(press / motor.tickSeconds()));
        MotorState state = dropsFirst(way)
                ? motor.spawn(new Spawn(new Vector3d(0, -body.outerRadius(), -body.outerRadius()), 0))
                : way.run.cruisingAt((press - pressTick * motor.tickSeconds()) * way.run.topSpeed);
        double seconds = 2 * way.leap.flightSeconds + SPARE_SECONDS + way.leap.moveSeconds(-layout.top());
        int lastTick = pressTick + (int) (seconds / motor.tickSeconds());
        Leap.Outcome outcome = way.leap.play(motor, state, pressTick, lastTick, new Top(layout, body));
        budget.spend(outcome.ticks());
        return outcome.made();
    }

    /** Such a leap has no timing. It starts beside the near wall, where the round foot has just come off the edge. */
    private static boolean dropsFirst(Way way) {
        return way.leap.technique.tactics().style() == Tactics.Style.DROP_FIRST;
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
