package dev.footwork.cli;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.footwork.files.LoadedLevel;
import dev.footwork.files.mesh.MeshObject;
import dev.footwork.files.text.BadInputException;
import dev.footwork.files.text.JsonWriter;
import dev.footwork.geometry.Extent;
import dev.footwork.level.Level;
import dev.footwork.motor.settings.Decimals;
import dev.footwork.report.text.TextTable;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import org.joml.Vector3dc;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** Says what a level holds. */
@Command(
        name = "level",
        description = "Loads a level, and says what was loaded.",
        mixinStandardHelpOptions = true,
        versionProvider = Version.class)
final class LevelCommand implements Callable<Integer> {
    private static final int TABLE_DECIMALS = 3;

    @Spec
    private CommandSpec spec;

    @Parameters(paramLabel = "LEVEL", description = "A built-in name, or an .obj, .gltf, .glb, .fbx or .json file.")
    private String nameOrPath;

    @Option(names = "--json", description = "Prints JSON instead of a table.")
    private boolean asJson;

    @Mixin
    private MeshOptions meshOptions = new MeshOptions();

    @Override
    public Integer call() throws BadInputException {
        LoadedLevel loaded = meshOptions.load(nameOrPath, spec.commandLine().getErr());
        Level level = loaded.level();
        Extent extent = level.geometry().extent();
        PrintWriter out = spec.commandLine().getOut();
        if (asJson) {
            out.print(JsonWriter.write(json -> writeJson(level, extent, loaded.objects(), json)));
        } else {
            table(level, extent).lines().forEach(out::println);
            objectLines(loaded.objects()).forEach(out::println);
        }
        return 0;
    }

    private static TextTable table(Level level, Extent extent) {
        TextTable table = new TextTable();
        table.add("Level", level.name());
        table.add("Triangles", Long.toString(level.geometry().triangleCount()));
        table.add("Area (m²)", Decimals.fixed(level.geometry().area(), TABLE_DECIMALS));
        table.add("Min (m)", text(extent.least()));
        table.add("Max (m)", text(extent.greatest()));
        table.add("Spawn (m)", text(level.spawn().position()));
        table.add("Moving solids", Integer.toString(level.geometry().platforms().size()));
        table.add("Ladders", Integer.toString(ladderVolumes(level)));
        table.add("Waters", Integer.toString(level.waters().size()));
        return table;
    }

    /** These stand under the table, so that a long name does not stretch it. */
    private static List<String> objectLines(List<MeshObject> objects) {
        return objects.stream()
                .filter(object -> !object.solid())
                .map(object -> "Left out: %s (%s), %d triangle%s"
                        .formatted(
                                object.name(), object.reason(), object.triangles(), object.triangles() == 1 ? "" : "s"))
                .toList();
    }

    private static String text(Vector3dc point) {
        return parts(point)
                .mapToObj(part -> Decimals.fixed(part, TABLE_DECIMALS))
                .collect(Collectors.joining(", "));
    }

    private static void writeJson(Level level, Extent extent, List<MeshObject> objects, JsonGenerator json)
            throws IOException {
        json.writeStartObject();
        json.writeStringField("name", level.name());
        json.writeNumberField("triangles", level.geometry().triangleCount());
        JsonWriter.number(json, "area", Printing.rounded(level.geometry().area()));
        Printing.point("min", extent.least(), json);
        Printing.point("max", extent.greatest(), json);
        Printing.point("spawn", level.spawn().position(), json);
        json.writeNumberField("movingSolids", level.geometry().platforms().size());
        json.writeNumberField("ladders", ladderVolumes(level));
        json.writeNumberField("waters", level.waters().size());
        json.writeArrayFieldStart("objects");
        for (MeshObject object : objects) {
            JsonWriter.onOneLine(json, line -> writeObject(object, line));
        }
        json.writeEndArray();
        json.writeEndObject();
    }

    private static void writeObject(MeshObject object, JsonGenerator json) throws IOException {
        json.writeStartObject();
        json.writeStringField("name", object.name());
        json.writeNumberField("triangles", object.triangles());
        json.writeBooleanField("solid", object.solid());
        if (!object.solid()) {
            json.writeStringField("reason", object.reason());
        }
        json.writeEndObject();
    }

    private static DoubleStream parts(Vector3dc point) {
        return DoubleStream.of(point.x(), point.y(), point.z());
    }

    private static int ladderVolumes(Level level) {
        return level.volumes().size() - level.waters().size();
    }
}
