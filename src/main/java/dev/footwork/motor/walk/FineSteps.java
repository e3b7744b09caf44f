package dev.footwork.motor.walk;

import org.joml.Vector3d;

/**
 * Finds what a stepped rule would do with infinitely short ticks, where that has no closed form.
 *
 * <p>This is Richardson's extrapolation. Two steps of the rule are taken, and one of twice the length. The gap between
 * their ends is twice the error of the first step, even for a rule that clamps its result, so half of it is added. If
 * the gap is wide or the two steps differ, the step is halved and tried again. So steps are short around a threshold,
 * and a steady run takes only one.
 */
final class FineSteps {
    /** By how many metres a second the changes of the two steps may differ, and the two ends. */
    private static final double TOLERANCE = 2e-4;

    /** No step changes the velocity by more metres a second than this, so none leaps over a narrow band of speeds. */
    private static final double LARGEST_CHANGE = 0.25;

    /** A step of this many seconds is taken as it is, since the rule makes a leap there. */
    private static final double SHORTEST_STEP = 1e-6;

    /** A second step that changes less than this, in metres a second, shows that the first came to a steady state. */
    private static final double SETTLED = 1e-12;

    /** Changes a velocity for one step. */
    interface Rule {
        void advance(Stride stride, Vector3d velocity, double seconds);
    }

    private final Rule rule;
    private final Vector3d once = new Vector3d();
    private final Vector3d twice = new Vector3d();
    private final Vector3d doubled = new Vector3d();
    private final Vector3d halfWay = new Vector3d();

    FineSteps(Rule rule) {
        this.rule = rule;
    }

    /** Changes the stride's velocity, and sets its travel. */
    void integrate(Stride stride, double seconds) {
        Vector3d velocity = stride.velocity;
        stride.travel.zero();
        double left = seconds;
        double step = seconds;
        while (left > 0) {
            rule.advance(stride, once.set(velocity), step);
            rule.advance(stride, twice.set(once), step);
            rule.advance(stride, doubled.set(velocity), 2 * step);
            boolean smooth = isSmoothFrom(velocity);
            if (smooth || step <= SHORTEST_STEP) {
                stride.travel.fma(step / 2, velocity);
                velocity.set(once);
                if (smooth && twice.distance(once) > SETTLED) {
                    velocity.fma(0.5, twice.sub(doubled));
                }
                stride.travel.fma(step / 2, velocity);
                left -= step;
                step = Math.min(left, 2 * step);
            } else {
                step /= 2;
            }
        }
    }

    private boolean isSmoothFrom(Vector3d start) {
        return 2 * start.lerp(twice, 0.5, halfWay).distance(once) <= TOLERANCE
                && doubled.distance(twice) <= TOLERANCE
                && once.distance(start) <= LARGEST_CHANGE;
    }
}
