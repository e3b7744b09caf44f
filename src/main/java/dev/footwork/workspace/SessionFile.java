package dev.footwork.workspace;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.footwork.files.Library;
import dev.footwork.files.PresetFile;
import dev.footwork.files.text.BadInputException;
import dev.footwork.files.text.Json;
import dev.footwork.files.text.JsonReader;
import dev.footwork.files.text.JsonWriter;
import dev.footwork.files.text.TextFiles;
import dev.footwork.input.DrivingKey;
import dev.footwork.motor.settings.ChoiceSetting;
import dev.footwork.motor.settings.Range;
import dev.footwork.replay.Side;
import dev.footwork.replay.Sides;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/**
 * Reads and writes a session as JSON: a whole workspace, and the rest of the window's state. The paths that the session
 * adds are absolute.
 */
public final class SessionFile {
    private static final int FORMAT = 1;
    private static final Range PIXELS = new Range(-1e6, 1e6);

    private SessionFile() {}

    public static Session read(Path file) throws BadInputException {
        Json.Fields root = JsonReader.read(file, FORMAT);
        Json.Fields origins = root.require("origins", "{}").fields();
        return new Session(
                WorkspaceFile.read(root.require("workspace", "{}").fields(), file),
                root.flag("takeIsRecording", false),
                new Sides<>(origin(origins.section("a")), origin(origins.section("b"))),
                root.readAll("visits", value -> VisitJson.read(value.fields(), file)),
                new Habits(
                        root.flag("lightTheme", false),
                        root.choice("edit", EditScope.BOTH),
                        root.read("frame", value -> frame(value.fields())),
                        root.read("panes", SessionFile::shares).orElse(Habits.Shares.FIRST),
                        root.readAll("recent", Json::text),
                        keys(root.section("keys"))),
                links(root.section("links")),
                UnsavedBlocksJson.read(root, file));
    }

    public static void write(Path file, Session session) throws BadInputException {
        String text = JsonWriter.write(json -> {
            json.writeStartObject();
            json.writeNumberField("format", FORMAT);
            write(session.habits(), json);
            json.writeBooleanField("takeIsRecording", session.takeIsRecording());
            json.writeObjectFieldStart("origins");
            for (Side side : Side.values()) {
                json.writeObjectFieldStart(ChoiceSetting.spell(side));
                write(session.origins().get(side), json);
                json.writeEndObject();
            }
            json.writeEndObject();
            writeLinks(session.links(), json);
            UnsavedBlocksJson.write(session.blocks(), file, json);
            json.writeArrayFieldStart("visits");
            for (Visit visit : session.visits()) {
                json.writeStartObject();
                VisitJson.write(visit, file, json);
                json.writeEndObject();
            }
            json.writeEndArray();
            json.writeFieldName("workspace");
            WorkspaceFile.write(session.workspace(), file, json);
            json.writeEndObject();
        });
        TextFiles.writeReadable(file, text, "Delete or trim some takes.");
    }

    private static Session.Origin origin(Json.Fields origin) throws BadInputException {
        return new Session.Origin(
                PresetFile.read(origin.require("original", "{}").fields(), ""),
                origin.read("file", value -> Library.path(value.text())),
                origin.read("prefab", Json::text));
    }

    private static Sides<Optional<Path>> links(Json.Fields links) throws BadInputException {
        return new Sides<>(
                links.read("a", value -> Library.path(value.text())),
                links.read("b", value -> Library.path(value.text())));
    }

    private static void writeLinks(Sides<Optional<Path>> links, JsonGenerator json) throws IOException {
        if (links.stream().allMatch(Optional::isEmpty)) {
            return;
        }
        json.writeObjectFieldStart("links");
        for (Side side : Side.values()) {
            Optional<Path> folder = links.get(side);
            if (folder.isPresent()) {
                json.writeStringField(ChoiceSetting.spell(side), folder.get().toString());
            }
        }
        json.writeEndObject();
    }

    private static Habits.Frame frame(Json.Fields frame) throws BadInputException {
        double[] box = frame.require("box", "[0, 0, 1280, 720]").numbers(PIXELS, "x", "y", "width", "height");
        return new Habits.Frame(box[0], box[1], box[2], box[3], frame.flag("maximised", false));
    }

    private static Habits.Shares shares(Json panes) throws BadInputException {
        double[] shares = panes.numbers(new Range(0, 1), "settings", "charts", "metrics");
        return new Habits.Shares(shares[0], shares[1], shares[2]);
    }

    private static Map<DrivingKey, String> keys(Json.Fields names) throws BadInputException {
        Map<DrivingKey, String> keys = new HashMap<>();
        for (DrivingKey key : DrivingKey.ALL) {
            names.read(key.spelling(), Json::text).ifPresent(name -> keys.put(key, name));
        }
        return keys;
    }

    private static void write(Session.Origin origin, JsonGenerator json) throws IOException {
        if (origin.file().isPresent()) {
            json.writeStringField("file", origin.file().get().toString());
        }
        if (origin.prefab().isPresent()) {
            json.writeStringField("prefab", origin.prefab().get());
        }
        json.writeFieldName("original");
        PresetFile.write(origin.original(), json);
    }

    private static void write(Habits habits, JsonGenerator json) throws IOException {
        json.writeBooleanField("lightTheme", habits.lightTheme());
        json.writeStringField("edit", ChoiceSetting.spell(habits.editScope()));
        if (habits.frame().isPresent()) {
            Habits.Frame frame = habits.frame().get();
            json.writeObjectFieldStart("frame");
            JsonWriter.numbers(json, "box", frame.x(), frame.y(), frame.width(), frame.height());
            json.writeBooleanField("maximised", frame.maximised());
            json.writeEndObject();
        }
        Habits.Shares shares = habits.shares();
        if (!shares.equals(Habits.Shares.FIRST)) {
            JsonWriter.numbers(json, "panes", shares.settings(), shares.analysis(), shares.metrics());
        }
        json.writeFieldName("recent");
        json.writeArray(
                habits.recent().toArray(String[]::new), 0, habits.recent().size());
        json.writeObjectFieldStart("keys");
        for (DrivingKey key : DrivingKey.ALL) {
            if (habits.keys().containsKey(key)) {
                json.writeStringField(key.spelling(), habits.keys().get(key));
            }
        }
        json.writeEndObject();
    }
}
