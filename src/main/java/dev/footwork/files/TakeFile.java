package dev.footwork.files;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.footwork.files.text.BadInputException;
import dev.footwork.files.text.Json;
import dev.footwork.files.text.JsonReader;
import dev.footwork.files.text.JsonWriter;
import dev.footwork.files.text.TextFiles;
import dev.footwork.motor.settings.ChoiceSetting;
import dev.footwork.motor.settings.Range;
import dev.footwork.motor.state.Button;
import dev.footwork.replay.Stick;
import dev.footwork.replay.Take;
import dev.footwork.replay.TakeKey;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/** A take as JSON. */
public final class TakeFile {
    private static final int FORMAT = 1;
    private static final Range TIME = new Range(0, Take.MAX_DURATION);
    private static final Range STICK = new Range(-1000, 1000);
    private static final Range PITCH = new Range(-90, 90);
    private static final List<String> KEY_FIELDS = Stream.concat(
                    Stream.of("time", "move", "yaw", "pitch", "toward"),
                    Button.ALL.stream().map(ChoiceSetting::spell))
            .toList();

    private TakeFile() {}

    public static NamedTake read(Path file) throws BadInputException {
        return read(JsonReader.read(file, FORMAT), file, PresetFile.nameOf(file));
    }

    static NamedTake parse(String file, String text) throws BadInputException {
        return read(JsonReader.read(file, text, FORMAT), Path.of(file), file);
    }

    /** From an object in a file, which may hold more than this take. */
    public static NamedTake read(Json.Fields take, Path file, String defaultName) throws BadInputException {
        JsonReader.checkFormat(take, FORMAT);
        FileKind.TAKE.expect(take);
        take.allowOnly(List.of("format", "name", "level", "duration", "keys", "spawn"));
        double duration = take.require("duration", "3").number(TIME);
        take.require("keys", "[]");
        List<TakeKey> keys = take.readAll("keys", value -> key(value.fields()));
        keys.sort(Comparator.comparingDouble(TakeKey::time));
        return new NamedTake(
                take.name(defaultName),
                new Take(duration, keys, take.read("spawn", Places::spawn).orElse(null)),
                take.read("level", value -> LevelLink.read(value, file)));
    }

    public static void write(Path file, NamedTake take) throws BadInputException {
        TextFiles.writeReadable(
                file, JsonWriter.write(json -> write(take, file, json)), "Trim the take, and save it again.");
    }

    /** With a key to a line. Every number reads back the same, so the take plays the same, bit for bit. */
    public static void write(NamedTake named, Path file, JsonGenerator json) throws IOException {
        Take take = named.take();
        json.writeStartObject();
        json.writeNumberField("format", FORMAT);
        json.writeStringField("name", named.name());
        if (named.level().isPresent()) {
            json.writeFieldName("level");
            LevelLink.write(named.level().get(), file, json);
        }
        if (take.spawn() != null) {
            Places.writeSpawn(take.spawn(), json);
        }
        JsonWriter.number(json, "duration", take.duration());
        json.writeArrayFieldStart("keys");
        for (TakeKey key : take.keys()) {
            JsonWriter.onOneLine(json, line -> writeKey(key, line));
        }
        json.writeEndArray();
        json.writeEndObject();
    }

    private static TakeKey key(Json.Fields key) throws BadInputException {
        key.allowOnly(KEY_FIELDS);
        if (key.find("yaw").isPresent() && key.find("toward").isPresent()) {
            throw key.complaint(key.place().subject() + " has both \"yaw\" and \"toward\". Keep one of them.");
        }
        return new TakeKey(
                key.require("time", "0").number(TIME),
                key.read("move", TakeFile::stick).orElse(null),
                key.read("yaw", value -> value.number(Places.DEGREES)).orElse(null),
                key.read("pitch", value -> value.number(PITCH)).orElse(null),
                buttons(key),
                key.read("toward", Places::point).orElse(null));
    }

    private static Map<Button, Boolean> buttons(Json.Fields key) throws BadInputException {
        Map<Button, Boolean> buttons = new EnumMap<>(Button.class);
        for (Button button : Button.ALL) {
            key.read(ChoiceSetting.spell(button), Json::flag).ifPresent(down -> buttons.put(button, down));
        }
        return buttons;
    }

    private static Stick stick(Json value) throws BadInputException {
        double[] parts = value.numbers(STICK, "right", "forward");
        return new Stick(parts[0], parts[1]);
    }

    private static void writeKey(TakeKey key, JsonGenerator json) throws IOException {
        json.writeStartObject();
        JsonWriter.number(json, "time", key.time());
        if (key.move() != null) {
            JsonWriter.numbers(json, "move", key.move().right(), key.move().forward());
        }
        if (key.yaw() != null) {
            JsonWriter.number(json, "yaw", key.yaw());
        }
        if (key.toward() != null) {
            JsonWriter.vector(json, "toward", key.toward());
        }
        if (key.pitch() != null) {
            JsonWriter.number(json, "pitch", key.pitch());
        }
        for (Map.Entry<Button, Boolean> button : new TreeMap<>(key.buttons()).entrySet()) {
            json.writeBooleanField(ChoiceSetting.spell(button.getKey()), button.getValue());
        }
        json.writeEndObject();
    }
}
