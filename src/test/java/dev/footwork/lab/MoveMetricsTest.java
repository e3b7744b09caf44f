package dev.footwork.lab;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.footwork.geometry.Progress;
import dev.footwork.lab.solve.Solution;
import dev.footwork.lab.solve.Solver;
import dev.footwork.lab.solve.Target;
import dev.footwork.motor.settings.InvalidSettingException;
import dev.footwork.motor.settings.Settings;
import dev.footwork.testing.Tuning;
import java.util.EnumSet;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Expected sizes are worked out for the default gravity of 20, jump of 1.2 m, and speeds of 5 and 8. */
class MoveMetricsTest {
    /** With a body this thin and ticks this short, a jump is a point's parabola to within {@link #SLACK}. */
    private static final String POINT =
            "body.radius=0.05 body.skin=0 body.stepHeight=0 body.snapDistance=0 timing.tickRate=250 jump.coyoteTime=0";

    /** A foot holds on an edge for up to one radius at each end. */
    private static final double SLACK = 2 * 0.05 + 0.04;

    /** A dash of 20 m/s that ends at the walking speed. */
    private static final String DASH = "dash.distance=4 dash.time=0.2 dash.exitFactor=0.25 dash.cooldown=0.1";

    private static final String NO_STEERING = "walk.airAcceleration=0 wall.lockTime=5";

    private static double fall(double metres) {
        return Math.sqrt(2 * metres / 20);
    }

    private static double measure(Metric metric, String... changes) {
        return new Trials(Tuning.of(changes), PressWindow.DEFAULT).read(metric);
    }

    /** After the dash it brakes from 5 m/s at 50 m/s². */
    @Test
    void aDashGoesItsDistanceAndThenBrakes() {
        assertThat(measure(Metric.DASH_SPEED, DASH)).isCloseTo(20, within(1e-6));
        assertThat(measure(Metric.DASH_LENGTH, DASH)).isCloseTo(4 + 25 / 100.0, within(1e-6));
    }

    /** A dash halfway down stops the fall, so the drop of 1.2 m becomes two of 0.6 m. */
    @Test
    void aDashAddsItsDistanceAndStartsTheFallAgain() {
        double gap = 5 * (fall(1.2) + 2 * fall(0.6)) + 4;
        assertThat(measure(Metric.DASH_GAP, POINT, DASH)).isBetween(gap - 0.05, gap + SLACK + 0.1);
    }

    /** The first dash runs out the 0.1 s of coyote time at 20 m/s, and loses no height. */
    @Test
    void aDashOffTheEdgeIsFree() {
        double gap = 0.1 * 20 + 5 * (fall(1.2) + 2 * fall(0.6)) + 4;
        assertThat(measure(Metric.DASH_GAP, POINT, DASH, "jump.coyoteTime=0.1"))
                .isBetween(gap - 0.15, gap + SLACK + 0.1);
    }

    /** The fall reaches 2 m/s after 0.1 s and 0.1 m, and the other 1.1 m take 0.55 s. */
    @Test
    void aGlideSinksAtItsFallSpeed() {
        String glide = "glide.fallSpeed=2 glide.speed=5";
        double gap = 5 * (fall(1.2) + 0.1 + 0.55);
        assertThat(measure(Metric.GLIDE_GAP, POINT, glide)).isBetween(gap, gap + SLACK);
        assertThat(measure(Metric.GLIDE_RATIO, glide, "glide.speed=7")).isCloseTo(3.5, within(1e-6));
    }

    @Test
    void aGrabAddsItsReachAndTakesItsTime() {
        String grab = "ledge.reach=1.4 ledge.climbTime=0.41";
        assertThat(measure(Metric.GRAB_LEDGE, grab)).isCloseTo(1.2 + 1.4, within(0.003));
        assertThat(measure(Metric.LIMIT_LEDGE, grab, "jump.airJumps=1")).isCloseTo(2 * 1.2 + 1.4, within(0.02));
        assertThat(measure(Metric.PULL_UP_TIME, grab)).isCloseTo(0.41, within(1e-6));
    }

    /** The skin is 0.02 m above the body and below it. */
    @Test
    void aDuckPassesItsHeightAndSlidesItsDistance() {
        assertThat(measure(Metric.LOWEST_ROOF, "duck.height=1 duck.speed=0")).isCloseTo(1.04, within(0.002));
        assertThat(measure(Metric.SLIDE_LENGTH, "duck.height=1 duck.slideDistance=3.3"))
                .isCloseTo(3.3, within(1e-6));
        assertThat(measure(Metric.SLIDE_LENGTH, "duck.height=1 duck.slideDistance=0"))
                .isZero();
    }

    /** A jump of 1 m is back at its height after two falls' time. It leaves and meets a wall from 0.1 m away. */
    @Test
    void aShaftIsAsWideAsAWallJumpIsLong() {
        String wall = "wall.jumpHeight=1 wall.jumpSpeed=6 wall.slideSpeed=1.5";
        double shaft = 6 * 2 * fall(1) + 2 * (0.05 + 0.1);
        assertThat(measure(Metric.MAX_SHAFT, POINT, wall, NO_STEERING)).isCloseTo(shaft, within(0.05));
        assertThat(measure(Metric.WALL_JUMP_HEIGHT, wall)).isCloseTo(1, within(1e-6));
        assertThat(measure(Metric.WALL_SLIDE_SPEED, wall)).isCloseTo(1.5, within(1e-6));
        assertThat(measure(Metric.ONE_WALL_GAIN, wall, NO_STEERING)).isZero();
    }

    /** Thrown out at 1 m/s and pulled back at 15 m/s², it is at the wall again after 0.13 s, long before the top. */
    @Test
    void noLedgeIsABarrierToOneWhoClimbsASingleWall() {
        Measurement measured = Measurement.of(
                Tuning.of("wall.jumpHeight=1 wall.jumpSpeed=1 wall.lockTime=0"),
                PressWindow.DEFAULT,
                List.of(Metric.SAFE_LEDGE, Metric.LIMIT_LEDGE, Metric.ONE_WALL_GAIN));
        assertThat(measured.get(Metric.ONE_WALL_GAIN).orElseThrow()).isCloseTo(1, within(0.01));
        assertThat(measured.get(Metric.LIMIT_LEDGE)).isEmpty();
        assertThat(Difficulty.ofLedge(50, measured)).contains(Difficulty.HARD);
    }

    /** Jump, jump off the wall, dash back at the top of that, and catch the edge. */
    @Test
    void theLedgeLimitChainsTheMoves() {
        assertThat(measure(Metric.LIMIT_LEDGE, DASH, "wall.jumpHeight=1 ledge.reach=1.4", NO_STEERING))
                .isCloseTo(1.2 + 1 + 1.4, within(0.02));
    }

    /** The wall jump starts one radius down and one out, and is far stronger than the jump. */
    @Test
    void theGapLimitIncludesAJumpOffTheNearWall() {
        double gap = 0.05 + 20 * (fall(3) + fall(2.95));
        assertThat(measure(Metric.LIMIT_GAP, POINT, "wall.jumpHeight=3 wall.jumpSpeed=20", NO_STEERING))
                .isBetween(gap, gap + SLACK + 0.1);
    }

    @Test
    void movesChangeNoMetricOfThePlainJumpAndTheRun() {
        Settings acrobat = Tuning.preset("acrobat");
        Settings plain = Tuning.change(
                acrobat,
                "dash.distance=0 wall.slideSpeed=0 wall.jumpHeight=0 ledge.reach=0 duck.height=0 glide.fallSpeed=0");
        List<Metric> metrics = List.copyOf(EnumSet.range(Metric.APEX, Metric.SPRINT_MAX_GAP));
        assertThat(Measurement.of(acrobat, PressWindow.DEFAULT, metrics))
                .isEqualTo(Measurement.of(plain, PressWindow.DEFAULT, metrics));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "airTime=0.9",
                "apex=2",
                "dashLength=6",
                "dashSpeed=30",
                "wallSlideSpeed=1",
                "wallJumpHeight=2",
                "maxShaft=4",
                "oneWallGain>=0.5",
                "grabLedge=2.5",
                "pullUpTime=0.6",
                "lowestRoof=1.2",
                "slideLength=3",
                "glideRatio=5"
            })
    void theSolverHasItsLevers(String wish) throws InvalidSettingException {
        Solution solution = new Solver(Tuning.preset("acrobat"), List.of(Target.parse(wish)), PressWindow.DEFAULT)
                .solveKeepingTheJump(any -> true, Progress.UNWATCHED);
        assertThat(solution.misses()).isEmpty();
        assertThat(solution.changes()).hasSizeBetween(1, 3);
    }

    @Test
    void aSolveTurnsNoMoveOn() throws InvalidSettingException {
        Solution solution = new Solver(Settings.DEFAULTS, List.of(Target.parse("dashSpeed=9")), PressWindow.DEFAULT)
                .solveKeepingTheJump(any -> true, Progress.UNWATCHED);
        assertThat(solution.changes()).isEmpty();
        assertThat(solution.misses()).containsExactly("dashSpeed needs a move that is off. Set dash.distance above 0.");
    }

    @ParameterizedTest
    @CsvSource({
        "duck.height=1.8, duck.height, does not lower",
        "duck.height=0.5, duck.height, 0.60 m",
        "duck.speed=9, duck.speed, no slide",
        "wall.slideSpeed=31, wall.slideSpeed, 30.0 m/s",
        "glide.fallSpeed=30, glide.fallSpeed, 30.0 m/s",
        "dash.distance=1, dash.distance, 'at 5.0 m/s, is slower than running'",
        "dash.distance=1.6, dash.distance, slower than sprinting"
    })
    void aMoveThatCannotWorkIsWarnedOf(String change, String key, String words) {
        assertThat(warnings(Tuning.preset("acrobat", change))).singleElement().satisfies(warning -> {
            assertThat(warning.setting().key()).isEqualTo(key);
            assertThat(warning.fault()).contains(words);
        });
    }

    @Test
    void movesThatWorkOrAreOffAreNotWarnedOf() {
        assertThat(warnings(Tuning.preset("acrobat"))).isEmpty();
        assertThat(warnings(Tuning.of("duck.speed=20 dash.time=5"))).isEmpty();
    }

    private static List<Warning> warnings(Settings settings) {
        return Measurement.of(settings, PressWindow.DEFAULT, List.of()).warnings();
    }
}
