package dev.footwork.motor;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.footwork.files.TakeFile;
import dev.footwork.lab.Measurement;
import dev.footwork.lab.Metric;
import dev.footwork.level.builtin.BuiltInLevel;
import dev.footwork.replay.Channel;
import dev.footwork.replay.Run;
import dev.footwork.replay.Trace;
import dev.footwork.testing.Tuning;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** The four classic presets on a flat floor, against a separate model of each original's published rules. */
class ClassicPresetsTest {
    private static final Path REFERENCE = Path.of("src/test/resources/dev/footwork/reference");
    private static final double TWO_MILLIMETRES = 0.002;

    static Stream<Arguments> everyRowMatchesTheReference() {
        return Stream.of("classic-fps", "third-person", "rigidbody", "mobius-walker")
                .flatMap(preset -> Stream.of("tap", "hold", "run").map(take -> Arguments.of(preset, take)));
    }

    @ParameterizedTest
    @MethodSource
    void everyRowMatchesTheReference(String preset, String take) throws Exception {
        Trace trace = Run.play(
                Tuning.preset(preset),
                BuiltInLevel.FLAT.level(),
                TakeFile.read(REFERENCE.resolve(take + ".take.json")).take());
        List<String> lines = Files.readAllLines(REFERENCE.resolve(preset + "." + take + ".csv"));
        assertThat(trace.rows()).isEqualTo(lines.size() - 1);
        for (int row = 0; row < trace.rows(); row++) {
            double[] expected = Stream.of(lines.get(row + 1).split(","))
                    .mapToDouble(Double::parseDouble)
                    .toArray();
            assertThat(new double[] {trace.time(row), trace.get(Channel.HEIGHT, row), -trace.get(Channel.Z, row)})
                    .containsExactly(expected, within(TWO_MILLIMETRES));
        }
    }

    @ParameterizedTest
    @CsvSource({
        "classic-fps,   1.605, 1.422, 1.419, 1.331, 1.288",
        "third-person,  1.283, 1.368, 1.342, 1.322, 1.336",
        "rigidbody,     1.594, 1.623, 1.630, 1.648, 1.657",
        "mobius-walker, 1.153, 0.925, 1.216, 0.836, 0.906"
    })
    void theHeldApexChangesWithTheTickRateAsTheOriginalsDoes(
            String preset, double at30, double at50, double at60, double at120, double at240) {
        double[] apexes = IntStream.of(30, 50, 60, 120, 240)
                .mapToDouble(rate -> apex(preset, "timing.tickRate=" + rate))
                .toArray();
        assertThat(apexes).containsExactly(new double[] {at30, at50, at60, at120, at240}, within(0.0006));
    }

    @ParameterizedTest
    @CsvSource({"classic-fps, 1.25", "third-person, 1.2", "rigidbody, 1.666667"})
    void withExactIntegrationEachReachesWhatWasAskedFor(String preset, double asked) {
        assertThat(apex(preset, "timing.integration=exact")).isCloseTo(asked, within(1e-6));
    }

    /** Launched at 10 m/s and losing 1 m/s a tick, the rows rise by (9 + 8 + ...) dt, or by (10 + 9 + ...) dt. */
    @ParameterizedTest
    @CsvSource({"jumpThenGravity, 2.25", "gravityThenJump, 2.75"})
    void theOrderOfJumpAndGravityIsWorthOneTick(String integration, double apex) {
        assertThat(apex("impulse", "jump.height=2.5 timing.tickRate=20 timing.integration=" + integration))
                .isCloseTo(apex, within(1e-9));
    }

    private static double apex(String preset, String change) {
        return Measurement.of(Tuning.preset(preset, change)).get(Metric.APEX).orElseThrow();
    }
}
