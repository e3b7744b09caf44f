package dev.footwork.files;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.footwork.files.text.JsonWriter;
import dev.footwork.motor.settings.ChoiceSetting;
import dev.footwork.motor.settings.Destination;
import dev.footwork.motor.settings.NumberSetting;
import dev.footwork.motor.settings.Setting;
import dev.footwork.motor.settings.SettingGroup;
import dev.footwork.motor.settings.Settings;
import dev.footwork.motor.settings.Unit;
import dev.footwork.motor.settings.groups.Catalogue;
import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;

/** A JSON Schema of presets, from the settings' declarations, for completion in editors. */
public final class PresetSchema {
    private PresetSchema() {}

    public static String json() {
        return JsonWriter.write(json -> {
            json.writeStartObject();
            json.writeStringField("$schema", "http://json-schema.org/draft-07/schema#");
            json.writeStringField("title", "Footwork preset");
            strings(json, "required", List.of("format"));
            startProperties(json);
            writeHeader(json);
            for (SettingGroup group : Catalogue.GROUPS) {
                json.writeObjectFieldStart(group.key());
                startProperties(json);
                for (Setting<?> setting : group.settings()) {
                    json.writeFieldName(setting.about().name());
                    JsonWriter.onOneLine(json, line -> write(setting, line));
                }
                json.writeEndObject();
                json.writeEndObject();
            }
            json.writeEndObject();
            json.writeEndObject();
        });
    }

    private static void startProperties(JsonGenerator json) throws IOException {
        json.writeStringField("type", "object");
        json.writeBooleanField("additionalProperties", false);
        json.writeObjectFieldStart("properties");
    }

    private static void writeHeader(JsonGenerator json) throws IOException {
        json.writeObjectFieldStart("format");
        json.writeNumberField("const", PresetFile.FORMAT);
        json.writeEndObject();
        for (String key : List.of("$schema", "name", "description")) {
            json.writeObjectFieldStart(key);
            json.writeStringField("type", "string");
            json.writeEndObject();
        }
        json.writeObjectFieldStart("target");
        strings(
                json,
                "enum",
                Stream.of(Destination.values()).map(ChoiceSetting::spell).toList());
        json.writeEndObject();
    }

    private static void write(Setting<?> setting, JsonGenerator json) throws IOException {
        json.writeStartObject();
        String unit = setting instanceof NumberSetting number
                        && !number.unit().symbol().isEmpty()
                ? " (" + number.unit().symbol() + ")"
                : "";
        json.writeStringField(
                "description",
                setting.about().label() + unit + ". " + setting.about().feel());
        if (setting instanceof NumberSetting number) {
            json.writeStringField("type", number.unit() == Unit.COUNT ? "integer" : "number");
            JsonWriter.number(json, "minimum", number.legal().min());
            JsonWriter.number(json, "maximum", number.legal().max());
        } else if (setting instanceof ChoiceSetting<?> choice) {
            strings(
                    json,
                    "enum",
                    choice.choices().stream().map(ChoiceSetting::spell).toList());
        } else {
            json.writeStringField("type", "boolean");
        }
        json.writeFieldName("default");
        PresetFile.writeValue(setting, Settings.DEFAULTS, json);
        json.writeEndObject();
    }

    private static void strings(JsonGenerator json, String key, List<String> values) throws IOException {
        json.writeFieldName(key);
        json.writeArray(values.toArray(String[]::new), 0, values.size());
    }
}
