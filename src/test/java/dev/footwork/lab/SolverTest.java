package dev.footwork.lab;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.footwork.geometry.Progress;
import dev.footwork.lab.solve.Solution;
import dev.footwork.lab.solve.Solver;
import dev.footwork.lab.solve.Target;
import dev.footwork.lab.trial.Pace;
import dev.footwork.motor.settings.InvalidSettingException;
import dev.footwork.motor.settings.Settings;
import dev.footwork.motor.settings.groups.GravitySettings;
import dev.footwork.motor.settings.groups.JumpSettings;
import dev.footwork.testing.Tuning;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SolverTest {
    private static Solution solve(Settings start, String wishes) throws InvalidSettingException {
        List<Target> targets = new ArrayList<>();
        for (String wish : wishes.split(" ")) {
            targets.add(Target.parse(wish));
        }
        return solve(start, targets);
    }

    private static Solution solve(Settings start, List<Target> targets) {
        return new Solver(start, targets, PressWindow.DEFAULT).solveKeepingTheJump(any -> true, Progress.UNWATCHED);
    }

    /** An apex h in an air time t needs g = 8 h / t^2. */
    @Test
    void aParabolaGetsItsOwnConstantsAndNothingElseChanges() throws InvalidSettingException {
        Solution solution = solve(Settings.DEFAULTS, "apex=2 airTime=0.8");
        assertThat(solution.changes()).containsExactly("gravity.acceleration 20 → 25", "jump.height 1.2 → 2");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            impulse       | airTime=0.5 apex=1.2 maxGap>=4.5
            impulse       | stopDistance=0.6 topSpeed=7 turnAroundTime<=0.2
            crouch        | apex=2 airTime=0.7
            crouch        | takeoffDelay=0.12 clearance=1.2
            crouch        | landingDip=0.05
            platformer    | tapApex=0.5 apex=2.5
            third-person  | apex=2 airTime=0.7
            third-person  | jumpDistance=3
            classic-fps   | apex=1
            classic-fps   | apex=2.2 topSpeed=8
            rigidbody     | apex=1 timeToTopSpeed=0.2
            mobius-walker | apex=2
            """)
    void reachableTargetsAreMetWhenMeasuredAfresh(String preset, String wishes) throws InvalidSettingException {
        Solution solution = solve(Tuning.preset(preset), wishes);
        assertThat(solution.isMet()).isTrue();
        for (String wish : wishes.split(" ")) {
            Metric metric = Metric.parse(wish.split("[<>=]")[0]);
            double wanted = Double.parseDouble(wish.split("=")[1]);
            double got = Measurement.of(solution.settings(), PressWindow.DEFAULT, List.of(metric))
                    .get(metric)
                    .orElseThrow();
            assertThat(got)
                    .as(wish)
                    .isBetween(
                            wish.contains("<") ? 0 : wish.contains(">") ? wanted : 0.995 * wanted,
                            wish.contains(">") ? 99 : wish.contains("<") ? wanted : 1.005 * wanted);
        }
    }

    @Test
    void aQuickerCrouchGetsNoNewWarning() throws InvalidSettingException {
        List<Target> targets = List.of(Target.parse("takeoffDelay=0.12"), Target.parse("clearance=1.2"));
        Settings solved = new Solver(Tuning.preset("crouch"), targets, PressWindow.DEFAULT)
                .solve(any -> true, Progress.UNWATCHED)
                .settings();
        assertThat(Measurement.of(solved, PressWindow.DEFAULT, List.of()).warnings())
                .isEmpty();
    }

    /** The crouch's body must peak 0.1 m higher, since its legs stretch by g / stiffness before the feet leave. */
    @Test
    void matchingGivesTheCrouchTheImpulsesFlight() {
        Solution solution = solve(Tuning.preset("crouch"), Solver.matching(Settings.DEFAULTS));
        Measurement measured = Measurement.of(solution.settings(), PressWindow.DEFAULT, MetricGroup.JUMP.metrics());
        assertThat(measured.get(Metric.APEX).orElseThrow()).isCloseTo(1.3, within(0.006));
        assertThat(measured.get(Metric.AIR_TIME).orElseThrow()).isCloseTo(2 * Math.sqrt(0.12), withinPercentage(0.5));
    }

    @ParameterizedTest
    @CsvSource({"impulse, takeoffDelay=0.2", "crouch, apex=1 clearance=2", "impulse, apex>=2 apex<=1"})
    void aMissIsNeverCalledAHit(String preset, String wishes) throws InvalidSettingException {
        Solution solution = solve(Tuning.preset(preset), wishes);
        assertThat(solution.isMet()).isFalse();
        assertThat(solution.readings().stream().map(Solution.Reading::text))
                .anyMatch(text -> text.contains("missed, the nearest is"));
    }

    @Test
    void whatHoldsAlreadyChangesNothing() throws InvalidSettingException {
        assertThat(solve(Settings.DEFAULTS, "apex>=1 topSpeed=5").changes()).isEmpty();
    }

    /** With the height fixed, only gravity is left: g = 8 x 1.2 / 0.25. */
    @Test
    void onlyNamedOrFreeSettingsAreTurned() throws InvalidSettingException {
        Solver solver = new Solver(Settings.DEFAULTS, List.of(Target.parse("airTime=0.5")), PressWindow.DEFAULT);
        assertThat(solver.solveWith(List.of(GravitySettings.ACCELERATION), Progress.UNWATCHED)
                        .changes())
                .containsExactly("gravity.acceleration 20 → 38.4");
        assertThat(solver.solveKeepingTheJump(JumpSettings.HEIGHT::equals, Progress.UNWATCHED)
                        .changes())
                .containsExactly("jump.height 1.2 → 0.625");
    }

    @ParameterizedTest
    @CsvSource({"4.8, 150", "4.2, fail"})
    void aProbeIsOpenedOrClosed(double width, String wish) throws InvalidSettingException {
        ProbeGauge gauge = new ProbeGauge(ProbeTest.across(width, 0), ProbeTest.gap(width, 0), Pace.WALK);
        Settings solved =
                solve(Settings.DEFAULTS, List.of(Target.parse(gauge, wish))).settings();
        double margin = gauge.probe().run(solved, gauge.level()).get(Pace.WALK).margin();
        assertThat(margin).isBetween(wish.equals("fail") ? -0.05 : 0.15, wish.equals("fail") ? -0.001 : 0.17);
    }
}
