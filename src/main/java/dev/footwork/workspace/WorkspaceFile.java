package dev.footwork.workspace;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.footwork.files.BlockJson;
import dev.footwork.files.FileKind;
import dev.footwork.files.Library;
import dev.footwork.files.NamedTake;
import dev.footwork.files.PresetFile;
import dev.footwork.files.TakeFile;
import dev.footwork.files.text.BadInputException;
import dev.footwork.files.text.Json;
import dev.footwork.files.text.JsonReader;
import dev.footwork.files.text.JsonWriter;
import dev.footwork.files.text.TextFiles;
import dev.footwork.lab.PressWindow;
import dev.footwork.motor.settings.ChoiceSetting;
import dev.footwork.motor.settings.Preset;
import dev.footwork.replay.Side;
import dev.footwork.replay.Sides;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** Reads and writes a workspace as JSON. Presets and takes are written in full, and a level as a relative path. */
public final class WorkspaceFile {
    private static final int FORMAT = 1;

    private WorkspaceFile() {}

    public static Workspace read(Path file) throws BadInputException {
        return read(JsonReader.read(file, FORMAT), file);
    }

    static Workspace read(Json.Fields root, Path file) throws BadInputException {
        FileKind.WORKSPACE.expect(root);
        root.allowOnly(List.of(
                "format", "presets", "level", "spawn", "take", "view", "cursor", "charts", "probes", "pins", "window",
                "takes", "shelf", "blocks"));
        Json.Fields presets =
                root.require("presets", "{ \"a\": {}, \"b\": {} }").fields();
        presets.allowOnly(List.of("a", "b"));
        List<NamedTake> takes = root.readAll("takes", value -> TakeFile.read(value.fields(), file, "Take"));
        Visit visit = VisitJson.read(root, file);
        return new Workspace(
                new Sides<>(preset(presets, Side.A), preset(presets, Side.B)),
                root.readAll("shelf", value -> PresetFile.read(value.fields(), "Variation")),
                visit.level(),
                visit.spawn(),
                root.read("blocks", BlockJson::read),
                takes,
                root.read("take", value -> chosenTake(value, takes)).orElse(Library.namedTake(Library.TAKES.get(0))),
                ViewJson.view(root.section("view")),
                ViewJson.cursor(root.section("cursor")),
                ViewJson.charts(root.section("charts")),
                visit.probes(),
                visit.pins(),
                new PressWindow(root.number("window", PressWindow.LEGAL, PressWindow.DEFAULT.seconds())));
    }

    public static void write(Path file, Workspace workspace) throws BadInputException {
        TextFiles.writeReadable(
                file,
                JsonWriter.write(json -> write(workspace, file, json)),
                "Delete or trim some takes, and save again.");
    }

    static void write(Workspace workspace, Path file, JsonGenerator json) throws IOException {
        json.writeStartObject();
        json.writeNumberField("format", FORMAT);
        VisitJson.write(
                new Visit(workspace.level(), workspace.spawn(), workspace.probes(), workspace.pins()), file, json);
        if (workspace.blocks().isPresent()) {
            BlockJson.write("blocks", workspace.blocks().get(), json);
        }
        writeChosenTake(workspace, json);
        ViewJson.write(workspace.view(), json);
        ViewJson.write(workspace.cursor(), json);
        ViewJson.write(workspace.charts(), json);
        JsonWriter.number(json, "window", workspace.window().seconds());
        writeContents(workspace, file, json);
        json.writeEndObject();
    }

    private static void writeContents(Workspace workspace, Path file, JsonGenerator json) throws IOException {
        json.writeObjectFieldStart("presets");
        for (Side side : Side.values()) {
            json.writeFieldName(ChoiceSetting.spell(side));
            PresetFile.write(workspace.presets().get(side), json);
        }
        json.writeEndObject();
        writeShelf(workspace.shelf(), json);
        json.writeArrayFieldStart("takes");
        for (NamedTake take : workspace.takes()) {
            TakeFile.write(take, file, json);
        }
        json.writeEndArray();
    }

    /** An empty shelf is left out, so that a release that has no shelf still opens the file. */
    private static void writeShelf(List<Preset> shelf, JsonGenerator json) throws IOException {
        if (shelf.isEmpty()) {
            return;
        }
        json.writeArrayFieldStart("shelf");
        for (Preset variation : shelf) {
            PresetFile.write(variation, json);
        }
        json.writeEndArray();
    }

    private static Preset preset(Json.Fields presets, Side side) throws BadInputException {
        return PresetFile.read(
                presets.require(ChoiceSetting.spell(side), "{ \"format\": 1 }").fields(), side.name());
    }

    /** Reads either the name of a built-in take, or an index into the list of takes, from 0. */
    private static NamedTake chosenTake(Json value, List<NamedTake> takes) throws BadInputException {
        String name = value.text().strip().toLowerCase(Locale.ROOT);
        if (Library.TAKES.contains(name)) {
            return Library.namedTake(name);
        }
        String index = name.replaceFirst("\\.0*$", "");
        if (!index.matches("\\d{1,9}") || Integer.parseInt(index) >= takes.size()) {
            throw value.complaint("take is \"%s\". Give it a place in \"takes\", counted from 0, or one of: %s."
                    .formatted(value.text(), String.join(", ", Library.TAKES)));
        }
        return takes.get(Integer.parseInt(index));
    }

    private static void writeChosenTake(Workspace workspace, JsonGenerator json) throws IOException {
        Optional<String> builtIn = Library.TAKES.stream()
                .filter(name -> Library.namedTake(name).equals(workspace.take()))
                .findFirst();
        if (builtIn.isPresent()) {
            json.writeStringField("take", builtIn.get());
        } else {
            json.writeNumberField("take", workspace.takes().indexOf(workspace.take()));
        }
    }
}
