package dev.footwork.lab.fit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.footwork.files.recording.Recording;
import dev.footwork.files.text.BadInputException;
import dev.footwork.level.builtin.BuiltInLevel;
import dev.footwork.motor.settings.Range;
import dev.footwork.motor.settings.Settings;
import dev.footwork.replay.Run;
import dev.footwork.replay.Sides;
import dev.footwork.replay.Take;
import dev.footwork.replay.TakeKey;
import dev.footwork.replay.Trace;
import dev.footwork.report.chart.ChartPicture;
import dev.footwork.report.chart.Line;
import dev.footwork.report.chart.Quantity;
import dev.footwork.testing.Tuning;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;

/** The chart in the manual's page on fitting. With {@code -Dmanual.update} it is made again. */
class FitPictureTest {
    @Test
    @EnabledIfSystemProperty(named = "manual.update", matches = ".*")
    void theManualsChartShowsAFitThatIsAsNearAsTheNoise() throws BadInputException, IOException {
        Settings secret = Tuning.preset("crouch", "gravity.fallScale=1.8 jump.hold=cut jump.crouchAcceleration=120");
        Take take = Take.of(
                3.4,
                TakeKey.at(0.2).jumping(true),
                TakeKey.at(1.5).jumping(false),
                TakeKey.at(2).jumping(true),
                TakeKey.at(2.3).jumping(false));
        Recording recording = Recordings.of(secret, take, 1);
        Fit fit = Recordings.fit(recording);
        assertThat(fit.error().ofHeights()).isLessThan(1.5 * Recordings.NOISE);

        Sides<Trace> traces = new Sides<>(fit.settings(), fit.start())
                .map(settings -> Run.play(settings, BuiltInLevel.FLAT.level(), fit.take()));
        ChartPicture chart = new ChartPicture(
                "A fit to two noisy jumps",
                Line.of(new Sides<>("the fit", "where it started"), traces).stream()
                        .toList(),
                Optional.of(Fitter.preview(recording, Optional.empty()).line()),
                new Range(0, take.duration()),
                Quantity.JUMP);
        Files.write(Path.of("docs/images/fit.png"), chart.page().png());
    }
}
