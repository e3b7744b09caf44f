package dev.footwork.geometry;

import org.joml.Vector3dc;

/** A mutable axis-aligned box. A new one contains only the origin. */
final class Bounds {
    double minX;
    double minY;
    double minZ;
    double maxX;
    double maxY;
    double maxZ;

    Bounds set(Bounds other) {
        minX = other.minX;
        minY = other.minY;
        minZ = other.minZ;
        maxX = other.maxX;
        maxY = other.maxY;
        maxZ = other.maxZ;
        return this;
    }

    Bounds set(Vector3dc point) {
        minX = maxX = point.x();
        minY = maxY = point.y();
        minZ = maxZ = point.z();
        return this;
    }

    /** Grows to hold everything that the box passes through as it moves. */
    Bounds sweep(Vector3dc motion) {
        minX -= positivePart(-motion.x());
        minY -= positivePart(-motion.y());
        minZ -= positivePart(-motion.z());
        maxX += positivePart(motion.x());
        maxY += positivePart(motion.y());
        maxZ += positivePart(motion.z());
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

    /** The squared distance to a box that is packed as its least x, y and z, and then its greatest. */
    double distanceSquaredTo(double[] boxes, int at) {
        double x = positivePart(boxes[at] - maxX) + positivePart(minX - boxes[at + 3]);
        double y = positivePart(boxes[at + 1] - maxY) + positivePart(minY - boxes[at + 4]);
        double z = positivePart(boxes[at + 2] - maxZ) + positivePart(minZ - boxes[at + 5]);
        return x * x + y * y + z * z;
    }

    /**
     * This avoids a branch, which would be slow because the sign is unpredictable near a character. Math.max is slow
     * too, because it has to handle NaN.
     */
    static double positivePart(double value) {
        return (value + Math.abs(value)) / 2;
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
