package dev.footwork.lab.reach.ground;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Cuts space into cubes, and names each with a number. */
public record Grid(double metres) {
    /** The search keeps one stop, and the survey one spot, in each cube of this grid. */
    public static final Grid FINE = new Grid(0.5);

    /**
     * A place is filed this many metres above the feet. So the two faces of a sheet that gravity pulls toward never
     * share a fine cube, and floors at round heights do not lie on a boundary.
     */
    private static final double LIFT = 0.45;

    /** It is odd, so multiplying by it loses nothing, and it spreads neighbours over a hash table. */
    private static final long SPREAD = 0x9E3779B97F4A7C15L;

    private static final int BITS = 21;

    public static Vector3d placeOf(Vector3dc feet, Vector3dc up) {
        return feet.fma(LIFT, up, new Vector3d());
    }

    /** A name for the combination of a cube and something else. */
    public static long join(long cube, long other) {
        return (Long.rotateLeft(cube, BITS) + other) * SPREAD;
    }

    public long cubeOf(Vector3dc place) {
        return cube(index(place.x()), index(place.y()), index(place.z()));
    }

    /** What is filed under the cubes that come within {@code radius} metres of a place. */
    public <T> List<T> around(Vector3dc place, double radius, Map<Long, T> filed) {
        List<T> found = new ArrayList<>();
        for (long x = index(place.x() - radius); x <= index(place.x() + radius); x++) {
            for (long y = index(place.y() - radius); y <= index(place.y() + radius); y++) {
                for (long z = index(place.z() - radius); z <= index(place.z() + radius); z++) {
                    T item = filed.get(cube(x, y, z));
                    if (item != null) {
                        found.add(item);
                    }
                }
            }
        }
        return found;
    }

    public long index(double coordinate) {
        return (long) Math.floor(coordinate / metres);
    }

    private static long cube(long x, long y, long z) {
        return ((((x << BITS) + y) << BITS) + z) * SPREAD;
    }
}
