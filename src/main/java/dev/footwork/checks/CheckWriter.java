package dev.footwork.checks;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.footwork.files.LevelLink;
import dev.footwork.files.Library;
import dev.footwork.files.Links;
import dev.footwork.files.TakeFile;
import dev.footwork.files.text.BadInputException;
import dev.footwork.files.text.JsonWriter;
import dev.footwork.files.text.TextFiles;
import dev.footwork.lab.Probe;
import dev.footwork.lab.trial.Pace;
import dev.footwork.motor.settings.ChoiceSetting;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** Writes a checks file. Takes are written out in full, and the preset and the level as relative paths. */
public final class CheckWriter {
    private CheckWriter() {}

    public static void write(Path file, Checklist list) throws BadInputException {
        String text = JsonWriter.write(json -> {
            json.writeStartObject();
            json.writeNumberField("format", CheckReader.FORMAT);
            json.writeStringField("preset", Links.spell(list.preset(), file, Library.PRESETS));
            json.writeFieldName("level");
            LevelLink.write(list.level(), file, json);
            JsonWriter.numbers(
                    json,
                    "tickRates",
                    list.tickRates().stream().mapToDouble(rate -> rate).toArray());
            JsonWriter.number(json, "window", list.window().seconds());
            json.writeArrayFieldStart("checks");
            for (Check check : list.checks()) {
                write(check, file, json);
            }
            json.writeEndArray();
            json.writeEndObject();
        });
        TextFiles.writeReadable(file, text, "Trim the take, and write the checks again.");
    }

    private static void write(Check check, Path file, JsonGenerator json) throws IOException {
        json.writeStartObject();
        json.writeStringField("name", check.name());
        if (check instanceof Check.Makes makes) {
            writeProbe(makes.probe(), makes.paces(), json);
            JsonWriter.number(json, "window", makes.least().seconds());
        } else if (check instanceof Check.Fails fails) {
            writeProbe(fails.probe(), fails.paces(), json);
            json.writeBooleanField("fails", true);
        } else if (check instanceof Check.EndsIn endsIn) {
            json.writeObjectFieldStart("endsIn");
            JsonWriter.vector(json, "min", endsIn.box().least());
            JsonWriter.vector(json, "max", endsIn.box().greatest());
            json.writeEndObject();
            json.writeFieldName("take");
            TakeFile.write(endsIn.take(), file, json);
        } else if (check instanceof Check.Reaches reaches) {
            JsonWriter.vector(json, "reach", reaches.point());
            json.writeBooleanField("fails", reaches.fails());
        } else if (check instanceof Check.Within within) {
            json.writeStringField("metric", within.metric().key());
            writeLimit("min", within.limits().min(), json);
            writeLimit("max", within.limits().max(), json);
        }
        json.writeEndObject();
    }

    private static void writeProbe(Probe probe, List<Pace> paces, JsonGenerator json) throws IOException {
        json.writeObjectFieldStart("probe");
        ProbeJson.write(probe, json);
        json.writeEndObject();
        if (paces.size() == 1) {
            json.writeStringField("pace", ChoiceSetting.spell(paces.get(0)));
        }
    }

    private static void writeLimit(String key, double limit, JsonGenerator json) throws IOException {
        if (Double.isFinite(limit)) {
            JsonWriter.number(json, key, limit);
        }
    }
}
