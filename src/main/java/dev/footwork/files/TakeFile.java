package dev.footwork.files;

import dev.footwork.motor.settings.Range;
import dev.footwork.replay.Stick;
import dev.footwork.replay.Take;
import dev.footwork.replay.TakeKey;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** A take as JSON. */
public final class TakeFile {

    private static final int FORMAT = 1;
    private static final Range TIME = new Range(0, Take.MAX_DURATION);
    private static final Range STICK = new Range(-1000, 1000);

    private static final Range PITCH = new Range(-90, 90);

    private TakeFile() {}

    public static Take read(Path file) throws BadInputException {
        return parse(file.toString(), TextFiles.read(file));
    }

    static Take parse(String file, String text) throws BadInputException {
        Json.Fields root = JsonReader.read(file, text, FORMAT);
        FileKind.TAKE.expect(root);
        root.allowOnly(List.of("format", "duration", "keys", "spawn"));
        double duration = root.require("duration", "3").number(TIME);
        List<TakeKey> keys = new ArrayList<>();
        for (Json key : root.require("keys", "[]").items()) {
            keys.add(key(key.fields()));
        }
        keys.sort(Comparator.comparingDouble(TakeKey::time));
        return new Take(duration, keys, root.read("spawn", Places::spawn).orElse(null));
    }

    private static TakeKey key(Json.Fields key) throws BadInputException {
        key.allowOnly(List.of("time", "move", "yaw", "pitch", "jump", "sprint", "toward"));
        if (key.find("yaw").isPresent() && key.find("toward").isPresent()) {
            throw key.complaint(key.place().subject() + " has both \"yaw\" and \"toward\". Keep one of them.");
        }
        return new TakeKey(
                key.require("time", "0").number(TIME),
                key.read("move", TakeFile::stick).orElse(null),
                key.read("yaw", value -> value.number(Places.DEGREES)).orElse(null),
                key.read("pitch", value -> value.number(PITCH)).orElse(null),
                key.read("jump", Json::flag).orElse(null),
                key.read("sprint", Json::flag).orElse(null),
                key.read("toward", Places::point).orElse(null));
    }

    private static Stick stick(Json value) throws BadInputException {
        double[] parts = value.numbers(STICK, "right", "forward");
        return new Stick(parts[0], parts[1]);
    }
}
