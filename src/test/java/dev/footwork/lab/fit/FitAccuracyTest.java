package dev.footwork.lab.fit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.footwork.files.recording.Axes;
import dev.footwork.files.recording.Recording;
import dev.footwork.files.recording.RecordingCsv;
import dev.footwork.files.text.BadInputException;
import dev.footwork.motor.settings.Settings;
import dev.footwork.motor.settings.groups.GravitySettings;
import dev.footwork.motor.settings.groups.JumpSettings;
import dev.footwork.motor.settings.groups.LegSettings;
import dev.footwork.motor.settings.groups.WalkSettings;
import dev.footwork.testing.Tuning;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Fits to recordings of presets that the fit is not told of. {@code -Dseeds=N} tries more of the random ones. */
class FitAccuracyTest {
    private static final Path REFERENCE = Path.of("src/test/resources/dev/footwork/reference");

    private static final double TWO_MILLIMETRES = 0.002;

    static LongStream seeds() {
        return LongStream.rangeClosed(1, Long.getLong("seeds", 3));
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void anOrdinaryPresetsFiguresAreFoundThroughNoise(long seed) throws BadInputException {
        Settings truth = Recordings.ordinaryPreset(seed);
        assertFigures(truth, Recordings.fit(Recordings.of(truth, Recordings.tour(truth), seed)));
    }

    private static void assertFigures(Settings truth, Fit fit) {
        assertThat(Recordings.errors(truth, fit.settings()))
                .as("the errors of %s, with %s", Recordings.FIGURES, fit.settings())
                .containsExactly(new double[3], within(Recordings.TOLERANCE));
    }

    /**
     * Some rules move alike on these takes, and either will do: a relaunch is a short sustain, and on a straight run a
     * force with friction is a steady approach, and drag is a smoothed speed.
     */
    @ParameterizedTest
    @CsvSource({
        "classic-fps,   sustain,      approach",
        "third-person,  none|sustain, smoothed",
        "rigidbody,     lighten,      force|approach"
    })
    void aClassicControllerIsRecoveredFromASeparateModelOfIt(String name, String hold, String walk)
            throws BadInputException {
        Settings truth = Tuning.preset(name);
        Fit fit = Recordings.fit(oneAfterAnother(name));

        Settings found = fit.settings();
        assertFigures(truth, fit);
        assertThat(fit.error().total()).isLessThan(TWO_MILLIMETRES);
        assertThat(found.get(JumpSettings.MODEL)).isEqualTo(truth.get(JumpSettings.MODEL));
        assertThat(found.get(LegSettings.MODEL)).isEqualTo(truth.get(LegSettings.MODEL));
        assertThat(found.text(JumpSettings.HOLD)).matches(hold);
        assertThat(found.text(WalkSettings.MODEL)).matches(walk);
        assertThat(found.get(GravitySettings.ACCELERATION))
                .isCloseTo(truth.get(GravitySettings.ACCELERATION), withinPercentage(3));
    }

    /** Its air drag makes it the slowest to fit by far, so it is left to the longer run. */
    @Test
    @EnabledIfSystemProperty(named = "seeds", matches = ".*")
    void soIsTheMobiusWalker() throws BadInputException {
        aClassicControllerIsRecoveredFromASeparateModelOfIt("mobius-walker", "none", "drag|smoothed");
    }

    /** The held jump, the tapped one and the run. */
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
