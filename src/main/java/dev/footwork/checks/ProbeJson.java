package dev.footwork.checks;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.footwork.files.Places;
import dev.footwork.files.text.BadInputException;
import dev.footwork.files.text.Json;
import dev.footwork.files.text.JsonWriter;
import dev.footwork.lab.Probe;
import dev.footwork.level.Spawn;
import dev.footwork.motor.settings.Decimals;
import java.io.IOException;

/**
 * Reads and writes a probe's two ends, in the JSON form that checks files and workspaces share. Each end is a point, or
 * an object that also says which way is up.
 */
public final class ProbeJson {
    private ProbeJson() {}

    /** Reads the ends from the fields {@code from} and {@code to}. */
    public static Probe read(Json.Fields ends, String name) throws BadInputException {
        Probe probe = new Probe(name, end(ends.require("from", "[0, 0, 0]")), end(ends.require("to", "[0, 0, -4]")));
        if (probe.length() > Probe.LONGEST) {
            throw ends.complaint("%s is over %s m long. Put its ends on either side of one jump."
                    .formatted(ends.place().subject(), Decimals.shortest(Probe.LONGEST)));
        }
        return probe;
    }

    public static void write(Probe probe, JsonGenerator json) throws IOException {
        writeEnd("from", probe.from(), json);
        writeEnd("to", probe.to(), json);
    }

    private static Spawn end(Json value) throws BadInputException {
        return value instanceof Json.Fields ? Places.spawn(value) : new Spawn(value.vector(Places.COORDINATE), 0);
    }

    private static void writeEnd(String key, Spawn end, JsonGenerator json) throws IOException {
        if (end.side().equals(Spawn.ORIGIN.side(), 0)) {
            JsonWriter.vector(json, key, end.position());
        } else {
            json.writeObjectFieldStart(key);
            JsonWriter.vector(json, "position", end.position());
            JsonWriter.vector(json, "up", end.side());
            json.writeEndObject();
        }
    }
}
