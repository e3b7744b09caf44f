package dev.footwork.files;

import static dev.footwork.testing.Scenery.v;
import static org.assertj.core.api.Assertions.assertThat;

import dev.footwork.geometry.Extent;
import dev.footwork.level.Landmark;
import dev.footwork.level.Level;
import dev.footwork.level.Spawn;
import dev.footwork.motor.settings.Decimals;
import dev.footwork.motor.settings.Preset;
import dev.footwork.motor.settings.Settings;
import dev.footwork.replay.Take;
import dev.footwork.replay.TakeKey;
import dev.footwork.testing.LevelFiles;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;

/** Files as each released format wrote them. These samples never change, and must always open. */
class FrozenFormatsTest {
    private static final Path SAMPLES = Path.of("src/test/resources/dev/footwork/files");

    @Test
    void theDefaultsOfPresetFormatOneStayAsTheyWere() throws Exception {
        assertThat(PresetFile.read(SAMPLES.resolve("preset-format-1.json")))
                .isEqualTo(new Preset("Frozen", "Every key of format 1, at its default.", Settings.DEFAULTS));
    }

    @Test
    void takeFormatOneOpensWhole() throws Exception {
        Take expected = Take.of(
                3,
                TakeKey.at(0).moving(0.5, 1).looking(30, -10).sprinting(true),
                TakeKey.at(1).jumping(true),
                new TakeKey(1.3, null, null, null, false, null, new Vector3d(4, 0, -9)));
        assertThat(TakeFile.read(SAMPLES.resolve("take-format-1.json")).take())
                .isEqualTo(expected.from(new Spawn(new Vector3d(1, 2, 3), 90)));
    }

    @Test
    void levelFormatOneOpensWhole() throws Exception {
        Level level = LevelFiles.load(SAMPLES.resolve("level-format-1.json"));
        assertThat(level.name()).isEqualTo("Every key");
        assertThat(level.spawn()).isEqualTo(new Spawn(v(1, 0, 2), 90, v(0, 1, 0)).at(0.5));
        assertThat(level.stations()).containsExactly(new Landmark("Top", new Spawn(v(0, 6, -8), 0)));
        assertThat(level.geometry().solids().stream()
                        .map(solid -> solid.meshAt(1.5).extent())
                        .map(FrozenFormatsTest::text))
                .containsExactly(
                        "-20 -1 -20 to 20 0 20",
                        "-2 2.8 -9 to 2 3 -7",
                        "5 0 -1 to 9 1 1",
                        "-6 0 -2 to -4 1 2",
                        "9 0 9 to 11 3 11",
                        "-12 -2 8 to -8 2 12",
                        "0 5 -2 to 2 5 0");
        assertThat(level.waters())
                .singleElement()
                .satisfies(water -> assertThat(text(water.mesh(0).extent())).isEqualTo("26 -3 -4 to 34 0 4"));
        assertThat(level.ladders())
                .singleElement()
                .satisfies(ladder -> assertThat(ladder.length()).isEqualTo(3));
    }

    private static String text(Extent extent) {
        return Stream.of(extent.least(), extent.greatest())
                .map(corner -> IntStream.range(0, 3)
                        .mapToObj(axis -> Decimals.shortest(Math.rint(corner.get(axis) * 1e6) / 1e6))
                        .collect(Collectors.joining(" ")))
                .collect(Collectors.joining(" to "));
    }
}
