package dev.footwork.files;

import static org.assertj.core.api.Assertions.assertThat;

import dev.footwork.level.Spawn;
import dev.footwork.motor.settings.Preset;
import dev.footwork.motor.settings.Settings;
import dev.footwork.replay.Take;
import dev.footwork.replay.TakeKey;
import java.nio.file.Path;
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
        assertThat(TakeFile.read(SAMPLES.resolve("take-format-1.json")))
                .isEqualTo(expected.from(new Spawn(new Vector3d(1, 2, 3), 90)));
    }
}
