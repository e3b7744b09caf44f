package dev.footwork.workspace;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.footwork.checks.ProbeJson;
import dev.footwork.files.LevelLink;
import dev.footwork.files.text.BadInputException;
import dev.footwork.files.text.Json;
import dev.footwork.lab.Probe;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/**
 * Reads and writes the fields {@code level}, {@code probes} and {@code pins}, which have the same form in a workspace
 * and in a session's visits.
 */
final class VisitJson {
    private VisitJson() {}

    static Visit read(Json.Fields fields, Path file) throws BadInputException {
        List<Probe> probes = fields.readAll("probes", value -> probe(value.fields()));
        return new Visit(
                LevelLink.read(fields.require("level", "\"course\""), file),
                probes,
                fields.readAll("pins", value -> PinJson.read(value.fields(), probes)));
    }

    static void write(Visit visit, Path file, JsonGenerator json) throws IOException {
        json.writeFieldName("level");
        LevelLink.write(visit.level(), file, json);
        json.writeArrayFieldStart("probes");
        for (Probe probe : visit.probes()) {
            json.writeStartObject();
            json.writeStringField("name", probe.name());
            ProbeJson.write(probe, json);
            json.writeEndObject();
        }
        json.writeEndArray();
        json.writeArrayFieldStart("pins");
        for (Pin pin : visit.pins()) {
            PinJson.write(pin, visit.probes(), json);
        }
        json.writeEndArray();
    }

    private static Probe probe(Json.Fields probe) throws BadInputException {
        probe.allowOnly(List.of("name", "from", "to"));
        return ProbeJson.read(probe, probe.read("name", Json::text).orElse("Probe"));
    }
}
