package dev.footwork.lab;

import static dev.footwork.testing.Scenery.v;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.footwork.lab.trial.Pace;
import dev.footwork.level.Level;
import dev.footwork.motor.settings.Settings;
import dev.footwork.motor.state.MoveKind;
import dev.footwork.replay.Run;
import dev.footwork.replay.Trace;
import dev.footwork.testing.Scenery;
import dev.footwork.testing.Tuning;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The acrobat's jump is 1.55 m high and 4.1 m long at a walk. Its dash is 4.5 m, and its reach 1.5 m. */
class MoveProbeTest {
    private static final Settings ACROBAT = Tuning.preset("acrobat");

    /** Also plays the take with the whole preset, which must arrive. */
    private static ProbeResult made(Settings settings, Probe probe, Level level) {
        ProbeResult result = walk(settings, probe, level);
        assertThat(result.isMade()).as(result.text()).isTrue();
        Trace trace = Run.play(settings, level, result.attempt().orElseThrow().take());
        assertThat(trace.at(trace.duration()).feet().distance(probe.to().position()))
                .isLessThan(1);
        return result;
    }

    private static ProbeResult walk(Settings settings, Probe probe, Level level) {
        return ProbeChoice.run(new Trials(settings, PressWindow.DEFAULT), new ProbeGauge(probe, level, Pace.WALK));
    }

    private static List<MoveKind> movesIn(ProbeResult result) {
        Trace trace = result.attempt().orElseThrow().trace();
        return IntStream.range(0, trace.rows())
                .mapToObj(row -> trace.at(trace.time(row)).move())
                .distinct()
                .filter(move -> move != MoveKind.NONE)
                .toList();
    }

    @ParameterizedTest
    @CsvSource({
        "3, 0, '', ''",
        "0, 2.5, '', with a ledge grab",
        "8, 0, '', with a dash",
        "8, 0, dash.distance=0, with a glide",
        "18, -5, '', with a glide",
        "0, 4.3, '', 'with a ledge grab, a dash and a wall jump'"
    })
    void aProbeNamesTheMovesThatItNeeds(double width, double rise, String change, String aid) {
        Settings settings = change.isEmpty() ? ACROBAT : Tuning.change(ACROBAT, change);
        assertThat(made(settings, ProbeTest.across(width, rise), ProbeTest.gap(width, rise))
                        .aid())
                .isEqualTo(aid);
    }

    @Test
    void aTakeMakesNoMoveThatIsNotNeeded() {
        assertThat(movesIn(made(ACROBAT, ProbeTest.across(3, 0), ProbeTest.gap(3, 0))))
                .isEmpty();
        assertThat(movesIn(made(ACROBAT, ProbeTest.across(8, 0), ProbeTest.gap(8, 0))))
                .containsExactly(MoveKind.DASH);
    }

    @Test
    void aJumpThatCanJustBeMadeWithoutMovesSaysSo() {
        assertThat(made(ACROBAT, ProbeTest.across(5, 0), ProbeTest.gap(5, 0)).text())
                .matches("makes it, \\d+ ms with a ledge grab \\(\\d+ ms without\\)");
    }

    /** A jump, a wall jump and the reach come to 4.55 m. */
    @Test
    void aBarrierIsTooHighForAllTheMovesTogether() {
        ProbeResult result = walk(ACROBAT, ProbeTest.across(0, 5), ProbeTest.gap(0, 5));
        assertThat(result.verdict()).isEqualTo(ProbeResult.Verdict.TOO_LOW);
        assertThat(result.amount()).isCloseTo(5 - 4.55, within(0.03));
    }

    @Test
    void probesAgreeWithTheGapLimit() {
        Trials trials = new Trials(ACROBAT, PressWindow.DEFAULT);
        double limit = trials.read(Metric.LIMIT_GAP);
        DoubleUnaryOperator margin =
                width -> trials.read(new ProbeGauge(ProbeTest.across(width, 0), ProbeTest.gap(width, 0), Pace.SPRINT));
        assertThat(margin.applyAsDouble(limit - 0.5)).isPositive();
        assertThat(margin.applyAsDouble(limit + 0.5)).isNegative();
    }

    /** With one of these heights, the climb comes out on top of the wrong wall. */
    @ParameterizedTest
    @ValueSource(doubles = {9, 10.5})
    void aShaftIsClimbedFromWallToWall(double height) {
        Level shaft = Scenery.empty()
                .box(v(-5, -1, -9), v(5, 0, 9))
                .box(v(-5, 0, -9), v(5, height, 0))
                .box(v(-5, 0, 2.5), v(5, height, 9))
                .build();
        assertThat(made(ACROBAT, ProbeTest.across(0, height), shaft).aid()).isEqualTo("with a wall jump");
    }

    @Test
    void aLowRoofIsDuckedUnder() {
        Level tunnel = Scenery.empty()
                .box(v(-5, -1, -20), v(5, 0, 20))
                .box(v(-5, 1.1, -4), v(5, 9, 0))
                .build();
        assertThat(made(ACROBAT, ProbeTest.across(4, 0), tunnel).text()).isEqualTo("needs no jump with a duck");
    }
}
