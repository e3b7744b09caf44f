package dev.footwork.files;

import dev.footwork.files.mesh.Loading;
import dev.footwork.files.mesh.MeshFile;
import dev.footwork.files.mesh.MeshImport;
import dev.footwork.files.mesh.NamedMesh;
import dev.footwork.files.text.BadInputException;
import dev.footwork.files.text.Json;
import dev.footwork.geometry.Mesh;
import dev.footwork.geometry.Pose;
import dev.footwork.geometry.Progress;
import dev.footwork.geometry.Surface;
import dev.footwork.geometry.Vectors;
import dev.footwork.level.Block;
import dev.footwork.level.CurvedSolids;
import dev.footwork.level.GravityField;
import dev.footwork.level.MobiusStrip;
import dev.footwork.level.Motion;
import dev.footwork.level.PlacedStrip;
import dev.footwork.level.Shapes;
import dev.footwork.level.Solid;
import dev.footwork.level.SphereGravity;
import dev.footwork.motor.settings.Range;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Reads the solids of a JSON level. */
final class SolidReader {
    private static final List<String> COMMON_KEYS =
            List.of("shape", "name", "position", "rotation", "motion", "surface");
    static final Range STEPS = new Range(1, Block.MOST_STEPS);

    /** For what a surface multiplies. At 0 a character could never get off it. */
    private static final Range FACTOR = new Range(0.01, 10);

    /** Cells along each side of a sphere's six patches. They keep it within 0.3 % of its radius. */
    private static final int SPHERE_CELLS = 16;

    /** A solid's shape, and the keys that it has besides the common ones. */
    enum Shape {
        BOX("size"),
        RAMP("size"),
        STAIRS("size", "steps"),
        CYLINDER("size", "radius", "height"),
        SPHERE("size", "radius"),
        MOBIUS("radius", "width"),
        MESH("file", "scale", "zUp", "objects");

        private final List<String> keys;

        Shape(String... ownKeys) {
            keys = Stream.concat(COMMON_KEYS.stream(), Stream.of(ownKeys)).toList();
        }
    }

    private final Path file;
    private final Loading loading;
    private final GravityField gravity;
    private final Map<Path, NamedMesh> meshes = new HashMap<>();

    SolidReader(Path file, Loading loading, GravityField gravity) {
        this.file = file;
        this.loading = loading;
        this.gravity = gravity;
    }

    /** From the keys {@code radius} and {@code width}, either of which may be left out. */
    static MobiusStrip strip(Json.Fields fields, MobiusStrip usual) throws BadInputException {
        double radius = fields.number("radius", Places.LENGTH, usual.radius());
        double width = fields.number("width", Places.LENGTH, usual.width());
        if (width > radius) {
            throw fields.complaint(fields.place().subject()
                    + " is a strip that is wider than its radius. Make it narrower, or its radius greater.");
        }
        return new MobiusStrip(radius, width);
    }

    static Vector3dc size(Json.Fields fields) throws BadInputException {
        return fields.require("size", "[4, 1, 4]").vector(Places.LENGTH);
    }

    /** One entry of the file is one solid, except for a strip that gravity follows, which is many bands. */
    List<Solid> read(Json.Fields solid, Progress progress) throws BadInputException {
        Shape shape = shapeOf(solid);
        solid.allowOnly(shape.keys);
        Pose pose = Places.pose(solid);
        Motion motion = solid.read("motion", value -> MotionReader.read(value.fields(), pose.toLevel(new Vector3d())))
                .orElse(null);
        Surface surface = surface(solid.section("surface"));
        List<Solid> solids = motion == null ? asCurvedGround(solid, shape, pose) : List.of();
        if (solids.isEmpty()) {
            Mesh mesh = mesh(solid, shape, progress);
            loading.checkRoom(file, mesh.triangleCount());
            Solid.Role role = motion == null ? roleOf(solid, shape) : Solid.Scenery.MACHINE;
            solids = List.of(
                    new Solid(mesh.placed(pose.matrix()), role, shape != Shape.MESH && shape != Shape.MOBIUS, motion));
        }
        loading.count(
                file,
                solids.stream().mapToLong(each -> each.mesh().triangleCount()).sum());
        return solids.stream().map(each -> each.with(surface)).toList();
    }

    private static Surface surface(Json.Fields fields) throws BadInputException {
        fields.allowOnly(List.of("traction", "speedFactor", "belt", "launch"));
        Surface surface = new Surface(
                fields.number("traction", FACTOR, 1),
                fields.number("speedFactor", FACTOR, 1),
                fields.read("belt", value -> value.vector(Places.VELOCITY)).orElse(Vectors.ZERO),
                fields.read("launch", value -> value.vector(Places.VELOCITY)).orElse(Vectors.ZERO));
        return surface.isPlain() ? Surface.PLAIN : surface;
    }

    static Shape shapeOf(Json.Fields solid) throws BadInputException {
        return solid.require("shape", "\"box\"").choice(Shape.class);
    }

    private List<Solid> asCurvedGround(Json.Fields solid, Shape shape, Pose pose) throws BadInputException {
        if (shape == Shape.MOBIUS && gravity instanceof PlacedStrip) {
            return CurvedSolids.bands(strip(solid, MobiusStrip.STANDARD), pose);
        }
        if (shape == Shape.SPHERE && gravity.equals(new SphereGravity(pose.toLevel(new Vector3d())))) {
            Vector3dc size = roundSize(solid, shape);
            return size.x() == size.y() && size.y() == size.z()
                    ? List.of(CurvedSolids.globe(pose.toLevel(new Vector3d()), size.x() / 2))
                    : List.of();
        }
        return List.of();
    }

    private Mesh mesh(Json.Fields solid, Shape shape, Progress progress) throws BadInputException {
        return switch (shape) {
            case BOX -> Shapes.box(corner(solid, -1), corner(solid, 1));
            case RAMP -> Shapes.ramp(corner(solid, -1), corner(solid, 1));
            case STAIRS -> Shapes.stairs(corner(solid, -1), corner(solid, 1), steps(solid));
            case CYLINDER -> Shapes.cylinder(roundSize(solid, shape));
            case SPHERE ->
                Shapes.sphere(SPHERE_CELLS)
                        .placed(new Matrix4d().scaling(roundSize(solid, shape)).scale(0.5));
            case MOBIUS ->
                Mesh.union(CurvedSolids.bands(strip(solid, MobiusStrip.STANDARD), new Pose()).stream()
                        .map(Solid::mesh)
                        .toList());
            case MESH -> imported(solid, progress);
        };
    }

    private static Solid.Role roleOf(Json.Fields solid, Shape shape) throws BadInputException {
        return shape == Shape.STAIRS ? new Solid.Step(size(solid).y() / steps(solid)) : Solid.Scenery.TERRAIN;
    }

    private static Vector3d corner(Json.Fields solid, int sign) throws BadInputException {
        return size(solid).mul(sign / 2.0, new Vector3d());
    }

    private static int steps(Json.Fields solid) throws BadInputException {
        return solid.read("steps", value -> value.wholeNumber(STEPS))
                .orElse(Block.usualSteps(size(solid).y()));
    }

    /** A round shape has a size as a box does, or else a radius, with a height if it is a cylinder. */
    private static Vector3dc roundSize(Json.Fields solid, Shape shape) throws BadInputException {
        if (solid.find("radius").isEmpty() && solid.find("height").isEmpty()) {
            return size(solid);
        }
        if (solid.find("size").isPresent()) {
            throw solid.complaint(solid.place().subject()
                    + " has a \"size\" and a \"radius\" or a \"height\". Keep one way of sizing it.");
        }
        double width = 2 * solid.require("radius", "2").number(Places.LENGTH);
        return new Vector3d(
                width,
                shape == Shape.SPHERE ? width : solid.require("height", "1").number(Places.LENGTH),
                width);
    }

    private Mesh imported(Json.Fields solid, Progress progress) throws BadInputException {
        Json name = solid.require("file", "\"dungeon.obj\"");
        MeshImport options = MeshImport.read(solid);
        Path meshFile = loading.resolve(file, name.text(), fault -> name.complaint("The mesh " + fault));
        NamedMesh mesh = meshes.get(meshFile);
        if (mesh == null) {
            mesh = MeshFile.read(meshFile, loading, progress);
            meshes.put(meshFile, mesh);
        }
        return mesh.importAs(options, loading);
    }
}
