package dev.footwork.motor.moves;

import dev.footwork.geometry.Contact;
import dev.footwork.motor.jump.JumpRules;
import dev.footwork.motor.settings.Settings;
import dev.footwork.motor.settings.groups.WallSettings;
import dev.footwork.motor.state.JumpState;
import dev.footwork.motor.state.MotorState;
import dev.footwork.motor.state.WallState;
import dev.footwork.motor.travel.Drive;
import dev.footwork.motor.travel.MotorParts;
import dev.footwork.motor.travel.Move;
import dev.footwork.motor.walk.CoastingWalk;
import dev.footwork.mover.Body;
import dev.footwork.mover.Senses;
import dev.footwork.mover.Support;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/** A press in the air at a wall jumps straight out from it. The stick is then ignored for a moment. */
final class WallJump implements Move {
    /** A wall that is this many metres away can be jumped off, so a press may come just before the body meets it. */
    private static final double REACH = 0.1;

    /** Walls that face within 60 degrees of the same way are the same wall. */
    private static final double SAME_WALL_COSINE = 0.5;

    private final MotorParts parts;
    private final Senses senses;
    private final OffLegs offLegs;
    private final double upSpeed;
    private final double outSpeed;
    private final double lockTime;
    private final double coyoteTime;
    private final CoastingWalk coast = new CoastingWalk();
    private final Vector3d scratch = new Vector3d();

    WallJump(MotorParts parts) {
        Settings settings = parts.settings;
        this.parts = parts;
        senses = parts.mover.senses();
        offLegs = new OffLegs(parts);
        upSpeed = parts.flight.speedToRise(settings.get(WallSettings.JUMP_HEIGHT));
        outSpeed = settings.get(WallSettings.JUMP_SPEED);
        lockTime = settings.get(WallSettings.LOCK_TIME);
        coyoteTime = settings.get(WallSettings.COYOTE_TIME);
    }

    @Override
    public void react(MotorState state) {
        WallState wall = state.moves.wall;
        wall.rising &= state.isInJumpRise();
        if (!isFree(state)) {
            wall.atWall = false;
            wall.sinceWall = JumpState.NEVER;
            wall.lockLeft = 0;
            return;
        }
        noteWall(state);
        if (mayJump(state) && parts.rules.takeFreshPress(state, parts.intent)) {
            jump(state);
        }
        if (isLocked(wall)) {
            parts.intent.face(state, wall.jumpBearing);
        }
    }

    @Override
    public double amend(MotorState state, Drive drive) {
        WallState wall = state.moves.wall;
        drive.watching |= isFree(state);
        if (isLocked(wall)) {
            drive.walk = coast;
        }
        return wall.lockLeft;
    }

    @Override
    public boolean wouldReact(MotorState trial) {
        return isFree(trial) && (wallToJumpOff(trial) != null) != trial.moves.wall.atWall;
    }

    @Override
    public void age(MotorState state, double seconds) {
        WallState wall = state.moves.wall;
        wall.sinceWall += wall.atWall ? 0 : seconds;
        wall.lockLeft = Math.max(0, wall.lockLeft - seconds);
    }

    private static boolean isFree(MotorState state) {
        return state.isFlying() && !state.moves.ledge.holding;
    }

    private static boolean isLocked(WallState wall) {
        return wall.lockLeft > JumpRules.TIME_TOLERANCE;
    }

    private void noteWall(MotorState state) {
        WallState wall = state.moves.wall;
        Contact contact = wallToJumpOff(state);
        wall.atWall = contact != null;
        if (contact != null) {
            wall.sinceWall = 0;
            wall.bearing = state.bearingOf(contact.normal, scratch);
            wall.platform = contact.platform;
        }
    }

    /** The wall that has just been jumped off does not count until the rise is over, or mashing would fly up it. */
    private @Nullable Contact wallToJumpOff(MotorState state) {
        WallState wall = state.moves.wall;
        Contact contact = senses.findWall(state.body, parts.intent.direction, REACH);
        boolean justLeft = contact != null
                && wall.rising
                && state.directionOf(wall.jumpBearing, scratch).dot(contact.normal) > SAME_WALL_COSINE;
        return justLeft ? null : contact;
    }

    /** A jump from the ground comes first, and that lasts through the ground's own coyote time. */
    private boolean mayJump(MotorState state) {
        boolean hasGround =
                (state.sensesGround && state.body.support == Support.AIR) || parts.rules.coyoteTimeLeft(state) > 0;
        return !hasGround && state.moves.wall.sinceWall <= coyoteTime + JumpRules.TIME_TOLERANCE;
    }

    private void jump(MotorState state) {
        WallState wall = state.moves.wall;
        Body body = state.body;
        state.directionOf(wall.bearing, body.velocity).mul(outSpeed).fma(upSpeed, body.up);
        parts.transfer.pushOff(state, wall.platform);
        state.smoothedSpeed = outSpeed;
        state.jump.holding = false;
        state.moves.dash.stop();
        wall.atWall = false;
        wall.sinceWall = JumpState.NEVER;
        wall.rising = true;
        wall.jumpBearing = wall.bearing;
        wall.lockLeft = lockTime;
        parts.intent.face(state, wall.bearing);
        offLegs.jump(state);
    }
}
