package dev.footwork.workspace;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.footwork.files.text.BadInputException;
import dev.footwork.files.text.Json;
import dev.footwork.files.text.JsonWriter;
import dev.footwork.lab.Metric;
import dev.footwork.lab.Probe;
import dev.footwork.lab.solve.Target;
import dev.footwork.lab.trial.Pace;
import dev.footwork.motor.settings.ChoiceSetting;
import dev.footwork.motor.settings.Range;
import dev.footwork.replay.Side;
import java.io.IOException;
import java.util.List;

/** Reads and writes a pin in a workspace file. It refers to its probe by an index into the file's list, from 0. */
final class PinJson {
    /** A probe's margin is a press window in seconds, or less than 0 for a miss. */
    private static final Range MARGINS = new Range(-1, Target.VALUES.max());

    private PinJson() {}

    static Pin read(Json.Fields pin, List<Probe> probes) throws BadInputException {
        boolean onProbe = pin.find("probe").isPresent();
        pin.allowOnly(
                onProbe
                        ? List.of("side", "probe", "pace", "relation", "value")
                        : List.of("side", "metric", "relation", "value"));
        Pin.Subject subject = onProbe
                ? new Pin.OnProbe(probe(pin.require("probe", "0"), probes), pin.choice("pace", Pace.WALK))
                : new Pin.OnMetric(pin.require("metric", "\"apex\"").parsed(Metric::parse));
        return new Pin(
                pin.require("side", "\"a\"").choice(Side.class),
                subject,
                pin.choice("relation", Target.Relation.EQUALS),
                pin.require("value", "1.2").number(onProbe ? MARGINS : Target.VALUES));
    }

    static void write(Pin pin, List<Probe> probes, JsonGenerator json) throws IOException {
        json.writeStartObject();
        json.writeStringField("side", ChoiceSetting.spell(pin.side()));
        if (pin.subject() instanceof Pin.OnProbe on) {
            json.writeNumberField("probe", probes.indexOf(on.probe()));
            json.writeStringField("pace", ChoiceSetting.spell(on.pace()));
        } else if (pin.subject() instanceof Pin.OnMetric on) {
            json.writeStringField("metric", on.metric().key());
        }
        json.writeStringField("relation", ChoiceSetting.spell(pin.relation()));
        JsonWriter.number(json, "value", pin.value());
        json.writeEndObject();
    }

    private static Probe probe(Json value, List<Probe> probes) throws BadInputException {
        if (probes.isEmpty()) {
            throw value.complaint(value.place().subject()
                    + " names a probe, but there is none. Add it to \"probes\", or remove the pin.");
        }
        return probes.get(value.wholeNumber(new Range(0, probes.size() - 1)));
    }
}
