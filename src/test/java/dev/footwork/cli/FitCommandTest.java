package dev.footwork.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.footwork.files.PresetFile;
import dev.footwork.files.text.BadInputException;
import dev.footwork.motor.settings.Preset;
import dev.footwork.motor.settings.Settings;
import dev.footwork.motor.settings.groups.Catalogue;
import dev.footwork.motor.settings.groups.JumpSettings;
import dev.footwork.motor.settings.groups.TimingSettings;
import dev.footwork.motor.settings.groups.WalkSettings;
import dev.footwork.testing.Tuning;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FitCommandTest {
    private static final String REFERENCE = "src/test/resources/dev/footwork/reference/";

    @TempDir
    Path folder;

    /** A jump of 200 cm under a gravity of 1600 cm/s², from a floor at 35 cm, with Z up. */
    private Path parabola() throws IOException {
        String rows = IntStream.range(0, 60)
                .mapToDouble(frame -> frame / 30.0)
                .mapToObj(time -> (12 + time) + ",5,5," + (35 + Math.max(0, 200 - 800 * (time - 1) * (time - 1))))
                .collect(Collectors.joining("\n", "t,x,y,z\n", "\n"));
        return Files.writeString(folder.resolve("Old game.csv"), rows);
    }

    @Test
    void itPrintsThePresetAndSaysWhatItCouldNotDecide() throws IOException, BadInputException {
        Outcome outcome = Outcome.run("fit", parabola(), "--scale", "0.01", "--z-up");

        assertThat(outcome.status()).isZero();
        Preset preset = PresetFile.parse("out", outcome.out(), "");
        assertThat(preset.name()).isEqualTo("Old game");
        assertThat(preset.settings()).isEqualTo(Tuning.of("jump.height=2 gravity.acceleration=16"));
        assertThat(outcome.err()).contains("Fitted to 1 jump", "airTime 1.000 s", "cannot decide", "walk.speed");
    }

    @Test
    void aPoorFitIsStillWrittenButExitsWithOne() throws IOException, BadInputException {
        Path file = folder.resolve("fit.json");
        Outcome outcome = Outcome.run(
                "fit",
                parabola(),
                "--scale",
                "0.01",
                "--z-up",
                "--from",
                "platformer",
                "--vary",
                "jump.height",
                "--out",
                file);

        assertThat(outcome.status()).isEqualTo(1);
        assertThat(outcome.err()).contains("No preset moves like the recording");
        assertThat(Catalogue.differences(PresetFile.read(file).settings(), Tuning.preset("platformer")))
                .containsExactly(JumpSettings.HEIGHT);
    }

    /** Its first tick covers a dt^2 and not half of that, which shows only against the take's times. */
    @Test
    void aTakeLetsEngineStyleTimingShow() throws BadInputException {
        Outcome outcome = Outcome.run("fit", REFERENCE + "classic-fps.run.csv", "--take", REFERENCE + "run.take.json");

        Settings found = PresetFile.parse("out", outcome.out(), "").settings();
        assertThat(TimingSettings.isExact(found)).isFalse();
        assertThat(found.get(TimingSettings.TICK_RATE)).isEqualTo(50);
        assertThat(Stream.of(WalkSettings.SPEED, WalkSettings.SPRINT_SPEED, WalkSettings.ACCELERATION)
                        .map(found::get))
                .containsExactly(6.0, 9.0, 20.0);
    }

    @Test
    void aMistakeGetsOneMessage() throws IOException {
        Path file = parabola();
        assertThat(Outcome.run("fit", file, "--scale", "0").err()).contains("--scale is 0");
        assertThat(Outcome.run("fit", file, "--vary", "jump.hight").err()).contains("Did you mean \"jump.height\"");
        assertThat(Outcome.run("fit", file, "--z-up").err()).contains("not in metres");
        assertThat(Outcome.run("fit", file, "--out", file).err()).contains("is the recording");
        assertThat(Outcome.run("fit", file, "--take", "standing-jump").err()).contains("outside the take");
    }
}
