package dev.footwork.lab;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.footwork.files.Library;
import dev.footwork.geometry.Progress;
import dev.footwork.lab.solve.Solution;
import dev.footwork.lab.solve.Solver;
import dev.footwork.lab.solve.Target;
import dev.footwork.motor.settings.InvalidSettingException;
import dev.footwork.motor.settings.Settings;
import dev.footwork.motor.settings.groups.GravitySettings;
import dev.footwork.testing.Tuning;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A wish for one figure of a jump leaves the others as they were. */
class HeldFiguresTest {
    private static Solution solve(Settings start, Target... wishes) {
        return new Solver(start, List.of(wishes), PressWindow.DEFAULT)
                .solveKeepingTheJump(any -> true, Progress.UNWATCHED);
    }

    private static Measurement jumpOf(Settings settings) {
        return Measurement.of(settings, PressWindow.DEFAULT, MetricGroup.JUMP.metrics());
    }

    static List<String> presets() {
        return Library.PRESETS;
    }

    /** A limit that holds already must not free the figure that it is on. */
    @Test
    void aQuickTakeOffIsStillTheSameJump() throws InvalidSettingException {
        Solution solution = solve(Tuning.preset("crouch"), Target.parse("takeoffDelay=0.05"), Target.parse("apex>=1"));
        Measurement after = jumpOf(solution.settings());
        assertThat(after.get(Metric.TAKEOFF_DELAY).orElseThrow()).isCloseTo(0.05, withinPercentage(0.5));
        assertThat(after.get(Metric.APEX).orElseThrow()).isCloseTo(1.2, withinPercentage(1));
        // The feet rise 1.1 m under a gravity of 20.
        assertThat(after.get(Metric.AIR_TIME).orElseThrow()).isCloseTo(2 * Math.sqrt(0.11), withinPercentage(1));
        assertThat(after.warnings()).isEmpty();
    }

    @ParameterizedTest
    @MethodSource("presets")
    void heightAndAirTimeChangeApart(String preset) {
        Settings start = Tuning.preset(preset);
        Measurement before = jumpOf(start);
        for (Metric wished : List.of(Metric.APEX, Metric.AIR_TIME)) {
            Metric held = wished == Metric.APEX ? Metric.AIR_TIME : Metric.APEX;
            double value = 1.3 * before.get(wished).orElseThrow();
            Solution solution = solve(start, new Target(wished, Target.Relation.EQUALS, value));
            Measurement after = jumpOf(solution.settings());
            assertThat(solution.isMet()).as(wished.key()).isTrue();
            assertThat(after.get(held).orElseThrow()).isCloseTo(before.get(held).orElseThrow(), withinPercentage(3));
            assertThat(after.warnings())
                    .hasSizeLessThanOrEqualTo(before.warnings().size());
        }
    }

    /** Gravity is at most 500, so a jump of 1.2 m lasts at least sqrt(8 x 1.2 / 500). */
    @Test
    void aWishOutOfReachStopsAtTheLimitAndSaysIt() throws InvalidSettingException {
        Solution solution = solve(Settings.DEFAULTS, Target.parse("airTime=0.01"));
        Measurement after = jumpOf(solution.settings());
        assertThat(after.get(Metric.AIR_TIME).orElseThrow()).isCloseTo(Math.sqrt(8 * 1.2 / 500), withinPercentage(2));
        assertThat(after.get(Metric.APEX).orElseThrow()).isCloseTo(1.2, withinPercentage(1));
        assertThat(solution.misses())
                .singleElement()
                .asString()
                .startsWith("The shortest air time that keeps this jump is 0.1");
    }

    @ParameterizedTest
    @ValueSource(strings = {"crouchDip=2", "takeoffDelay=2"})
    void aWildWishBringsNoWarning(String wish) throws InvalidSettingException {
        Solution solution = solve(Tuning.preset("crouch"), Target.parse(wish));
        assertThat(solution.isMet()).isFalse();
        assertThat(jumpOf(solution.settings()).warnings()).isEmpty();
    }

    /** A rise of 0.3 s needs g = 2 x 1.2 / 0.09, and a fall of 0.2 s needs (0.3 / 0.2)^2 times that. */
    @Test
    void twoTimesSkewTheArc() throws InvalidSettingException {
        Settings solved = solve(Settings.DEFAULTS, Target.parse("timeToApex=0.3"), Target.parse("airTime=0.5"))
                .settings();
        assertThat(solved.get(GravitySettings.ACCELERATION)).isCloseTo(2.4 / 0.09, withinPercentage(1));
        assertThat(solved.get(GravitySettings.FALL_SCALE)).isCloseTo(2.25, withinPercentage(1));
    }
}
