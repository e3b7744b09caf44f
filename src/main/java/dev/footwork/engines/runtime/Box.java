package dev.footwork.engines.runtime;

import dev.footwork.geometry.Extent;
import dev.footwork.geometry.Mesh;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.joml.Matrix3d;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * A box that was recognised in a mesh. An engine's own box is quicker than triangles, and a designer can resize it.
 *
 * @param pose places its centre, and has no scale
 */
record Box(Matrix4dc pose, Vector3dc size) {
    private static final int TRIANGLES = 12;

    /** Corners may be this many metres from where a box has them. */
    private static final double TOLERANCE = 1e-6;

    /** The boxes that a closed mesh consists of, as stairs do of several. It is empty if any part is no box. */
    static List<Box> allOf(Mesh closed) {
        List<Box> boxes = new ArrayList<>();
        if (closed.triangleCount() % TRIANGLES != 0) {
            return boxes;
        }
        for (int first = 0; first < closed.triangleCount(); first += TRIANGLES) {
            Optional<Box> box = at(closed, first);
            if (box.isEmpty()) {
                return List.of();
            }
            boxes.add(box.get());
        }
        return boxes;
    }

    /** A box's first triangle starts with two of its edges, and these give its axes. */
    private static Optional<Box> at(Mesh mesh, int first) {
        List<Vector3d> corners = IntStream.range(0, 3 * TRIANGLES)
                .mapToObj(i -> mesh.corner(first + i / 3, i % 3, new Vector3d()))
                .toList();
        Matrix3d turn = leastTurn(
                corners.get(0).sub(corners.get(1), new Vector3d()).normalize(),
                mesh.areaNormal(first, new Vector3d()).normalize());
        List<Vector3d> unturned = corners.stream().map(turn::transformTranspose).toList();
        Extent extent = unturned.stream().map(Extent::of).reduce(Extent.EMPTY, Extent::union);
        Vector3d half = extent.size().div(2);
        boolean isBox = unturned.stream()
                .allMatch(corner ->
                        corner.sub(extent.centre(), new Vector3d()).absolute().distance(half) < TOLERANCE);
        return Optional.of(new Box(new Matrix4d(turn).setTranslation(turn.transform(extent.centre())), extent.size()))
                .filter(box -> isBox);
    }

    /** Of the turns that fit two axes at right angles, the one that keeps Y most upright, and then X nearest to X. */
    private static Matrix3d leastTurn(Vector3d one, Vector3d other) {
        List<Vector3d> axes = new ArrayList<>(List.of(one, other, one.cross(other, new Vector3d())));
        Vector3d y = takeNearest(axes, 1);
        Vector3d x = takeNearest(axes, 0);
        return new Matrix3d(x, y, x.cross(y, new Vector3d()));
    }

    private static Vector3d takeNearest(List<Vector3d> axes, int component) {
        axes.sort(Comparator.comparingDouble(axis -> -Math.abs(axis.get(component))));
        Vector3d nearest = axes.remove(0);
        return nearest.get(component) < 0 ? nearest.negate() : nearest;
    }
}
