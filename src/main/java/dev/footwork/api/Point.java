package dev.footwork.api;

/**
 * A place or a velocity.
 *
 * @param x to the right at yaw 0
 * @param y up
 * @param z backward at yaw 0
 */
public record Point(double x, double y, double z) {}
