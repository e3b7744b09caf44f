package dev.footwork.motor.walk;

import dev.footwork.motor.settings.Settings;
import dev.footwork.motor.settings.groups.WalkSettings;
import org.joml.Vector3d;

/** Only the speed is smoothed, and the direction is the stick's at once. Its speeds are level, as seen from above. */
final class SmoothedWalk implements WalkModel {
    /** The stepped rule jumps to its target from this near, in metres a second. */
    private static final double SNAP_SPEED = 0.1;

    /** The stepped rule rounds its speed to a thousandth. */
    private static final double ROUNDING = 1000;

    private final double changeRate;
    private final boolean coasts;

    SmoothedWalk(Settings settings) {
        changeRate = settings.get(WalkSettings.CHANGE_RATE);
        coasts = settings.get(WalkSettings.COASTS);
    }

    @Override
    public void step(Stride stride, double seconds) {
        double target = stride.stickLength > 0 ? stride.topSpeed : 0;
        double speed = startSpeed(stride);
        if (Math.abs(target - speed) > SNAP_SPEED) {
            speed += Math.min(1, stride.traction * changeRate * seconds) * (target * stride.stickLength - speed);
            // Ice makes each change smaller, and it must not be rounded away.
            double rounding = ROUNDING / stride.traction;
            speed = Math.rint(speed * rounding) / rounding;
        } else {
            speed = target;
        }
        along(stride, speed, stride.velocity);
    }

    @Override
    public void integrate(Stride stride, double seconds) {
        double target = stride.topSpeed * stride.stickLength;
        stride.smoothedSpeed = startSpeed(stride);
        double rate = stride.traction * changeRate;
        double change = (stride.smoothedSpeed - target) * StrictMath.expm1(-rate * seconds);
        stride.smoothedSpeed += change;
        along(stride, stride.smoothedSpeed, stride.velocity);
        along(stride, target * seconds - change / rate, stride.travel);
    }

    /** Nothing stops dead on ice. */
    private double startSpeed(Stride stride) {
        return coasts || stride.traction < 1 || stride.stickLength > 0 ? stride.smoothedSpeed : 0;
    }

    private static void along(Stride stride, double levelLength, Vector3d result) {
        double sine = stride.direction.dot(stride.up);
        stride.direction.mul(levelLength / Math.sqrt(1 - sine * sine), result);
    }
}
