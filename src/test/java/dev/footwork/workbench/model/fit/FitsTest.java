package dev.footwork.workbench.model.fit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.footwork.files.GameTrace;
import dev.footwork.files.LevelSource;
import dev.footwork.files.Library;
import dev.footwork.files.NamedTake;
import dev.footwork.lab.fit.Recordings;
import dev.footwork.level.builtin.BuiltInLevel;
import dev.footwork.motor.settings.Settings;
import dev.footwork.motor.settings.groups.JumpSettings;
import dev.footwork.replay.Channel;
import dev.footwork.replay.Side;
import dev.footwork.replay.Sides;
import dev.footwork.replay.Take;
import dev.footwork.replay.TakeKey;
import dev.footwork.testing.Tuning;
import dev.footwork.workbench.ModelsFixture;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FitsTest extends ModelsFixture {
    private final Fits fits = models.fits();

    @TempDir
    Path folder;

    FitsTest() {
        super(BuiltInLevel.COURSE);
    }

    private void open(String header) throws IOException {
        Take take = Take.of(2, TakeKey.at(0.4).jumping(true));
        String text = Recordings.csv(Recordings.track(Tuning.of("jump.height=2"), take, 1));
        fits.open(Files.writeString(folder.resolve("clip.csv"), text.replace("time,x,y,z", header)), Side.A, () -> {});
        finishWork();
    }

    private double highestDrawn() {
        GameTrace line = models.charts().gameProperty().getValue().orElseThrow();
        return IntStream.range(0, line.rows())
                .mapToDouble(row -> line.get(Channel.HEIGHT, row))
                .max()
                .orElseThrow();
    }

    @Test
    void aRecordingIsDrawnAndOneUndoTakesItsFitBack() throws IOException {
        open("time,x,y,z");
        Sides<Settings> before = presets.settings();
        Take sketch = player.takeProperty().get().take();
        assertThat(highestDrawn()).isCloseTo(2, within(0.02));
        assertThat(models.levels().source()).isEqualTo(new LevelSource.BuiltIn(BuiltInLevel.FLAT));

        fits.fit(Side.A);
        assertThat(presets.settings()).isEqualTo(before);
        finishWork();
        assertThat(presets.settings().get(Side.A).get(JumpSettings.HEIGHT)).isCloseTo(2, within(0.02));
        assertThat(presets.settings().get(Side.B)).isEqualTo(before.get(Side.B));
        assertThat(player.leadersTrace().at(0.6).get(Channel.HEIGHT))
                .isCloseTo(Math.sqrt(2 * 20 * 2) * 0.2 - 10 * 0.2 * 0.2, within(0.02));
        assertThat(fits.statusProperty().getValue()).matches("A is \\d\\.\\d mm from it\\.");
        assertThat(player.takes().own()).extracting(NamedTake::name).containsExactly("clip");

        models.history().undo();
        finishWork();
        assertThat(presets.settings()).isEqualTo(before);
        assertThat(player.takeProperty().get().take()).isEqualTo(sketch);
        assertThat(fits.statusProperty().getValue()).isEmpty();
        assertThat(highestDrawn()).isCloseTo(2, within(0.02));
    }

    @Test
    void aCancelledFitChangesNothing() throws IOException {
        open("time,x,y,z");
        Sides<Settings> before = presets.settings();
        fits.fit(Side.B);
        models.errands().latestProperty().get().orElseThrow().cancel();
        finishWork();
        assertThat(presets.settings()).isEqualTo(before);
    }

    @Test
    void pixelsOpenWithAComplaintUntilTheyAreGivenAScale() throws IOException {
        open("t,x (px),y (px),z (px)");
        assertThat(models.notices().problemProperty().get()).contains("is in \"px\"");

        fits.reread("0.5", false);
        finishWork();
        assertThat(highestDrawn()).isCloseTo(1, within(0.02));
        assertThat(models.notices().problemProperty().get()).isEmpty();
    }

    @Test
    void aBadFileShowsNothingAndTheLineGoesWithItsTake() throws IOException {
        open("when,x,y,z");
        assertThat(models.notices().problemProperty().get()).contains("there is no header");
        assertThat(fits.shownProperty().get()).isEmpty();

        open("time,x,y,z");
        player.review(Library.namedTake("standing-jump"));
        assertThat(fits.shownProperty().get()).isEmpty();
    }
}
