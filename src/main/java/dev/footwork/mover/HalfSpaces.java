package dev.footwork.mover;

import dev.footwork.geometry.Contacts;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * A small set of constraints {@code normal . x >= least}, and the nearest vector that meets them all.
 *
 * <p>Sliding along a wall, following a crease, stopping in a corner and getting out of an overlap are all this one
 * problem. It is solved exactly, one constraint at a time: if the answer so far breaks the next constraint, the new
 * answer lies on that constraint's plane, which leaves the same problem with one dimension fewer.
 */
final class HalfSpaces {
    private static final int CAPACITY = 24;

    /** A constraint broken by less than this is met; it keeps rounding from turning a plane against itself. */
    private static final double TOLERANCE = 1e-12;

    /** Planes count as parallel below this sine of the angle between them. */
    private static final double PARALLEL = 1e-7;

    private final Vector3d[] normals =
            Stream.generate(Vector3d::new).limit(CAPACITY).toArray(Vector3d[]::new);
    private final double[] leasts = new double[CAPACITY];
    private final Vector3d wanted = new Vector3d();
    private final Vector3d across = new Vector3d();
    private final Vector3d crease = new Vector3d();
    private final Runnable onOverflow;
    private int size;

    /** The callback runs for each constraint that there is no room for. */
    HalfSpaces(Runnable onOverflow) {
        this.onOverflow = onOverflow;
    }

    void clear() {
        size = 0;
    }

    int size() {
        return size;
    }

    Vector3dc normal(int index) {
        return normals[index];
    }

    /** Adds a constraint, unless the set is full or the normal, which may have any length, has no direction. */
    void add(Vector3dc normal, double least) {
        double length = normal.length();
        if (length > PARALLEL && size == CAPACITY) {
            onOverflow.run();
        } else if (length > PARALLEL) {
            normal.div(length, normals[size]);
            leasts[size++] = least / length;
        }
    }

    /** Moves {@code vector} the least distance that meets every constraint. If none can, it becomes zero. */
    boolean project(Vector3d vector) {
        wanted.set(vector);
        for (int i = 0; i < size; i++) {
            if (shortfall(i, vector) > TOLERANCE && !projectOnPlane(i, vector)) {
                vector.zero();
                return false;
            }
        }
        return true;
    }

    /** Takes these contacts as the constraints, and finds the shortest push that ends all their overlaps. */
    boolean findWayOut(Contacts contacts, Vector3d push) {
        clear();
        for (int i = 0; i < contacts.size(); i++) {
            add(contacts.get(i).normal, -contacts.get(i).separation);
        }
        return project(push.zero());
    }

    private boolean projectOnPlane(int plane, Vector3d vector) {
        wanted.fma(shortfall(plane, wanted), normals[plane], vector);
        for (int i = 0; i < plane; i++) {
            if (shortfall(i, vector) > TOLERANCE && !projectOnCrease(plane, i, vector)) {
                return false;
            }
        }
        return true;
    }

    private boolean projectOnCrease(int first, int second, Vector3d vector) {
        double sine = normals[first].cross(normals[second], crease).length();
        if (sine < PARALLEL) {
            return normals[first].dot(normals[second]) > 0;
        }
        crease.div(sine).cross(normals[first], across);
        wanted.fma(shortfall(first, wanted), normals[first], vector);
        vector.fma(shortfall(second, vector) / sine, across);

        double from = Double.NEGATIVE_INFINITY;
        double to = Double.POSITIVE_INFINITY;
        for (int i = 0; i < second; i++) {
            double rate = normals[i].dot(crease);
            if (rate > PARALLEL) {
                from = Math.max(from, shortfall(i, vector) / rate);
            } else if (rate < -PARALLEL) {
                to = Math.min(to, shortfall(i, vector) / rate);
            } else if (shortfall(i, vector) > TOLERANCE) {
                return false;
            }
        }
        vector.fma(Math.max(from, Math.min(to, 0)), crease);
        return from <= to + TOLERANCE;
    }

    private double shortfall(int index, Vector3dc vector) {
        return leasts[index] - normals[index].dot(vector);
    }
}
