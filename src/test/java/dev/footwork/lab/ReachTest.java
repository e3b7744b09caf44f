package dev.footwork.lab;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.footwork.motor.settings.Settings;
import dev.footwork.testing.Tuning;
import java.util.List;
import java.util.OptionalDouble;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Expected sizes are worked out for the default gravity of 20 and speeds of 5 and 8. */
class ReachTest {
    /** With a body this thin and ticks this short, a jump is a point's parabola to within {@link #SLACK}. */
    private static final String POINT =
            "body.radius=0.05 body.skin=0 body.stepHeight=0 body.snapDistance=0 timing.tickRate=500 jump.coyoteTime=0";

    /** A foot holds on an edge for up to one radius at each end. */
    private static final double SLACK = 2 * 0.05 + 0.02;

    private static final double AIR_TIME = 2 * Math.sqrt(2 * 1.2 / 20);

    private static double measure(Metric metric, double window, String... changes) {
        return Measurement.of(Tuning.of(changes), new PressWindow(window), List.of(metric))
                .get(metric)
                .orElse(Double.NaN);
    }

    @ParameterizedTest
    @CsvSource({"JUMP_DISTANCE, MAX_GAP, SAFE_GAP, 5", "SPRINT_JUMP_DISTANCE, SPRINT_MAX_GAP, SPRINT_SAFE_GAP, 8"})
    void aGapIsTheJumpsLengthLessWhatIsRunInTheWindow(Metric distance, Metric widest, Metric safe, double speed) {
        double length = speed * AIR_TIME;
        assertThat(measure(distance, 0.2, POINT)).isCloseTo(length, within(1e-6));
        assertThat(measure(widest, 0.2, POINT)).isBetween(length, length + SLACK);
        assertThat(measure(safe, 0.2, POINT)).isBetween(length - 0.2 * speed, length - 0.2 * speed + SLACK);
        assertThat(measure(safe, 0.5, POINT)).isBetween(length - 0.5 * speed, length - 0.5 * speed + SLACK);
    }

    /** In 0.1 s it runs 0.5 m and falls 0.1 m, which the jump then has to make up. */
    @Test
    void coyoteTimeWidensTheGap() {
        double reach = 0.5 + 5 * (AIR_TIME / 2 + Math.sqrt(2 * 1.1 / 20));
        assertThat(measure(Metric.MAX_GAP, 0, POINT, "jump.coyoteTime=0.1")).isBetween(reach, reach + SLACK);
    }

    @Test
    void anAirJumpDoublesTheLimitsAndLeavesThePlainJump() {
        assertThat(measure(Metric.LIMIT_GAP, 0, POINT, "jump.airJumps=1"))
                .isBetween(16 * AIR_TIME - 0.05, 16 * AIR_TIME + SLACK);
        assertThat(measure(Metric.LIMIT_LEDGE, 0, POINT, "jump.airJumps=1")).isBetween(2.4, 2.45);
        assertThat(measure(Metric.MAX_LEDGE, 0, POINT, "jump.airJumps=1")).isBetween(1.2, 1.25);
    }

    /** The foot holds on an edge that it meets at the slope limit, which is r (1 - cos 45) above its lowest point. */
    @ParameterizedTest
    @CsvSource({"impulse, 1.2", "crouch, 1.1"})
    void aLedgeIsTheClearanceAndWhatTheRoundFootGains(String preset, double clearance) {
        Measurement measured = Measurement.of(Tuning.preset(preset));
        double ledge = clearance + 0.32 * (1 - Math.sqrt(0.5));
        assertThat(measured.get(Metric.MAX_LEDGE).orElseThrow()).isCloseTo(ledge, within(0.002));
        assertThat(measured.get(Metric.SAFE_LEDGE).orElseThrow()).isCloseTo(ledge, within(0.002));
    }

    @ParameterizedTest
    @CsvSource({"0.1, 20", "0.3, 45", "0.55, 70"})
    void stepsAndSlopesAreThoseOfTheBody(double step, double slope) {
        String body = "body.stepHeight=" + step + " body.slopeLimit=" + slope;
        assertThat(measure(Metric.MAX_STEP, 0, body)).isCloseTo(step, within(0.005));
        assertThat(measure(Metric.MAX_SLOPE, 0, body)).isCloseTo(slope, within(0.011));
    }

    /** It pushes with 10 against g (sin a + 0.4 cos a), which is more than that from 29.1 degrees on for g = 12. */
    @Test
    void aRigidBodyStallsUnderItsSlopeLimit() {
        double stall = Math.toDegrees(Math.asin(10 / (12 * Math.hypot(1, 0.4))) - Math.atan(0.4));
        Settings heavy = Tuning.preset("rigidbody", "gravity.acceleration=12");
        assertThat(Measurement.of(heavy, PressWindow.DEFAULT, List.of(Metric.MAX_SLOPE))
                        .get(Metric.MAX_SLOPE)
                        .orElseThrow())
                .isCloseTo(stall, within(0.5));
    }

    @Test
    void theRunIsThatOfSteadyAcceleration() {
        assertThat(measure(Metric.TOP_SPEED, 0)).isCloseTo(5, within(1e-9));
        assertThat(measure(Metric.TIME_TO_TOP_SPEED, 0)).isCloseTo(4.5 / 40, within(1e-6));
        assertThat(measure(Metric.STOP_DISTANCE, 0)).isCloseTo(25 / 100.0, within(1e-6));
        assertThat(measure(Metric.TURN_AROUND_TIME, 0)).isCloseTo(9.5 / 40, within(1e-6));
        assertThat(measure(Metric.AIR_CONTROL, 0)).isCloseTo(5 * AIR_TIME - 25 / 30.0, within(1e-6));
    }

    @Test
    void aDragsRunIsExponential() {
        String drag = "walk.model=drag walk.drag=4 timing.tickRate=500";
        assertThat(measure(Metric.TIME_TO_TOP_SPEED, 0, drag)).isCloseTo(Math.log(10) / 4, within(1e-4));
        assertThat(measure(Metric.STOP_DISTANCE, 0, drag)).isCloseTo(5 / 4.0, within(1e-4));
        assertThat(measure(Metric.TURN_AROUND_TIME, 0, drag)).isCloseTo(Math.log(20) / 4, within(1e-4));
        assertThat(measure(Metric.AIR_CONTROL, 0, drag)).isCloseTo(0, within(1e-9));
    }

    @Test
    void whatDoesNotExistHasNoValue() {
        Measurement grounded = Measurement.of(Tuning.preset("crouch", "jump.pushOffDamping=22"));
        assertThat(Stream.of(Metric.AIR_TIME, Metric.JUMP_DISTANCE, Metric.MAX_GAP, Metric.SAFE_LEDGE)
                        .map(grounded::get))
                .allMatch(OptionalDouble::isEmpty);
        assertThat(grounded.get(Metric.TOP_SPEED)).isPresent();
    }

    /** The default jump is 3.46 m long at a walk and 5.54 m at a sprint, and 1.2 m high. */
    @Test
    void obstaclesAreGradedBySafeSizeAndLimit() {
        Measurement reach = Measurement.of(Settings.DEFAULTS);
        assertThat(Stream.of(3.0, 5.0, 8.0)
                        .map(width -> Difficulty.ofGap(width, reach).orElseThrow()))
                .containsExactly(Difficulty.values());
        assertThat(Stream.of(1.1, 1.6)
                        .map(height -> Difficulty.ofLedge(height, reach).orElseThrow()))
                .containsExactly(Difficulty.SAFE, Difficulty.IMPOSSIBLE);
    }

    /** A gap for the default jump takes thousands of ticks to find, so each of these budgets ends in mid-search. */
    @ParameterizedTest
    @ValueSource(ints = {0, 500, 1500})
    void aSearchThatIsCutShortGivesNoFigure(int ticksLeft) {
        Trials trials = new Trials(Settings.DEFAULTS, PressWindow.DEFAULT);
        double walking = trials.read(Metric.MAX_GAP);
        while (!trials.budget.isSpent()) {
            trials.budget.spend(1);
        }
        trials.budget.spend(-ticksLeft);
        assertThat(trials.read(Metric.SPRINT_MAX_GAP)).isNaN();
        assertThat(trials.read(Metric.LIMIT_GAP)).as("not the walking figure").isNaN();
        assertThat(trials.read(Metric.MAX_GAP)).isEqualTo(walking);
        assertThat(trials.warnings()).containsExactly(ReachBudget.WARNING);
    }

    /** At 0.1 m/s² a jump of 1.2 m lasts 9.8 s. Some 800 of those at 1000 Hz are far over the budget. */
    @Test
    void whatTakesTooManyTicksIsSaidToBeUnmeasured() {
        Measurement slow = Measurement.of(Tuning.of("gravity.acceleration=0.1 timing.tickRate=1000"));
        assertThat(slow.unmeasured()).contains(Metric.LIMIT_GAP).doesNotContain(Metric.JUMP_DISTANCE);
        assertThat(slow.unmeasured().stream().map(slow::get)).allMatch(OptionalDouble::isEmpty);
        assertThat(slow.warnings()).contains(ReachBudget.WARNING);
        assertThat(Difficulty.ofGap(1000, slow)).isEmpty();
    }

    @Test
    void theSlowestBuiltInPresetIsMeasuredInFullAtTheHighestTickRate() {
        assertThat(Measurement.of(Tuning.preset("moon-walk", "timing.tickRate=1000"))
                        .unmeasured())
                .isEmpty();
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4, 5, 6})
    void anyLegalSettingsGiveFiniteOrderedFigures(int seed) {
        Random random = new Random(seed);
        Measurement measured = Measurement.of(seed % 2 == 0 ? Tuning.plausible(random) : Tuning.extreme(random));
        assertThat(measured.metrics().values())
                .allMatch(value -> value.isEmpty() || Double.isFinite(value.getAsDouble()));
        assertThat(measured.get(Metric.SAFE_GAP).orElse(0))
                .isLessThanOrEqualTo(measured.get(Metric.MAX_GAP).orElse(0) + 0.002);
    }
}
