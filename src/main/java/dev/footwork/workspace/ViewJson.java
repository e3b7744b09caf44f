package dev.footwork.workspace;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.footwork.camera.Aim;
import dev.footwork.camera.CameraKind;
import dev.footwork.files.Places;
import dev.footwork.files.text.BadInputException;
import dev.footwork.files.text.Json;
import dev.footwork.files.text.JsonWriter;
import dev.footwork.motor.settings.ChoiceSetting;
import dev.footwork.motor.settings.Range;
import dev.footwork.replay.Alignment;
import dev.footwork.replay.Duet;
import dev.footwork.replay.Side;
import dev.footwork.replay.Take;
import dev.footwork.report.chart.Quantity;
import java.io.IOException;
import java.util.List;
import java.util.Optional;

/** Reads and writes a workspace's view, cursor and charts. Every field is optional. */
final class ViewJson {
    private static final Range TIME = new Range(0, Take.MAX_DURATION);
    private static final Range SPEED = new Range(0.01, 1);
    private static final Range PITCH = new Range(-90, 90);

    private ViewJson() {}

    static Workspace.View view(Json.Fields view) throws BadInputException {
        view.allowOnly(List.of("layout", "leader", "rejoin", "camera", "yaw", "pitch", "zoom", "locked", "overlay"));
        return new Workspace.View(
                view.choice("layout", Layout.SPLIT),
                new Duet.Lead(view.choice("leader", Side.A), view.flag("rejoin", true)),
                new Aim(
                        view.choice("camera", CameraKind.PRESET),
                        view.number("yaw", Places.DEGREES, 0),
                        view.number("pitch", PITCH, 0),
                        view.number("zoom", Aim.ZOOM, 1)),
                view.flag("locked", false),
                view.flag("overlay", false));
    }

    static Workspace.Cursor cursor(Json.Fields cursor) throws BadInputException {
        cursor.allowOnly(List.of("time", "running", "speed", "loop"));
        return new Workspace.Cursor(
                cursor.number("time", TIME, 0),
                cursor.flag("running", true),
                cursor.number("speed", SPEED, 1),
                cursor.read("loop", ViewJson::stretch));
    }

    static Workspace.Charts charts(Json.Fields charts) throws BadInputException {
        charts.allowOnly(List.of("channels", "arc", "rates", "align", "zoom"));
        List<Quantity> channels = charts.readAll("channels", value -> value.choice(Quantity.class));
        return new Workspace.Charts(
                channels.isEmpty()
                        ? Quantity.JUMP
                        : channels.stream().distinct().toList(),
                charts.flag("arc", false),
                charts.flag("rates", false),
                charts.choice("align", Alignment.PRESS),
                charts.read("zoom", ViewJson::stretch));
    }

    static void write(Workspace.View view, JsonGenerator json) throws IOException {
        json.writeObjectFieldStart("view");
        json.writeStringField("layout", ChoiceSetting.spell(view.layout()));
        json.writeStringField("leader", ChoiceSetting.spell(view.lead().leader()));
        json.writeBooleanField("rejoin", view.lead().rejoin());
        json.writeStringField("camera", ChoiceSetting.spell(view.aim().kind()));
        JsonWriter.number(json, "yaw", view.aim().yaw());
        JsonWriter.number(json, "pitch", view.aim().pitch());
        JsonWriter.number(json, "zoom", view.aim().zoom());
        json.writeBooleanField("locked", view.locked());
        json.writeBooleanField("overlay", view.overlay());
        json.writeEndObject();
    }

    static void write(Workspace.Cursor cursor, JsonGenerator json) throws IOException {
        json.writeObjectFieldStart("cursor");
        JsonWriter.number(json, "time", cursor.time());
        json.writeBooleanField("running", cursor.running());
        JsonWriter.number(json, "speed", cursor.speed());
        writeStretch("loop", cursor.loop(), json);
        json.writeEndObject();
    }

    static void write(Workspace.Charts charts, JsonGenerator json) throws IOException {
        json.writeObjectFieldStart("charts");
        json.writeArrayFieldStart("channels");
        for (Quantity channel : charts.channels()) {
            json.writeString(ChoiceSetting.spell(channel));
        }
        json.writeEndArray();
        json.writeBooleanField("arc", charts.arc());
        json.writeBooleanField("rates", charts.rates());
        json.writeStringField("align", ChoiceSetting.spell(charts.alignment()));
        writeStretch("zoom", charts.zoom(), json);
        json.writeEndObject();
    }

    private static Range stretch(Json value) throws BadInputException {
        double[] ends = value.numbers(TIME, "from", "to");
        if (ends[1] <= ends[0]) {
            throw value.complaint(value.place().subject() + " ends no later than it starts. Give it two rising times.");
        }
        return new Range(ends[0], ends[1]);
    }

    private static void writeStretch(String key, Optional<Range> stretch, JsonGenerator json) throws IOException {
        if (stretch.isPresent()) {
            JsonWriter.numbers(json, key, stretch.get().min(), stretch.get().max());
        }
    }
}
