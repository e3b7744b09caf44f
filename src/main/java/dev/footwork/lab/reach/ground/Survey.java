package dev.footwork.lab.reach.ground;

import dev.footwork.files.text.BadInputException;
import dev.footwork.geometry.Angles;
import dev.footwork.geometry.Capsule;
import dev.footwork.geometry.Collider;
import dev.footwork.geometry.Contact;
import dev.footwork.geometry.Contacts;
import dev.footwork.geometry.Extent;
import dev.footwork.geometry.Interior;
import dev.footwork.geometry.Mesh;
import dev.footwork.geometry.Progress;
import dev.footwork.geometry.Vectors;
import dev.footwork.level.Level;
import dev.footwork.level.LevelCollider;
import dev.footwork.level.Solid;
import dev.footwork.level.Spawn;
import dev.footwork.level.UniformGravity;
import dev.footwork.level.Volume;
import dev.footwork.motor.settings.Decimals;
import dev.footwork.motor.settings.Settings;
import dev.footwork.motor.settings.groups.BodySettings;
import dev.footwork.motor.settings.groups.DuckSettings;
import dev.footwork.motor.settings.groups.MoveSwitch;
import dev.footwork.motor.settings.groups.SwimSettings;
import dev.footwork.mover.BodyShape;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Samples a level's triangles on a grid, and keeps the samples at which a body has room to stand. */
public final class Survey {
    /** The body is held this many metres clear of the ground that it is tried on. */
    private static final double CLEAR = 0.01;

    /** A sample on the very edge of a triangle is in it, whatever the rounding. */
    private static final double ON_EDGE = 1e-9;

    private final Level level;
    private final BodyShape body;
    private final double height;
    private final double leastCosine;
    private final LevelCollider solids;
    private final Collider fixed;
    private final Interior interior;
    private final List<Spot> spots = new ArrayList<>();
    private final Map<Long, Spot> filed = new HashMap<>();
    private final Capsule capsule = new Capsule();
    private final Contacts contacts = new Contacts();
    private final Contact hit = new Contact();
    private final Volume.Span span = new Volume.Span();
    private double area;

    /** One side of a triangle. */
    private record Face(Vector3d a, Vector3d b, Vector3d c, Vector3d normal, double area, Solid solid) {}

    /** Something to do with each face. */
    private interface Visit {
        void to(Face face) throws BadInputException;
    }

    private Survey(Settings settings, Level level) {
        this.level = level;
        body = BodySettings.shape(settings);
        height = Math.min(
                body.height(), MoveSwitch.DUCK.isOn(settings) ? settings.get(DuckSettings.HEIGHT) : body.height());
        leastCosine = Angles.cos(body.slopeLimit()) - ON_EDGE;
        solids = new LevelCollider(level);
        fixed = new Collider(level.geometry().tree());
        interior = new Interior(level.geometry().tree());
        capsule.radius = body.outerRadius();
    }

    public static Ground of(Settings settings, Level level, Progress progress) throws BadInputException {
        Survey survey = new Survey(settings, level);
        survey.visitFaces(survey::sample, progress.part(0, 0.8));
        survey.visitFaces(survey::sampleIfMissed, progress.part(0.8, 1));
        return new Ground(survey.spots, survey.filed);
    }

    private void visitFaces(Visit visit, Progress progress) throws BadInputException {
        long seen = 0;
        double all = level.geometry().triangleCount();
        for (Solid solid : level.geometry().solids()) {
            for (int i = 0; solid.motion() == null && i < solid.mesh().triangleCount(); i++) {
                progress.reach(seen++ / all);
                for (Face face : facesUp(solid, i)) {
                    visit.to(face);
                }
            }
        }
    }

    /** A mesh may be wound either way, and gravity may pull toward both sides of it. */
    private List<Face> facesUp(Solid solid, int triangle) {
        Mesh mesh = solid.mesh();
        Vector3d a = mesh.corner(triangle, 0, new Vector3d());
        Vector3d b = mesh.corner(triangle, 1, new Vector3d());
        Vector3d c = mesh.corner(triangle, 2, new Vector3d());
        Vector3d normal = mesh.areaNormal(triangle, new Vector3d());
        double size = normal.length();
        Vectors.resize(normal, 1);
        return Stream.of(normal, normal.negate(new Vector3d()))
                .limit(size == 0 ? 0 : solid.filled() ? 1 : 2)
                .filter(side -> !(level.gravity() instanceof UniformGravity field)
                        || side.dot(field.direction()) >= leastCosine)
                .map(side -> new Face(a, b, c, side, size, solid))
                .toList();
    }

    /** Samples the face where it crosses the lines of the grid that run most nearly along its normal. */
    private void sample(Face face) throws BadInputException {
        refuseIfOver(face.area);
        int w = face.normal.maxComponent();
        int u = (w + 1) % 3;
        int v = (w + 2) % 3;
        double share = Spot.SPACING * Spot.SPACING / Math.abs(face.normal.get(w));
        Extent box = Extent.of(face.a).union(Extent.of(face.b)).union(Extent.of(face.c));
        for (double x : linesWithin(box, u)) {
            for (double y : linesWithin(box, v)) {
                Vector3d point = new Vector3d(face.a).setComponent(u, x).setComponent(v, y);
                double off = face.normal.dot(point) - face.normal.dot(face.a);
                point.setComponent(w, face.a.get(w) - off / face.normal.get(w));
                if (covers(face, point)) {
                    keepIfRoomy(point, face, share);
                }
            }
        }
        refuseIfOver(area);
    }

    /** A post or a beam can fall between the lines. It gets a spot all the same, so that jumps aim for it. */
    private void sampleIfMissed(Face face) {
        Vector3d centre = face.a.add(face.b, new Vector3d()).add(face.c).div(3);
        Vector3d place = Grid.placeOf(centre, upAt(centre, face));
        if (Grid.FINE.around(place, Spot.SPACING, filed).isEmpty()) {
            keepIfRoomy(centre, face, 0);
        }
    }

    private static double[] linesWithin(Extent box, int axis) {
        double half = Spot.SPACING / 2;
        return LongStream.rangeClosed(
                        Grid.FINE.index(box.least().get(axis) + half - ON_EDGE),
                        Grid.FINE.index(box.greatest().get(axis) - half + ON_EDGE))
                .mapToDouble(line -> line * Spot.SPACING + half)
                .toArray();
    }

    private static boolean covers(Face face, Vector3dc point) {
        double one = side(face.a, face.b, point, face.normal);
        double two = side(face.b, face.c, point, face.normal);
        double three = side(face.c, face.a, point, face.normal);
        return Math.min(one, Math.min(two, three)) >= -ON_EDGE || Math.max(one, Math.max(two, three)) <= ON_EDGE;
    }

    private static double side(Vector3dc from, Vector3dc to, Vector3dc point, Vector3dc normal) {
        return to.sub(from, new Vector3d())
                .cross(point.x() - from.x(), point.y() - from.y(), point.z() - from.z())
                .dot(normal);
    }

    private void keepIfRoomy(Vector3dc point, Face face, double share) {
        Vector3dc up = upAt(point, face);
        long cube = Grid.FINE.cubeOf(Grid.placeOf(point, up));
        if (face.normal.dot(up) >= leastCosine && !filed.containsKey(cube) && hasRoom(point, face.normal, up)) {
            Spot spot = new Spot(spots.size(), point, face.normal, up, share, kindOf(point, up));
            spots.add(spot);
            filed.put(cube, spot);
            area += share;
        }
    }

    private Vector3dc upAt(Vector3dc point, Face face) {
        return level.gravity() instanceof UniformGravity field
                ? field.direction()
                : new Spawn(point, 0, face.normal).up(level.gravity(), new Vector3d());
    }

    /** The body is tried a step's height up, so that the next stair does not count as being in its way. */
    private boolean hasRoom(Vector3dc point, Vector3dc normal, Vector3dc up) {
        double radius = capsule.radius;
        double resting = radius / normal.dot(up) + CLEAR;
        double lifted = Math.max(resting, radius + body.stepHeight());
        double top = Math.max(resting, resting + height - 2 * body.radius());
        point.fma(Math.min(lifted, top), up, capsule.base);
        up.mul(Math.max(0, top - lifted), capsule.axis);
        contacts.clear();
        fixed.overlap(capsule, 0, contacts);
        Vector3d justAbove = point.fma(CLEAR, up, new Vector3d());
        return contacts.size() == 0
                && fixed.raycast(justAbove, up.mul(lifted, new Vector3d()), hit) == Collider.MISS
                && !solids.contains(justAbove);
    }

    private Spot.Kind kindOf(Vector3dc point, Vector3dc up) {
        Vector3d waist = point.fma(height / 2, up, new Vector3d());
        hit.point.set(point);
        hit.platform = Contact.FIXED;
        if (solids.surfaceAt(hit).launches()) {
            return Spot.Kind.LAUNCH_PAD;
        }
        Vector3d chest = point.fma(SwimSettings.CHEST * height, up, new Vector3d());
        for (Volume water : level.waters()) {
            if (water.cut(chest, up, 0, span).lengthWithin(0, CLEAR) > 0) {
                return Spot.Kind.UNDER_WATER;
            }
        }
        return level.gravity() instanceof UniformGravity && interior.contains(waist)
                ? Spot.Kind.ENCLOSED
                : Spot.Kind.OPEN;
    }

    private void refuseIfOver(double squareMetres) throws BadInputException {
        if (squareMetres > Ground.LARGEST_AREA) {
            throw new BadInputException(level.name() + " has over " + Decimals.fixed(Ground.LARGEST_AREA, 0)
                    + " m² of ground, which is more than can be searched. Use a smaller level, or check its scale.");
        }
    }
}
