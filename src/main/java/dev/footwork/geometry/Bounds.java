package dev.footwork.geometry;

import org.joml.Vector3dc;

/** A mutable axis-aligned box. */
final class Bounds {
    double minX;
    double minY;
    double minZ;
    double maxX;
    double maxY;
    double maxZ;

    Bounds() {
        clear();
    }

    Bounds clear() {
        minX = minY = minZ = Double.POSITIVE_INFINITY;
        maxX = maxY = maxZ = Double.NEGATIVE_INFINITY;
        return this;
    }

    Bounds set(Bounds other) {
        return clear().include(other.minX, other.minY, other.minZ).include(other.maxX, other.maxY, other.maxZ);
    }

    Bounds include(Vector3dc point) {
        return include(point.x(), point.y(), point.z());
    }

    Bounds include(double x, double y, double z) {
        minX = Math.min(minX, x);
        minY = Math.min(minY, y);
        minZ = Math.min(minZ, z);
        maxX = Math.max(maxX, x);
        maxY = Math.max(maxY, y);
        maxZ = Math.max(maxZ, z);
        return this;
    }

    /** Grows to hold everything that the box passes through as it moves. */
    Bounds sweep(Vector3dc motion) {
        minX += Math.min(0, motion.x());
        minY += Math.min(0, motion.y());
        minZ += Math.min(0, motion.z());
        maxX += Math.max(0, motion.x());
        maxY += Math.max(0, motion.y());
        maxZ += Math.max(0, motion.z());
        return this;
    }

    Bounds grow(double margin) {
        minX -= margin;
        minY -= margin;
        minZ -= margin;
        maxX += margin;
        maxY += margin;
        maxZ += margin;
        return this;
    }

    /**
     * Tests a box that is packed as its least x, y and z, and then its greatest. Near a character the answer is a
     * toss-up, so it makes all six comparisons rather than branch on each.
     */
    @SuppressWarnings("ShortCircuitBoolean")
    boolean overlaps(double[] boxes, int at) {
        return boxes[at] <= maxX
                & boxes[at + 1] <= maxY
                & boxes[at + 2] <= maxZ
                & boxes[at + 3] >= minX
                & boxes[at + 4] >= minY
                & boxes[at + 5] >= minZ;
    }

    boolean contains(Bounds other) {
        return minX <= other.minX
                && maxX >= other.maxX
                && minY <= other.minY
                && maxY >= other.maxY
                && minZ <= other.minZ
                && maxZ >= other.maxZ;
    }
}
