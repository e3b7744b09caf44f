package dev.footwork.files;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.footwork.files.text.BadInputException;
import dev.footwork.files.text.Json;
import dev.footwork.files.text.JsonWriter;
import dev.footwork.geometry.Pose;
import dev.footwork.geometry.Vectors;
import dev.footwork.level.Spawn;
import dev.footwork.motor.settings.Range;
import dev.footwork.motor.state.SpeedCap;
import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;
import org.joml.Vector3dc;

/** Points, directions and spawns in JSON, as takes and levels share them. */
public final class Places {
    /** Further out than this, in metres, a double no longer holds the mover's tolerances. */
    public static final Range COORDINATE = new Range(-1e6, 1e6);

    public static final Range DEGREES = new Range(-1e9, 1e9);
    static final Range LENGTH = new Range(1e-4, 2e6);

    /** In seconds. Over that, the sum of ticks drifts by more than a microsecond. */
    static final Range LEVEL_TIME = new Range(0, 1e6);

    static final Range VELOCITY = new Range(-SpeedCap.METRES_PER_SECOND, SpeedCap.METRES_PER_SECOND);
    private static final List<String> SPAWN_KEYS = List.of("position", "yaw", "up", "time", "velocity");

    private Places() {}

    static Vector3dc point(Json value) throws BadInputException {
        return value.vector(COORDINATE);
    }

    static Vector3dc direction(Json value) throws BadInputException {
        Vector3dc direction = point(value);
        if (direction.lengthSquared() < Vectors.NEGLIGIBLE_SQUARED) {
            throw value.complaint(value.place().subject() + " has no direction. Give it one, such as [0, 1, 0].");
        }
        return direction;
    }

    /** From the keys {@code position} and {@code rotation}, either of which may be left out. */
    static Pose pose(Json.Fields fields) throws BadInputException {
        return Pose.of(
                fields.read("position", Places::point).orElse(Vectors.ZERO),
                fields.read("rotation", value -> value.vector(DEGREES)).orElse(Vectors.ZERO));
    }

    public static Spawn spawn(Json value) throws BadInputException {
        return spawn(value.fields(), List.of());
    }

    /** From an object that may have some other keys too. */
    static Spawn spawn(Json.Fields spawn, List<String> otherKeys) throws BadInputException {
        spawn.allowOnly(Stream.concat(SPAWN_KEYS.stream(), otherKeys.stream()).toList());
        return new Spawn(
                point(spawn.require("position", "[0, 0, 0]")),
                spawn.number("yaw", DEGREES, 0.0),
                spawn.read("up", Places::direction).orElse(Spawn.ORIGIN.side()),
                spawn.number("time", LEVEL_TIME, 0.0),
                spawn.read("velocity", value -> value.vector(VELOCITY)).orElse(Vectors.ZERO));
    }

    /** As the key {@code spawn}. */
    public static void writeSpawn(Spawn spawn, JsonGenerator json) throws IOException {
        json.writeObjectFieldStart("spawn");
        JsonWriter.vector(json, "position", spawn.position());
        JsonWriter.number(json, "yaw", spawn.yaw());
        JsonWriter.vector(json, "up", spawn.side());
        JsonWriter.number(json, "time", spawn.time());
        JsonWriter.vector(json, "velocity", spawn.velocity());
        json.writeEndObject();
    }
}
