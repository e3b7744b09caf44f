package dev.footwork.motor.state;

import dev.footwork.geometry.Angles;
import dev.footwork.geometry.Vectors;
import dev.footwork.motor.settings.Settings;
import dev.footwork.motor.settings.groups.WalkSettings;
import dev.footwork.mover.Body;
import org.joml.Vector3d;

/** What the player wants in this tick, in the level's own directions. */
public final class Intent {
    /** A stick shorter than this is at rest. */
    private static final double AT_REST = 1e-9;

    /** Of travel, across up and of unit length. With the stick at rest it is the last one. */
    public final Vector3d direction = new Vector3d();

    /** From 0 to 1, after the stick's curve. */
    public double stickLength;

    /** Metres a second, with sprint, facing and slope counted in. */
    public double topSpeed;

    /** Metres a second. A mode that passes the tick on may hold the walk under its top speed with this. */
    public double speedLimit;

    public double lookYaw;
    public double lookPitch;

    /** A copy of the input's, from which rules take the presses that they answer. */
    public final Buttons buttons = new Buttons();

    private final double speed;
    private final double sprintSpeed;
    private final boolean analog;
    private final double stickExponent;
    private final double backwardFactor;
    private final double uphillSlowdown;
    private final Vector3d climb = new Vector3d();

    private double stickYaw;

    /** StrictMath is slow, and the stick mostly stays where it was. */
    private double cachedYaw = Double.NaN;

    private double cachedRight = Double.NaN;
    private double cachedForward;
    private double cachedStickAngle;
    private double cachedSine;
    private double cachedCosine;

    public Intent(Settings settings) {
        speed = settings.get(WalkSettings.SPEED);
        sprintSpeed = settings.get(WalkSettings.SPRINT_SPEED);
        analog = settings.get(WalkSettings.ANALOG_STICK);
        stickExponent = settings.get(WalkSettings.STICK_EXPONENT);
        backwardFactor = settings.get(WalkSettings.BACKWARD_FACTOR);
        uphillSlowdown = settings.get(WalkSettings.UPHILL_SLOWDOWN);
    }

    public void read(MotorState state, MotorInput input) {
        speedLimit = Double.POSITIVE_INFINITY;
        lookYaw = input.yaw;
        lookPitch = input.pitch;
        buttons.set(input.buttons);
        double length = Math.sqrt(input.moveRight * input.moveRight + input.moveForward * input.moveForward);
        if (length < AT_REST) {
            stickLength = 0;
        } else {
            stickLength = analog ? curve(Math.min(1, length)) : 1;
            stickYaw = Angles.wrap(input.yaw + stickAngle(input));
            state.travelYaw = stickYaw;
        }
        if (Double.compare(state.travelYaw, cachedYaw) != 0) {
            cachedYaw = state.travelYaw;
            cachedSine = Angles.sin(cachedYaw);
            cachedCosine = Angles.cos(cachedYaw);
        }
        state.body.up.cross(state.heading, direction).mul(cachedSine).fma(cachedCosine, state.heading);
        topSpeed =
                (buttons.isHeld(Button.SPRINT) ? sprintSpeed : speed) * facingFactor(state) * slopeFactor(state.body);
    }

    public boolean isMoving() {
        return stickLength > 0;
    }

    /** Turns the figure toward a bearing. A stick that is at rest then counts as having last pointed there. */
    public void face(MotorState state, double bearing) {
        state.travelYaw = Angles.wrap(bearing + state.ride.turned);
        if (!isMoving()) {
            state.directionOf(bearing, direction);
        }
    }

    /** Takes that back, if the stick is tilted. */
    public void faceStick(MotorState state) {
        if (isMoving()) {
            state.travelYaw = stickYaw;
        }
    }

    private double stickAngle(MotorInput input) {
        if (Double.compare(input.moveRight, cachedRight) != 0
                || Double.compare(input.moveForward, cachedForward) != 0) {
            cachedRight = input.moveRight;
            cachedForward = input.moveForward;
            cachedStickAngle = Angles.atan2(-cachedRight, cachedForward);
        }
        return cachedStickAngle;
    }

    /** A power, by way of a logarithm, because StrictMath.pow allocates. */
    private double curve(double length) {
        return length == 1 || stickExponent == 1 ? length : StrictMath.exp(stickExponent * StrictMath.log(length));
    }

    private double facingFactor(MotorState state) {
        if (backwardFactor == 1) {
            return 1;
        }
        double forwardness = (1 + Angles.cos(state.travelYaw - state.facing)) / 2;
        return backwardFactor + (1 - backwardFactor) * forwardness;
    }

    private double slopeFactor(Body body) {
        if (uphillSlowdown == 0 || !body.isGrounded()) {
            return 1;
        }
        double grade =
                Vectors.lift(climb.set(direction), body.groundNormal, body.up).dot(body.up);
        return grade > 0 ? 1 - uphillSlowdown * Angles.atan2(grade, 1) / 90 : 1;
    }
}
