package dev.footwork.workbench.model.reach;

import dev.footwork.lab.reach.ground.Spot;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Spots of ground as triangles, ready to be drawn. They are made on a worker, since there may be very many. */
public final class Tiles {
    /** Tiles lie this many metres over the ground, which is over a surface's coat and under a shadow. */
    private static final double LIFT = 0.009;

    private static final double IN_LINE = 1e-6;
    private static final int CORNERS = 4;
    private static final int[] TWO_TRIANGLES = {0, 1, 2, 0, 2, 3};

    /** Three numbers for each corner. */
    public final FloatBuffer points;

    public final FloatBuffer normals;

    /** Two numbers for each corner: its place in metres along the two directions of the grid. */
    public final FloatBuffer places;

    /** Three corners for each triangle, anticlockwise from above. */
    public final IntBuffer corners;

    /** Spots that follow each other in a line on one face, which one rectangle covers. */
    private record Strip(Spot first, Spot last) {
        boolean goesOnTo(Spot next) {
            return last.normal().equals(next.normal())
                    && last.step(1).add(last.point()).equals(next.point(), IN_LINE);
        }
    }

    Tiles(List<Spot> spots) {
        List<Strip> strips = stripsOf(spots);
        points = FloatBuffer.allocate(3 * CORNERS * strips.size());
        normals = FloatBuffer.allocate(3 * CORNERS * strips.size());
        places = FloatBuffer.allocate(2 * CORNERS * strips.size());
        corners = IntBuffer.allocate(TWO_TRIANGLES.length * strips.size());
        strips.forEach(this::add);
    }

    private static List<Strip> stripsOf(List<Spot> spots) {
        List<Strip> strips = new ArrayList<>();
        for (Spot spot : spots) {
            int latest = strips.size() - 1;
            if (latest >= 0 && strips.get(latest).goesOnTo(spot)) {
                strips.set(latest, new Strip(strips.get(latest).first, spot));
            } else {
                strips.add(new Strip(spot, spot));
            }
        }
        return strips;
    }

    private void add(Strip strip) {
        Spot spot = strip.first;
        Vector3d along = spot.step(1).div(2);
        Vector3d across = spot.step(0).div(2);
        across.mul(Math.signum(across.cross(along, new Vector3d()).dot(spot.normal())));
        Vector3d near = spot.point().sub(along, new Vector3d());
        Vector3d far = along.add(strip.last.point());
        IntStream.of(TWO_TRIANGLES).forEach(corner -> corners.put(points.position() / 3 + corner));
        addCorner(near.sub(across, new Vector3d()), spot.normal());
        addCorner(near.add(across), spot.normal());
        addCorner(far.add(across, new Vector3d()), spot.normal());
        addCorner(far.sub(across), spot.normal());
    }

    private void addCorner(Vector3d corner, Vector3dc normal) {
        int upright = normal.maxComponent();
        places.put((float) corner.get((upright + 1) % 3)).put((float) corner.get((upright + 2) % 3));
        corner.fma(LIFT, normal);
        for (int axis = 0; axis < 3; axis++) {
            points.put((float) corner.get(axis));
            normals.put((float) normal.get(axis));
        }
    }
}
