package dev.footwork.motor.walk;

import dev.footwork.geometry.Vectors;
import dev.footwork.motor.settings.Settings;
import dev.footwork.motor.settings.groups.WalkSettings;
import org.joml.Vector3d;

/**
 * The rule of Unreal's CharacterMovementComponent: the stick only adds to the velocity, friction steers it, and
 * braking acts when the stick is at rest or the body is too fast. Its speeds are level, as seen from above.
 */
final class UnrealWalk implements WalkModel {
    /** A body is too fast once its squared speed is this many times the limit's. */
    private static final double OVER = 1.01;

    /** Braking with friction is cut into steps of no more seconds than this. */
    private static final double BRAKING_STEP = 1.0 / 33;

    /** Under these speeds, in metres a second, braking stops the body: with a deceleration, and with friction alone. */
    private static final double STOP_SPEED = 0.1;

    private static final double CREEP_SPEED = 1e-4;

    /** Under this speed, in metres a second, air control is doubled, up to the acceleration on the ground. */
    private static final double BOOST_SPEED = 0.25;

    private final double acceleration;
    private final double deceleration;
    private final double groundFriction;
    private final double airAcceleration;
    private final double boostedAirAcceleration;
    private final double airDeceleration;
    private final double airFriction;
    private final double brakingFactor;
    private final double minSpeed;
    private final FineSteps fineSteps = new FineSteps(this::advance);
    private final Vector3d heading = new Vector3d();

    UnrealWalk(Settings settings) {
        acceleration = settings.get(WalkSettings.ACCELERATION);
        deceleration = settings.get(WalkSettings.DECELERATION);
        groundFriction = settings.get(WalkSettings.GROUND_FRICTION);
        airAcceleration = settings.get(WalkSettings.AIR_ACCELERATION);
        boostedAirAcceleration = Math.max(airAcceleration, Math.min(2 * airAcceleration, acceleration));
        airDeceleration = settings.get(WalkSettings.AIR_DECELERATION);
        airFriction = settings.get(WalkSettings.AIR_FRICTION);
        brakingFactor = settings.get(WalkSettings.BRAKING_FACTOR);
        minSpeed = settings.get(WalkSettings.MIN_SPEED);
    }

    @Override
    public boolean keepsLevelVelocity() {
        return true;
    }

    @Override
    public boolean fliesByMeanVelocity() {
        return true;
    }

    @Override
    public void step(Stride stride, double seconds) {
        seeFromAbove(stride);
        advance(stride, stride.velocity, seconds);
        Vectors.lift(stride.velocity, stride.normal, stride.up);
    }

    @Override
    public void integrate(Stride stride, double seconds) {
        seeFromAbove(stride);
        fineSteps.integrate(stride, seconds);
        Vectors.lift(stride.velocity, stride.normal, stride.up);
        Vectors.lift(stride.travel, stride.normal, stride.up);
    }

    private void seeFromAbove(Stride stride) {
        Vectors.flatten(stride.velocity, stride.up);
        Vectors.resize(Vectors.flatten(heading.set(stride.direction), stride.up), 1);
    }

    private void advance(Stride stride, Vector3d velocity, double seconds) {
        double speed = velocity.length();
        double push = stride.stickLength * fullPush(stride, speed);
        double limit = Math.max(stride.wishSpeed(), Math.min(minSpeed, stride.topSpeed));
        if (push == 0 || isOver(speed, limit)) {
            double least = push > 0 && velocity.dot(heading) > 0 ? limit : 0;
            Vectors.resize(velocity, Math.max(least, speedAfterBraking(stride, speed, seconds)));
        } else {
            double share = Math.min(1, friction(stride) * seconds);
            velocity.mul(1 - share).fma(share * speed, heading);
        }
        if (push > 0) {
            double most = isOver(velocity.length(), limit) ? velocity.length() : limit;
            if (velocity.fma(push * seconds, heading).length() > most) {
                Vectors.resize(velocity, most);
            }
        }
    }

    private double speedAfterBraking(Stride stride, double start, double seconds) {
        double rate = brakingFactor * friction(stride);
        double steady = stride.isWalking() ? stride.traction * deceleration : airDeceleration;
        double speed = start;
        double left = seconds;
        while (left > 0 && speed > 0) {
            double step = left > BRAKING_STEP && rate > 0 ? Math.min(BRAKING_STEP, left / 2) : left;
            speed -= (rate * speed + steady) * step;
            left -= step;
        }
        return speed < (steady > 0 ? STOP_SPEED : CREEP_SPEED) ? 0 : speed;
    }

    private double fullPush(Stride stride, double speed) {
        if (stride.isWalking()) {
            return stride.traction * acceleration;
        }
        return speed < BOOST_SPEED ? boostedAirAcceleration : airAcceleration;
    }

    private double friction(Stride stride) {
        return stride.isWalking() ? stride.traction * groundFriction : airFriction;
    }

    private static boolean isOver(double speed, double limit) {
        return speed * speed > OVER * limit * limit;
    }
}
