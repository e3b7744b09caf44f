package dev.footwork.files;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.footwork.files.text.JsonWriter;
import dev.footwork.files.text.TextFiles;
import dev.footwork.motor.settings.Destination;
import dev.footwork.motor.settings.Preset;
import dev.footwork.motor.settings.SettingGroup;
import dev.footwork.motor.settings.Settings;
import dev.footwork.motor.settings.groups.Catalogue;
import dev.footwork.testing.Tuning;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** A game on an older library refuses a key that it does not know, so a preset must not hold one without need. */
class SavedKeysTest {
    private static final ObjectMapper JSON = new ObjectMapper();

    @Test
    void aPresetAtItsDefaultsHasExactlyTheKeysOfTheFirstRelease() throws IOException {
        JsonNode released = JSON.readTree(TextFiles.resource(SavedKeysTest.class, "preset-format-1-exported.json"));
        JsonNode saved =
                JSON.readTree(PresetFile.toJson(new Preset("", "", Settings.DEFAULTS, Optional.of(Destination.GODOT))));
        assertThat(keysOf(saved)).isEqualTo(keysOf(released));
        assertThat(saved.size()).as("no group, not even an empty one, is new").isEqualTo(released.size());
    }

    @Test
    void aLaterSettingIsSavedOnlyOnceItIsChanged() throws IOException {
        assertThat(ladderAsIfItWereNew(Settings.DEFAULTS)).isEmpty();
        assertThat(ladderAsIfItWereNew(Tuning.of("ladder.jumpSpeed=7")))
                .isEqualTo(JSON.readTree("{\"ladder\": {\"jumpSpeed\": 7}}"));
    }

    private static JsonNode ladderAsIfItWereNew(Settings settings) throws IOException {
        SettingGroup ladder = Catalogue.GROUPS.stream()
                .filter(group -> group.key().equals("ladder"))
                .findFirst()
                .orElseThrow();
        return JSON.readTree(JsonWriter.write(json -> {
            json.writeStartObject();
            PresetFile.writeGroup(ladder, settings, Set.of(), json);
            json.writeEndObject();
        }));
    }

    private static List<String> keysOf(JsonNode preset) {
        return preset.propertyStream()
                .flatMap(group -> group.getValue().propertyStream().map(value -> group.getKey() + "." + value.getKey()))
                .toList();
    }
}
