package dev.footwork.lab;

import static dev.footwork.testing.Scenery.v;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.footwork.lab.trial.Pace;
import dev.footwork.level.Level;
import dev.footwork.level.Spawn;
import dev.footwork.level.builtin.BuiltInLevel;
import dev.footwork.motor.settings.Settings;
import dev.footwork.replay.Run;
import dev.footwork.replay.Take;
import dev.footwork.replay.TakeKey;
import dev.footwork.replay.Trace;
import dev.footwork.testing.Scenery;
import dev.footwork.testing.Tuning;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ProbeTest {
    static Level gap(double width, double rise) {
        return Scenery.empty()
                .box(v(-5, -9, 0), v(5, 0, 30))
                .box(v(-5, -9, -width - 9), v(5, rise, -width))
                .build();
    }

    static Probe across(double width, double rise) {
        return new Probe("Gap", new Spawn(v(0, 0, 1), 0), new Spawn(v(0, rise, -width - 1), 0));
    }

    private static ProbeResult walk(Settings settings, double width, double rise) {
        return across(width, rise).run(settings, gap(width, rise)).get(Pace.WALK);
    }

    /** A point's jump is 3.464 m long at 5 m/s, so over 2.5 m it has 0.193 s to spare, and its feet 0.1 m more. */
    @Test
    void theWindowIsTheSpareLengthOverTheSpeed() {
        Settings point =
                Tuning.of("body.radius=0.05 body.skin=0 body.stepHeight=0 timing.tickRate=500 jump.coyoteTime=0");
        assertThat(walk(point, 2.5, 0).amount()).isBetween(0.192, 0.192 + 0.12 / 5);
        assertThat(walk(point, 4.5, 0).amount()).isBetween(4.5 - 3.464 - 0.12, 4.5 - 3.464);
    }

    /**
     * The two searches share only the motor and the leap. A safe gap assumes the worst of a speed that saws by 0.2 m/s,
     * which
     * in a flight of 1.32 s at 3 m/s leaves 0.088 s to luck. */
    @ParameterizedTest
    @CsvSource({"impulse, 0", "crouch, 0", "third-person, 0", "classic-fps, 0", "soldier, 0", "rigidbody, 0.088"})
    void probesAgreeWithTheMetrics(String preset, double luck) {
        Settings settings = Tuning.preset(preset);
        Measurement reach = Measurement.of(settings, PressWindow.DEFAULT, List.of(Metric.SAFE_GAP, Metric.MAX_GAP));
        double widest = reach.get(Metric.MAX_GAP).orElseThrow();
        assertThat(walk(settings, reach.get(Metric.SAFE_GAP).orElseThrow(), 0).amount())
                .isBetween(0.175, 0.225 + luck);
        assertThat(walk(settings, widest - 0.1, 0).verdict()).isEqualTo(ProbeResult.Verdict.MADE);
        ProbeResult miss = walk(settings, widest + 0.5, 0);
        assertThat(miss.verdict()).isEqualTo(ProbeResult.Verdict.SHORT);
        assertThat(miss.amount()).isCloseTo(0.5, within(0.1));
    }

    @Test
    void aWallIsTooHighByWhatTheJumpAndTheFootLack() {
        ProbeResult result = walk(Settings.DEFAULTS, 0, 2);
        assertThat(result.verdict()).isEqualTo(ProbeResult.Verdict.TOO_LOW);
        assertThat(result.amount()).isCloseTo(2 - 1.2 - 0.32 * (1 - Math.sqrt(0.5)), within(0.02));
    }

    @Test
    void itSaysWhenNoJumpIsNeededOrNoneCanBeTried() {
        assertThat(walk(Settings.DEFAULTS, 0, 0.2).text()).isEqualTo("needs no jump");
        ProbeResult inTheAir = across(3, 5).run(Settings.DEFAULTS, gap(3, -8)).get(Pace.WALK);
        assertThat(inTheAir.text()).isEqualTo("no footing");
        assertThat(inTheAir.isMade() || inTheAir.isMissed()).isFalse();
    }

    @ParameterizedTest
    @CsvSource({"impulse, 3", "crouch, 3", "platformer, 9"})
    void theBestTryIsATakeThatArrives(String preset, double width) {
        Settings settings = Tuning.preset(preset);
        Take take = walk(settings, width, 0.5).attempt().orElseThrow().take();
        Trace trace = Run.play(settings, gap(width, 0.5), take);
        assertThat(trace.at(trace.duration()).feet().distance(0, 0.5, -width - 1))
                .isLessThan(1);
    }

    @Test
    void aProbeFollowsLocalGravity() {
        Level planet = BuiltInLevel.PLANET.level();
        Trace walked =
                Run.play(Settings.DEFAULTS, planet, Take.of(0.8, TakeKey.at(0).moving(0, 1)));
        Probe probe = new Probe("Stroll", planet.spawn(), walked.at(0.8).spawn(0));
        assertThat(probe.run(Settings.DEFAULTS, planet).get(Pace.WALK).text()).isEqualTo("needs no jump");
    }
}
