package dev.footwork.files.mesh;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.footwork.files.text.BadInputException;
import dev.footwork.files.text.Json;
import dev.footwork.files.text.JsonWriter;
import dev.footwork.geometry.Mesh;
import dev.footwork.motor.settings.InvalidSettingException;
import dev.footwork.motor.settings.Range;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.joml.Matrix4d;
import org.joml.Vector3d;

/**
 * How to bring a mesh into metres with +Y up, and which of its objects to take.
 *
 * @param scale metres to one of the file's units
 * @param zUp whether the file has +Z up
 * @param objects by an object's name, whether it is solid, whatever that name says
 */
public record MeshImport(double scale, boolean zUp, Map<String, Boolean> objects) {
    public static final MeshImport AS_IT_IS = new MeshImport(1, false);
    public static final Range SCALE = new Range(1e-6, 1e6);

    private static final double CENTIMETRE = 0.01;

    /** Few levels are over this many metres across with triangles that are, on average, over this many long. */
    private static final double LARGE_LEVEL = 300;

    private static final double LARGE_TRIANGLE = 5;

    /** Floors outweigh any one pair of walls. Z is up if faces across it have this many times the area across Y. */
    private static final double FLOOR_RATIO = 1.5;

    /** The names are sorted, and those that differ only in letter case are one, so that a file can hold them. */
    public MeshImport {
        Map<String, Boolean> sorted = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        sorted.putAll(objects);
        objects = Collections.unmodifiableMap(new LinkedHashMap<>(sorted));
    }

    public MeshImport(double scale, boolean zUp) {
        this(scale, zUp, Map.of());
    }

    /** Reads a scale as a person would type it. A failure's message calls it {@code subject}. */
    public static double parseScale(String subject, String text) throws BadInputException {
        try {
            return SCALE.parse(subject, text);
        } catch (InvalidSettingException e) {
            throw new BadInputException(e.getMessage(), e);
        }
    }

    /** From the keys {@code scale}, {@code zUp} and {@code objects}, any of which may be left out. */
    public static MeshImport read(Json.Fields fields) throws BadInputException {
        Map<String, Boolean> objects = new LinkedHashMap<>();
        for (Map.Entry<String, Json> object : fields.section("objects").values().entrySet()) {
            objects.put(object.getKey(), object.getValue().flag());
        }
        return new MeshImport(fields.number("scale", SCALE, 1), fields.flag("zUp", false), objects);
    }

    /** Writes the keys that {@link #read} reads, into an object that has been started. */
    public void write(JsonGenerator json) throws IOException {
        JsonWriter.number(json, "scale", scale);
        json.writeBooleanField("zUp", zUp);
        if (!objects.isEmpty()) {
            json.writeObjectFieldStart("objects");
            for (Map.Entry<String, Boolean> object : objects.entrySet()) {
                json.writeBooleanField(object.getKey(), object.getValue());
            }
            json.writeEndObject();
        }
    }

    /** Other options that would suit a mesh that was loaded with these, if there are any. */
    public Optional<MeshImport> advise(Mesh loaded) {
        Vector3d size = loaded.extent().size();
        Vector3d facing = new Vector3d();
        Vector3d normal = new Vector3d();
        for (int i = 0; i < loaded.triangleCount(); i++) {
            facing.add(loaded.areaNormal(i, normal).absolute());
        }
        boolean looksLikeCentimetres = scale == 1
                && size.get(size.maxComponent()) > LARGE_LEVEL
                && 2 * loaded.area() / loaded.triangleCount() > LARGE_TRIANGLE * LARGE_TRIANGLE;
        boolean liesOnItsSide = facing.z > FLOOR_RATIO * Math.max(facing.x, facing.y) && size.z < size.y;
        return Optional.of(new MeshImport(looksLikeCentimetres ? CENTIMETRE : scale, zUp != liesOnItsSide, objects))
                .filter(advised -> !advised.equals(this));
    }

    /** Why these options were advised in place of others. */
    public String reasonOver(MeshImport used) {
        List<String> signs = new ArrayList<>();
        if (scale != used.scale) {
            signs.add("in centimetres");
        }
        if (zUp != used.zUp) {
            signs.add(zUp ? "Z-up" : "Y-up");
        }
        return "This level looks as if it is " + String.join(" and ", signs) + ".";
    }

    /** Z-up is a quarter turn about X: the file's +Z becomes +Y, and its +Y becomes -Z. */
    Mesh applyTo(Mesh mesh) {
        Matrix4d turn = zUp ? new Matrix4d().m11(0).m12(-1).m21(1).m22(0) : new Matrix4d();
        return scale == 1 && !zUp ? mesh : mesh.placed(turn.scale(scale));
    }
}
