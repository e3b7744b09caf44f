package dev.footwork.engines;

import dev.footwork.lab.trial.Bisection;
import dev.footwork.lab.trial.Pace;
import dev.footwork.lab.trial.RunTrial;
import dev.footwork.level.builtin.BuiltInLevel;
import dev.footwork.motor.Motor;
import dev.footwork.motor.settings.Settings;
import dev.footwork.motor.settings.groups.TimingSettings;
import dev.footwork.motor.settings.groups.WalkSettings;
import dev.footwork.motor.state.MotorInput;
import dev.footwork.motor.state.MotorState;
import java.util.OptionalDouble;
import org.joml.Vector2d;
import org.joml.Vector2dc;

/**
 * How Unreal's character changes direction at top speed. Its acceleration only adds to the velocity, so it is friction
 * that takes the old direction away: in each frame, it turns the velocity toward the stick by friction x frame.
 *
 * @param frame in seconds
 */
record UnrealSteering(double speed, double acceleration, double frame) {
    /** A turn that takes longer than this many seconds is given up. */
    private static final double PATIENCE = 60;

    /** Slower than this, in metres a second, the old direction is gone. */
    private static final double GONE = 1e-6;

    /** The friction is found to one part in this many of the most that has an effect. */
    private static final int PARTS = 1_000_000;

    /** A turn-around ends at this share of top speed, as the metric's does. */
    private static final double NEARLY = 0.9;

    static UnrealSteering of(Settings settings) {
        return new UnrealSteering(
                settings.get(WalkSettings.SPEED),
                settings.get(WalkSettings.ACCELERATION),
                TimingSettings.tickSeconds(settings));
    }

    /** The metres that our motor carries on in its old direction, when the stick turns by a right angle. */
    static double driftOf(Settings preset) {
        Motor motor = new Motor(preset, BuiltInLevel.FLAT.level());
        MotorState state = new RunTrial(preset, Pace.WALK).cruisingAt(0);
        MotorInput input = Pace.WALK.forward();
        input.yaw = 90;
        for (double time = 0; time < PATIENCE && -state.body.velocity.z > GONE; time += motor.tickSeconds()) {
            motor.tick(state, input);
        }
        return Math.max(0, RunTrial.along(state));
    }

    /** The least friction that drifts no further than this. From 1 / frame on, the turn is made in one frame. */
    double frictionFor(double drift) {
        double grain = 1 / frame / PARTS;
        return grain * (1 + Bisection.lastPassing(-1, PARTS, parts -> drift(grain * parts) > drift));
    }

    double drift(double friction) {
        Vector2d velocity = new Vector2d(speed, 0);
        Vector2d stick = new Vector2d(0, 1);
        double drift = 0;
        for (double time = 0; time < PATIENCE && velocity.x > GONE; time += frame) {
            steer(velocity, stick, friction);
            drift += velocity.x * frame;
        }
        return drift;
    }

    OptionalDouble turnAroundTime(double friction) {
        Vector2d velocity = new Vector2d(-speed, 0);
        Vector2d stick = new Vector2d(1, 0);
        for (double time = 0; time < PATIENCE; time += frame) {
            double before = velocity.x;
            steer(velocity, stick, friction);
            if (velocity.x >= NEARLY * speed) {
                return OptionalDouble.of(time + frame * (NEARLY * speed - before) / (velocity.x - before));
            }
        }
        return OptionalDouble.empty();
    }

    private void steer(Vector2d velocity, Vector2dc stick, double friction) {
        double share = Math.min(1, friction * frame);
        double gain = share * velocity.length() + acceleration * frame;
        velocity.mul(1 - share).fma(gain, stick);
        velocity.mul(speed / Math.max(speed, velocity.length()));
    }
}
