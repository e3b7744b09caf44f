package dev.footwork.motor.state;

import dev.footwork.geometry.Angles;
import dev.footwork.geometry.Vectors;
import dev.footwork.level.GravityField;
import dev.footwork.mover.Body;
import dev.footwork.mover.Support;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Everything that one tick hands to the next. A copy resumes bit for bit, in any motor with the same settings. */
public final class MotorState {
    /** A rise that is slower than this, in metres a second, is over. */
    private static final double AT_APEX = 1e-9;

    public final Body body = new Body();

    /** The direction of yaw 0, across up. It is carried from tick to tick, so no turn of gravity flips it. */
    public final Vector3d heading = new Vector3d();

    public final AnimationValues animation = new AnimationValues();
    public Phase phase = Phase.NONE;

    /** Degrees to the left of the heading. */
    public double facing;

    /** Seconds on the level's clock, which says where its moving solids are. */
    public double time;

    public final LegState legs = new LegState();
    public final JumpState jump = new JumpState();
    public final RideState ride = new RideState();
    public final MoveStates moves = new MoveStates();

    /** Degrees a second. */
    public double turnRate;

    /** Where the stick last pointed, in degrees to the left of the heading. */
    public double travelYaw;

    /** The level speed that the smoothed walk carries on from. */
    public double smoothedSpeed;

    /** What the ground check tells the jump and walk rules. It may differ from what really holds the body. */
    public boolean sensesGround;

    /** The latest sample of a ground check that lags, which the rules will read in the next tick. */
    public boolean groundSample;

    /** Whether a wall braked the latest move. */
    public boolean wallBraked;

    /** Metres that the feet have risen since they left the ground. */
    public double riseInAir;

    /** The gravity field's altitude at the spawn. */
    public double spawnAltitude;

    public MotorState set(MotorState other) {
        body.set(other.body);
        heading.set(other.heading);
        animation.set(other.animation);
        phase = other.phase;
        facing = other.facing;
        legs.set(other.legs);
        jump.set(other.jump);
        ride.set(other.ride);
        moves.set(other.moves);
        time = other.time;
        turnRate = other.turnRate;
        travelYaw = other.travelYaw;
        smoothedSpeed = other.smoothedSpeed;
        sensesGround = other.sensesGround;
        groundSample = other.groundSample;
        wallBraked = other.wallBraked;
        riseInAir = other.riseInAir;
        spawnAltitude = other.spawnAltitude;
        return this;
    }

    public MotorState copy() {
        return new MotorState().set(this);
    }

    /** Starts afresh where the body has been put: at rest, with its legs settled, and ready to jump. */
    public void settle(double standingDepth) {
        boolean grounded = body.isGrounded();
        moves.reset();
        legs.settle(standingDepth);
        jump.reset(grounded);
        phase = grounded ? Phase.NONE : Phase.FALL;
        groundSample = grounded;
        sensesGround = grounded;
        animation.grounded = grounded;
        turnRate = 0;
        smoothedSpeed = 0;
        riseInAir = 0;
    }

    /** Takes the character off the ground, or out of its jump, and lets a ladder or water hold it. */
    public void holdBy(Support support) {
        body.leaveGround();
        body.support = support;
        moves.reset();
        jump.interrupt();
        legs.rate = 0;
        phase = Phase.NONE;
        groundSample = false;
        sensesGround = false;
    }

    /** How far the legs are pressed in from full stretch, in metres. */
    public double legDepth() {
        return legs.depth;
    }

    /** Metres that the body is above where the legs' depth would put it, while it follows a step. */
    public double stepLag() {
        return legs.stepLag;
    }

    /** Metres that the body is above its standing pose over the feet; negative in a crouch. */
    public double bodyOffset() {
        return legs.standingDepth - legs.depth + legs.stepLag;
    }

    /** The feet's altitude over the spawn. */
    public double feetHeight(GravityField gravity) {
        return gravity.altitude(body.feet) - spawnAltitude;
    }

    /** The body's altitude over its standing pose at the spawn. */
    public double height(GravityField gravity) {
        return feetHeight(gravity) + bodyOffset();
    }

    /** Of the body, which on spring legs is not that of the feet. */
    public double verticalVelocity() {
        return body.verticalVelocity() + ride.carried.dot(body.up) - legs.rate + legs.stepLagRate;
    }

    /** Across up, and relative to the ground. In the air, that is a platform whose speed the character keeps. */
    public double speed() {
        double vertical = body.verticalVelocity();
        return Math.sqrt(Math.max(0, body.velocity.distanceSquared(drift()) - vertical * vertical));
    }

    /** Degrees to the left that platforms have turned the character since it spawned. */
    public double turnedByPlatforms() {
        return ride.turned;
    }

    /** Degrees from the heading to a direction, to the left. It overwrites the scratch, which may be the direction. */
    public double yawOf(Vector3dc direction, Vector3d scratch) {
        double ahead = direction.dot(heading);
        return Angles.atan2(heading.cross(direction, scratch).dot(body.up), ahead);
    }

    /**
     * A direction across up in a form that keeps: degrees from the heading, less the turn of platforms. So it follows
     * both a gravity that bends and a turntable. It overwrites the scratch, which may be the direction.
     */
    public double bearingOf(Vector3dc direction, Vector3d scratch) {
        return yawOf(direction, scratch) - ride.turned;
    }

    /** The unit direction that a bearing now stands for. */
    public Vector3d directionOf(double bearing, Vector3d result) {
        return Angles.turn(heading, body.up, bearing + ride.turned, result);
    }

    /** The velocity that air control and drag are relative to, which is the same as having it in the wish. */
    public Vector3dc drift() {
        return body.support == Support.AIR ? ride.drift : Vectors.ZERO;
    }

    /** Whether nothing carries the body: it is in the air, or sliding down steep ground. */
    public boolean isFlying() {
        return !isOnLegs() && !body.support.isInVolume();
    }

    /** Whether the body is flying, and is at the top of its flight or past it. */
    public boolean isFalling() {
        return isFlying() && body.verticalVelocity() <= AT_APEX;
    }

    /** Whether a jump has been launched and is still going up. */
    public boolean isInJumpRise() {
        return jump.jumping && phase == Phase.RISE;
    }

    /** Whether the legs carry the body: on the ground, or in a crouch that has just run off an edge. */
    public boolean isOnLegs() {
        return body.isGrounded() || phase.isWindUp();
    }
}
