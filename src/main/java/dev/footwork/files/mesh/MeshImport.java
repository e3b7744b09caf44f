package dev.footwork.files.mesh;

import dev.footwork.files.text.BadInputException;
import dev.footwork.files.text.Json;
import dev.footwork.geometry.Mesh;
import dev.footwork.motor.settings.InvalidSettingException;
import dev.footwork.motor.settings.Range;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.joml.Matrix4d;
import org.joml.Vector3d;

/**
 * How to bring a mesh into metres with +Y up.
 *
 * @param scale metres to one of the file's units
 * @param zUp whether the file has +Z up
 */
public record MeshImport(double scale, boolean zUp) {
    public static final MeshImport AS_IT_IS = new MeshImport(1, false);
    public static final Range SCALE = new Range(1e-6, 1e6);

    private static final double CENTIMETRE = 0.01;

    /** Few levels are over this many metres across with triangles that are, on average, over this many long. */
    private static final double LARGE_LEVEL = 300;

    private static final double LARGE_TRIANGLE = 5;

    /** Floors outweigh any one pair of walls. Z is up if faces across it have this many times the area across Y. */
    private static final double FLOOR_RATIO = 1.5;

    /** Reads a scale as a person would type it. A failure's message calls it {@code subject}. */
    public static double parseScale(String subject, String text) throws BadInputException {
        try {
            return SCALE.parse(subject, text);
        } catch (InvalidSettingException e) {
            throw new BadInputException(e.getMessage(), e);
        }
    }

    /** From the keys {@code scale} and {@code zUp}, either of which may be left out. */
    public static MeshImport read(Json.Fields fields) throws BadInputException {
        return new MeshImport(fields.number("scale", SCALE, 1), fields.flag("zUp", false));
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
        return Optional.of(new MeshImport(looksLikeCentimetres ? CENTIMETRE : scale, zUp != liesOnItsSide))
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
    public Mesh applyTo(Mesh mesh) {
        Matrix4d turn = zUp ? new Matrix4d().m11(0).m12(-1).m21(1).m22(0) : new Matrix4d();
        return equals(AS_IT_IS) ? mesh : mesh.placed(turn.scale(scale));
    }
}
