package dev.footwork.files;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.footwork.files.text.BadInputException;
import dev.footwork.files.text.Json;
import dev.footwork.files.text.JsonReader;
import dev.footwork.files.text.JsonWriter;
import dev.footwork.files.text.Spelling;
import dev.footwork.files.text.TextFiles;
import dev.footwork.motor.settings.ChoiceSetting;
import dev.footwork.motor.settings.Destination;
import dev.footwork.motor.settings.InvalidSettingException;
import dev.footwork.motor.settings.Preset;
import dev.footwork.motor.settings.Setting;
import dev.footwork.motor.settings.SettingGroup;
import dev.footwork.motor.settings.Settings;
import dev.footwork.motor.settings.groups.Catalogue;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** A preset as JSON: the settings' keys, nested by their first part. */
public final class PresetFile {
    static final int FORMAT = 1;
    private static final List<String> HEADER_KEYS = List.of("format", "name", "description", "target", "$schema");

    private PresetFile() {}

    public static Preset read(Path file) throws BadInputException {
        String text = TextFiles.read(file);
        return parse(file.toString(), text, nameOf(file));
    }

    /** A file's name without its ending, which is what a preset with no name of its own is called. */
    public static String nameOf(Path file) {
        return String.valueOf(file.getFileName()).replaceFirst("(?i)(?<=.)\\.json$", "");
    }

    public static void write(Path file, Preset preset) throws BadInputException {
        if (TextFiles.hasEnding(file, ".prefab") || TextFiles.hasEnding(file, ".unity")) {
            throw new BadInputException("A preset is JSON, so it cannot be written as " + file
                    + ". End the name in .json, and export that into the prefab.");
        }
        FileKind.PRESET.refuseToReplaceAnother(file);
        TextFiles.write(file, toJson(preset));
    }

    /** In a fixed order: all of the {@link FirstKeys}, and any later setting that has been changed. */
    public static String toJson(Preset preset) {
        return JsonWriter.write(json -> write(preset, json));
    }

    public static void write(Preset preset, JsonGenerator json) throws IOException {
        json.writeStartObject();
        if (preset.schema().isPresent()) {
            json.writeStringField("$schema", preset.schema().get());
        }
        json.writeNumberField("format", FORMAT);
        json.writeStringField("name", preset.name());
        json.writeStringField("description", preset.description());
        if (preset.target().isPresent()) {
            json.writeStringField("target", ChoiceSetting.spell(preset.target().get()));
        }
        for (SettingGroup group : Catalogue.GROUPS) {
            writeGroup(group, preset.settings(), FirstKeys.ALL, json);
        }
        json.writeEndObject();
    }

    /** Writes the settings that are always listed or have been changed. A group that has none is left out whole. */
    static void writeGroup(SettingGroup group, Settings settings, Set<String> alwaysListed, JsonGenerator json)
            throws IOException {
        List<Setting<?>> listed = group.settings().stream()
                .filter(setting -> alwaysListed.contains(setting.key())
                        || !settings.get(setting).equals(setting.defaultValue()))
                .toList();
        if (listed.isEmpty()) {
            return;
        }
        json.writeObjectFieldStart(group.key());
        for (Setting<?> setting : listed) {
            json.writeFieldName(setting.about().name());
            writeValue(setting, settings, json);
        }
        json.writeEndObject();
    }

    static void writeValue(Setting<?> setting, Settings settings, JsonGenerator json) throws IOException {
        if (setting instanceof ChoiceSetting) {
            json.writeString(settings.text(setting));
        } else {
            json.writeRawValue(settings.text(setting));
        }
    }

    /** Applies one {@code KEY=VALUE}. */
    public static Settings override(Settings settings, String assignment) throws BadInputException {
        String[] parts = assignment.split("=", 2);
        if (parts.length < 2) {
            throw new BadInputException(
                    "\"" + assignment + "\" sets nothing. Write KEY=VALUE, such as jump.height=1.5.");
        }
        try {
            return settings.withText(Spelling.setting(parts[0]), parts[1]);
        } catch (InvalidSettingException e) {
            throw new BadInputException(e.getMessage(), e);
        }
    }

    public static Preset parse(String file, String text, String defaultName) throws BadInputException {
        return read(JsonReader.read(file, text, FORMAT), defaultName);
    }

    /** From an object in a file, which may hold more than this preset. */
    public static Preset read(Json.Fields root, String defaultName) throws BadInputException {
        JsonReader.checkFormat(root, FORMAT);
        FileKind.PRESET.expect(root);
        Settings settings = Settings.DEFAULTS;
        for (Map.Entry<String, Json> entry : root.values().entrySet()) {
            if (HEADER_KEYS.stream().noneMatch(entry.getKey()::equalsIgnoreCase)) {
                settings = readGroup(settings, entry.getKey(), entry.getValue());
            }
        }
        return new Preset(
                root.name(defaultName),
                textOrEmpty(root, "description"),
                settings,
                root.read("target", value -> value.choice(Destination.class)),
                root.find("$schema")
                        .flatMap(value -> value instanceof Json.Scalar address
                                ? Optional.of(address.written())
                                : Optional.empty()));
    }

    private static Settings readGroup(Settings base, String key, Json group) throws BadInputException {
        List<String> groups = Catalogue.GROUPS.stream().map(SettingGroup::key).toList();
        if (groups.stream().noneMatch(key::equalsIgnoreCase)) {
            throw unknownGroup(key, group, groups);
        }
        Settings settings = base;
        for (Map.Entry<String, Json> entry : group.fields().values().entrySet()) {
            Json value = entry.getValue();
            String path = key + "." + entry.getKey();
            Setting<?> setting =
                    Catalogue.find(path).orElseThrow(() -> value.unknownKey(Spelling.nearestSetting(path)));
            Settings before = settings;
            settings = value.parsed(text -> before.withText(setting, text));
        }
        return settings;
    }

    private static BadInputException unknownGroup(String key, Json value, List<String> groups) {
        String[] nearest = Spelling.nearestSetting(key).split("\\.", 2);
        if (key.contains(".") || key.equalsIgnoreCase(nearest[1])) {
            return value.complaint("\"%s\" is not a known key. Settings are nested: \"%s\": { \"%s\": ... }."
                    .formatted(key, nearest[0], nearest[1]));
        }
        return value.unknownKey(Spelling.nearest(
                key, Stream.concat(HEADER_KEYS.stream(), groups.stream()).toList()));
    }

    private static String textOrEmpty(Json.Fields root, String key) throws BadInputException {
        Json value = root.find(key).orElse(null);
        return value == null || value instanceof Json.Null ? "" : value.text();
    }
}
