package dev.footwork.motor.travel;

import dev.footwork.geometry.Angles;
import dev.footwork.geometry.Contact;
import dev.footwork.geometry.Surface;
import dev.footwork.geometry.Vectors;
import dev.footwork.level.LevelCollider;
import dev.footwork.level.PlatformCollider;
import dev.footwork.motor.settings.Settings;
import dev.footwork.motor.settings.groups.PlatformSettings;
import dev.footwork.motor.settings.groups.TimingSettings;
import dev.footwork.motor.state.MotorState;
import dev.footwork.motor.state.RideState;
import dev.footwork.motor.state.TickReport;
import dev.footwork.mover.Body;
import dev.footwork.mover.Mover;
import dev.footwork.mover.PlatformMove;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * Hands a character over between the level and a moving platform, at the moment inside the tick when its feet leave or
 * land. While it rides, its velocity is relative to the platform, so the walk, the jump and the legs know of no motion.
 * A belt is handed over in the same way.
 */
public final class Transfer {
    private final PlatformSettings.Transfer mode;
    private final double tickSeconds;
    private final LevelCollider solids;
    private final PlatformMove platforms;
    private final TickReport report;
    private final Vector3d velocity = new Vector3d();

    Transfer(Settings settings, Mover mover, TickReport report) {
        this.report = report;
        mode = settings.get(PlatformSettings.TRANSFER);
        tickSeconds = TimingSettings.tickSeconds(settings);
        solids = mover.solids();
        platforms = mover.platforms();
    }

    /** Gives a body whose feet have just left the ground as much of that ground's motion as it keeps. */
    public void leave(MotorState state) {
        leavePlatform(state);
        if (state.body.isOnBelt()) {
            leaveBelt(state);
        }
    }

    /** The rider has been carried for the whole tick already, so it is first taken back to this moment. */
    private void leavePlatform(MotorState state) {
        RideState ride = state.ride;
        int carrier = ride.carrier;
        if (!ride.isRiding() || mode == PlatformSettings.Transfer.LOCKED) {
            return;
        }
        turnWithCarrier(state, now(state));
        platforms.carry(state.body, carrier, now(state));
        ride.changeTo(Contact.FIXED);
        if (mode != PlatformSettings.Transfer.NONE) {
            inherit(state, carrier);
        }
        platforms.passIfClear(state.body, carrier, state.time + tickSeconds);
        report.changedCarrier = true;
    }

    /** A belt never changes its velocity, so to stay locked to it is to keep that velocity. */
    private void leaveBelt(MotorState state) {
        Body body = state.body;
        if (mode != PlatformSettings.Transfer.NONE) {
            body.velocity.add(body.belt);
            state.ride.inherited.fma(body.belt.dot(body.up), body.up);
        }
        if (mode == PlatformSettings.Transfer.PERMANENT || mode == PlatformSettings.Transfer.LOCKED) {
            state.ride.drift.add(Vectors.flatten(body.belt, body.up));
        }
        body.belt.zero();
        report.changedCarrier = true;
    }

    /** Makes the velocity of a body that has just landed relative to its ground. */
    void land(MotorState state) {
        Body body = state.body;
        if (body.platform != state.ride.carrier) {
            letGo(state);
            if (body.platform != Contact.FIXED) {
                takeOff(body, velocityOf(body.platform, state));
                platforms.findLandingSpot(body, now(state));
            }
            report.changedCarrier = true;
        }
        state.ride.changeTo(body.platform);
        followBelt(body);
        if (body.isOnBelt()) {
            takeOff(body, velocity.set(body.belt));
            report.changedCarrier = true;
        }
    }

    /** What was never added is not taken off, or hopping against the ground's motion would gain speed. */
    private void takeOff(Body body, Vector3d ground) {
        body.velocity.sub(mode == PlatformSettings.Transfer.NONE ? body.up.mul(ground.dot(body.up), ground) : ground);
    }

    /** Starts the ride of a body that has just been put where it is. */
    public void board(MotorState state) {
        state.ride.changeTo(state.body.platform);
        state.body.pad = Surface.PLAIN;
        followBelt(state.body);
        noteCarried(state);
    }

    /** Ends any ride, and keeps the true velocity. */
    public void letGo(MotorState state) {
        if (state.ride.isRiding()) {
            state.body.velocity.add(velocityOf(state.ride.carrier, state));
        }
        if (state.body.isOnBelt()) {
            state.body.velocity.add(state.body.belt);
            state.body.belt.zero();
        }
        state.ride.changeTo(Contact.FIXED);
    }

    /** Takes hold of a solid's wall from the air. The body is then at rest on it, and goes where it goes. */
    public void holdOn(MotorState state, int platform, Vector3dc wallNormal) {
        if (platform != Contact.FIXED && platform != state.ride.carrier) {
            platforms.findHoldingSpot(state.body, platform, wallNormal, now(state));
        }
        report.changedCarrier |= platform != state.ride.carrier;
        state.ride.changeTo(platform);
        state.body.velocity.zero();
        state.body.belt.zero();
    }

    /** Gives a body in the air the velocity of the wall that it has pushed off, as a jump off a platform would. */
    public void pushOff(MotorState state, int platform) {
        state.ride.changeTo(Contact.FIXED);
        if (platform != Contact.FIXED && mode != PlatformSettings.Transfer.NONE) {
            inherit(state, platform);
        }
    }

    /** Degrees by which platforms have turned the character ahead of this moment, since they go first in a tick. */
    public double turnAhead(MotorState state) {
        if (!state.ride.isRiding()) {
            return 0;
        }
        PlatformCollider carrier = solids.platform(state.ride.carrier);
        return carrier.motion().turnRateAbout(state.body.up) * (carrier.time() - now(state));
    }

    /** A walker who steps from one ground to another keeps the same pace over it. */
    void stepAcross(MotorState state) {
        if (state.body.platform != state.ride.carrier) {
            state.ride.changeTo(state.body.platform);
        }
        followBelt(state.body);
    }

    /** Seen from above a belt carries at its own velocity, and it rises and falls with the ground. */
    private static void followBelt(Body body) {
        if (body.surface.carries()) {
            Vectors.lift(body.belt.set(body.surface.belt()), body.groundNormal, body.up);
        } else {
            body.belt.zero();
        }
    }

    /** A belt or a pad has moved the body, so the way that it has made no longer tells how fast it walks. */
    void noteMovedByGround(MotorState state) {
        state.smoothedSpeed = state.speed();
        report.changedCarrier = true;
    }

    /** Turns the facing as far as the carrier turns from where it is now until {@code time}. */
    void turnWithCarrier(MotorState state, double time) {
        PlatformCollider carrier = solids.platform(state.ride.carrier);
        double turn = carrier.motion().turnRateAbout(state.body.up) * (time - carrier.time());
        state.facing = Angles.wrap(state.facing + turn);
        state.travelYaw = Angles.wrap(state.travelYaw + turn);
        state.ride.turned += turn;
    }

    /** How fast the ground that the body has just met was coming toward it, along a normal. */
    double closingSpeed(MotorState state, Vector3dc normal) {
        return hasMetAnotherPlatform(state)
                ? velocityOf(state.body.platform, state).dot(normal)
                : 0;
    }

    /** By how many seconds that ground was ahead of the present moment when it was met. */
    double groundsLead(MotorState state) {
        return hasMetAnotherPlatform(state)
                ? solids.platform(state.body.platform).time() - now(state)
                : 0;
    }

    /** Records the velocity of the carrier and the belt, for traces. */
    public void noteCarried(MotorState state) {
        if (state.ride.isRiding()) {
            solids.platform(state.ride.carrier).motion().velocityAt(state.body.feet, state.time, state.ride.carried);
        } else {
            state.ride.carried.zero();
        }
        if (state.body.isOnBelt()) {
            state.ride.carried.add(state.body.belt);
        }
    }

    private void inherit(MotorState state, int platform) {
        RideState ride = state.ride;
        state.body.velocity.add(ride.inherited.set(velocityOf(platform, state)));
        if (mode == PlatformSettings.Transfer.PERMANENT) {
            Vectors.flatten(ride.drift.set(ride.inherited), state.body.up);
        }
    }

    private static boolean hasMetAnotherPlatform(MotorState state) {
        return state.body.platform != Contact.FIXED && !state.ride.isRiding();
    }

    private Vector3d velocityOf(int platform, MotorState state) {
        return solids.platform(platform).motion().velocityAt(state.body.feet, now(state), velocity);
    }

    private double now(MotorState state) {
        return state.time + report.elapsed;
    }
}
