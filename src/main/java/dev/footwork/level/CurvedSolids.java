package dev.footwork.level;

import dev.footwork.geometry.Angles;
import dev.footwork.geometry.Mesh;
import dev.footwork.geometry.Pose;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Matrix4d;
import org.joml.Vector2d;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** The solids of worlds that have a gravity of their own, each with a grid that follows its curve. */
public final class CurvedSolids {
    /** This many bands give the standard strip one band for each pair of grid squares. */
    private static final int BANDS = 63;

    /** This many cells keep the standard strip's triangles within 3 mm of the true surface. */
    private static final int CELLS_ALONG_A_BAND = 6;

    private static final int CELLS_ACROSS = 12;

    /** Cells along each side of a globe's six patches. They keep it within 0.03 % of its radius. */
    private static final int GLOBE_CELLS = 48;

    private static final double GLOBE_COLOUR = 0.08;

    private CurvedSolids() {}

    /** Builds a Möbius strip from bands whose colours go once round the colour wheel. */
    public static List<Solid> bands(MobiusStrip strip, Pose pose) {
        CurvedSurface surface = (point, near) ->
                strip.gridPosition(pose.toLocal(new Vector3d(point)), pose.toLocal(new Vector3d(near)));
        return IntStream.range(0, BANDS)
                .mapToObj(band -> new Solid(
                        strip.piece(360.0 * band / BANDS, 360.0 * (band + 1) / BANDS, CELLS_ALONG_A_BAND, CELLS_ACROSS)
                                .placed(pose.matrix()),
                        new Solid.Curved(surface, (double) band / BANDS),
                        false))
                .toList();
    }

    public static Solid globe(Vector3dc centre, double radius) {
        // Use about one square per metre along a quarter circle. The count is even so that the patches' patterns match.
        double squares = 2 * Math.max(1, Math.rint(Math.PI * radius / 4));
        CurvedSurface surface = (point, near) -> globeAngles(
                        point.sub(centre, new Vector3d()),
                        near.sub(centre, new Vector3d()).maxComponent())
                .mul(squares / 90);
        Mesh mesh = Shapes.sphere(GLOBE_CELLS)
                .placed(new Matrix4d().translation(centre).scale(radius));
        return new Solid(mesh, new Solid.Curved(surface, GLOBE_COLOUR), true);
    }

    /** The two angles, in degrees, from the middle of the patch that faces along an axis toward the other two axes. */
    private static Vector2d globeAngles(Vector3dc offset, int axis) {
        double depth = Math.abs(offset.get(axis));
        return new Vector2d(
                Angles.atan2(offset.get((axis + 1) % 3), depth), Angles.atan2(offset.get((axis + 2) % 3), depth));
    }
}
