package dev.footwork.files;

import dev.footwork.level.Spawn;
import dev.footwork.motor.settings.Range;
import dev.footwork.replay.Stick;
import dev.footwork.replay.Take;
import dev.footwork.replay.TakeKey;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** A take as JSON. */
public final class TakeFile {
    /** Further out than this, in metres, a double no longer holds the mover's tolerances. */
    public static final Range COORDINATE = new Range(-1e6, 1e6);

    private static final int FORMAT = 1;
    private static final Range TIME = new Range(0, Take.MAX_DURATION);
    private static final Range STICK = new Range(-1000, 1000);
    private static final Range YAW = new Range(-1e9, 1e9);
    private static final Range PITCH = new Range(-90, 90);

    /** Reads one kind of value. */
    @FunctionalInterface
    private interface ValueReader<T> {
        T read(Json value) throws BadInputException;
    }

    private TakeFile() {}

    public static Take read(Path file) throws BadInputException {
        return parse(file.toString(), TextFiles.read(file));
    }

    static Take parse(String file, String text) throws BadInputException {
        Json.Fields root = JsonReader.read(file, text, FORMAT);
        root.allowOnly(List.of("format", "duration", "keys", "spawn"));
        double duration = root.require("duration", "3").number(TIME);
        List<TakeKey> keys = new ArrayList<>();
        for (Json key : root.require("keys", "[]").items()) {
            keys.add(key(key.fields()));
        }
        keys.sort(Comparator.comparingDouble(TakeKey::time));
        return new Take(duration, keys, optional(root, "spawn", value -> spawn(value.fields())));
    }

    private static TakeKey key(Json.Fields key) throws BadInputException {
        key.allowOnly(List.of("time", "move", "yaw", "pitch", "jump", "sprint", "toward"));
        if (key.find("yaw").isPresent() && key.find("toward").isPresent()) {
            throw key.complaint(key.place().subject() + " has both \"yaw\" and \"toward\". Keep one of them.");
        }
        return new TakeKey(
                key.require("time", "0").number(TIME),
                optional(key, "move", TakeFile::stick),
                optional(key, "yaw", value -> value.number(YAW)),
                optional(key, "pitch", value -> value.number(PITCH)),
                optional(key, "jump", Json::flag),
                optional(key, "sprint", Json::flag),
                optional(key, "toward", TakeFile::point));
    }

    private static Spawn spawn(Json.Fields spawn) throws BadInputException {
        spawn.allowOnly(List.of("position", "yaw"));
        Double yaw = optional(spawn, "yaw", value -> value.number(YAW));
        return new Spawn(point(spawn.require("position", "[0, 0, 0]")), yaw == null ? 0 : yaw);
    }

    private static Stick stick(Json value) throws BadInputException {
        double[] parts = value.numbers(STICK, "right", "forward");
        return new Stick(parts[0], parts[1]);
    }

    private static Vector3dc point(Json value) throws BadInputException {
        return new Vector3d(value.numbers(COORDINATE, "x", "y", "z"));
    }

    private static <T> @Nullable T optional(Json.Fields fields, String key, ValueReader<T> reader)
            throws BadInputException {
        Optional<Json> value = fields.find(key);
        return value.isPresent() ? reader.read(value.get()) : null;
    }
}
