package dev.footwork.workbench.model.spring;

/** A damping ratio in a designer's words. */
public enum Damping {
    BOUNCY("Bouncy"),
    SPRINGY("Springy"),
    NEAR_CRITICAL("Near critical"),
    CRITICAL("Critical"),
    SLUGGISH("Sluggish");

    /** Under this ratio, a spring swings back past its rest by more than a twentieth of its dip. */
    private static final double LEAST_CALM = 0.7;

    /** Over this ratio, the slow part of the return takes about twice as long as at 1. */
    private static final double MOST_BRISK = 1.25;

    private static final double CRITICAL_TOLERANCE = 0.05;

    private final String label;

    Damping(String label) {
        this.label = label;
    }

    /** Whatever their ratio, legs are bouncy only if the feet leave the ground again after a landing. */
    public static Damping of(double ratio, boolean bounces) {
        if (bounces) {
            return BOUNCY;
        }
        if (Math.abs(ratio - 1) <= CRITICAL_TOLERANCE) {
            return CRITICAL;
        }
        if (ratio < LEAST_CALM) {
            return SPRINGY;
        }
        return ratio > MOST_BRISK ? SLUGGISH : NEAR_CRITICAL;
    }

    public String label() {
        return label;
    }
}
