package dev.footwork.lab.fit;

import dev.footwork.motor.settings.groups.JumpSettings;
import dev.footwork.motor.settings.groups.WalkSettings;
import dev.footwork.files.recording.Axes;
import dev.footwork.files.recording.Recording;
import java.util.stream.LongStream;
import java.util.ArrayList;
import org.junit.jupiter.params.ParameterizedTest;
import java.util.List;
import dev.footwork.motor.settings.Settings;
import dev.footwork.testing.Tuning;
import dev.footwork.motor.settings.Setting;
import dev.footwork.motor.settings.groups.LegSettings;
import dev.footwork.files.recording.RecordingCsv;
import org.junit.jupiter.params.provider.ValueSource;
import java.nio.file.Path;
import org.junit.jupiter.params.provider.MethodSource;
import dev.footwork.files.text.BadInputException;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.assertThat;
/** Fits to recordings of presets that the fit is not told of. {@code -Dseeds=N} tries more of the random ones. */
class FitAccuracyTest {
    private static final Path REFERENCE = Path.of("src/test/resources/dev/footwork/reference");

    static LongStream seeds() {
        return LongStream.rangeClosed(1, Long.getLong("seeds", 2));
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void anOrdinaryPresetsFiguresAreFoundThroughNoise(long seed) throws BadInputException {
        assertFound(Recordings.ordinaryPreset(seed), seed);
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void soAreThoseOfAnySoundPreset(long seed) throws BadInputException {
        assertFound(Recordings.anySoundPreset(seed), seed);
    }

    private static void assertFound(Settings truth, long seed) throws BadInputException {
        assertFigures(truth, Recordings.fit(Recordings.of(truth, Recordings.tour(truth), seed)));
    }

    private static void assertFigures(Settings truth, Fit fit) {
        assertThat(Recordings.errors(truth, fit.settings()))
                .as("the errors of %s, with %s", Recordings.FIGURES, fit.settings())
                .containsExactly(new double[3], within(Recordings.TOLERANCE));
    }

    /** On a straight run the smoothed walk and the drag walk differ only by the former's rounding. */
    @ParameterizedTest
    @ValueSource(strings = {"classic-fps", "third-person", "rigidbody", "mobius-walker"})
    void aClassicControllerIsRecoveredFromASeparateModelOfIt(String name) throws BadInputException {
        Settings truth = Tuning.preset(name);
        Fit fit = Recordings.fit(oneAfterAnother(name));

        assertFigures(truth, fit);
        assertThat(fit.error().total()).isLessThan(Recordings.NOISE);
        assertThat(List.<Setting<?>>of(JumpSettings.MODEL, JumpSettings.HOLD, LegSettings.MODEL, WalkSettings.MODEL))
                .allSatisfy(model -> assertThat(fit.settings().text(model)).isEqualTo(truth.text(model)));
    }

    /** The held jump, the tapped one and the run, each of which starts and ends at rest. */
    private static Recording oneAfterAnother(String name) throws BadInputException {
        List<double[]> rows = new ArrayList<>();
        double start = 0;
        for (String take : List.of("hold", "tap", "run")) {
            Recording part = RecordingCsv.read(REFERENCE.resolve(name + "." + take + ".csv"), Axes.AS_WRITTEN);
            for (int row = rows.isEmpty() ? 0 : 1; row < part.size(); row++) {
                rows.add(new double[] {start + part.time(row), 0, part.height(row), part.z(row)});
            }
            start += part.duration();
        }
        return new Recording(name, rows, 1, true);
    }
}
