package dev.footwork.workspace;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.footwork.checks.ProbeJson;
import dev.footwork.files.LevelLink;
import dev.footwork.files.LevelSource;
import dev.footwork.files.Library;
import dev.footwork.files.Places;
import dev.footwork.files.text.BadInputException;
import dev.footwork.files.text.Json;
import dev.footwork.files.text.TextFiles;
import dev.footwork.lab.Probe;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/**
 * Reads and writes the fields {@code level}, {@code probes}, {@code pins} and {@code spawn}, which have the same form
 * in a workspace and in a session's visits.
 */
final class VisitJson {
    private VisitJson() {}

    static Visit read(Json.Fields fields, Path file) throws BadInputException {
        List<Probe> probes = fields.readAll("probes", value -> probe(value.fields()));
        return new Visit(
                level(fields.require("level", "\"course\""), file),
                fields.read("spawn", Places::spawn),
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
        if (visit.spawn().isPresent()) {
            Places.writeSpawn(visit.spawn().get(), json);
        }
    }

    /** A mistyped built-in name would otherwise be refused later, as a mesh of an unknown kind. */
    private static LevelSource level(Json value, Path file) throws BadInputException {
        LevelSource source = LevelLink.read(value, file);
        if (!(value instanceof Json.Fields)
                && source instanceof LevelSource.FromFile level
                && !level.isMesh()
                && !TextFiles.hasEnding(level.file(), ".json")) {
            throw value.complaint("level is \"%s\". Give it the path of a level's file, or one of: %s."
                    .formatted(value.text(), String.join(", ", Library.LEVELS)));
        }
        return source;
    }

    private static Probe probe(Json.Fields probe) throws BadInputException {
        probe.allowOnly(List.of("name", "from", "to"));
        return ProbeJson.read(probe, probe.name("Probe"));
    }
}
