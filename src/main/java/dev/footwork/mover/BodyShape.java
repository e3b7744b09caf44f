package dev.footwork.mover;

/**
 * A capsule and what it can walk over. Lengths are in metres.
 *
 * @param height of the capsule; one under twice the radius is a sphere
 * @param skin a gap kept all round the capsule
 * @param slopeLimit the steepest walkable ground, in degrees
 * @param snapDistance how far a walker is pulled down on to ground; 0 for not at all
 */
public record BodyShape(
        double height, double radius, double skin, double stepHeight, double slopeLimit, double snapDistance) {

    public double outerRadius() {
        return radius + skin;
    }

    /** The distance between the centres of the capsule's two spheres. */
    public double axisLength() {
        return Math.max(0, height - 2 * radius);
    }
}
