package dev.footwork.motor.moves;

import dev.footwork.geometry.Vectors;
import dev.footwork.level.Ladder;
import dev.footwork.motor.settings.Settings;
import dev.footwork.motor.settings.groups.BodySettings;
import dev.footwork.motor.settings.groups.LadderSettings;
import dev.footwork.motor.state.Intent;
import dev.footwork.motor.state.MotorState;
import dev.footwork.motor.travel.Mode;
import dev.footwork.motor.travel.MotorParts;
import dev.footwork.mover.Body;
import dev.footwork.mover.BodyShape;
import dev.footwork.mover.Support;
import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Ladders: pushing toward one climbs, pulling away descends, no input holds, and a jump pushes off. */
final class Climb implements Mode {
    /** A stick within 60 degrees of the ladder's line climbs or descends. Any other moves along the rungs. */
    private static final double LEAST_COSINE = 0.5;

    /** The hands reach rungs this share of the body's height over the feet. */
    private static final double REACH = 0.75;

    /** After pushing off, the character cannot take hold again for this many seconds. */
    private static final double PUSH_OFF_SECONDS = 0.3;

    /** How far the body may be outside a volume and still touch it, in metres. */
    private static final double TOUCH = 0.01;

    /** A fall is not caught this near to the ladder's foot, in metres, or a landing's bounce would take hold again. */
    private static final double LOWEST_CATCH = 0.5;

    private final List<Ladder> ladders;
    private final Intent intent;
    private final OffLegs offLegs;
    private final double tickSeconds;
    private final double speed;
    private final double jumpSpeed;
    private final BodyShape shape;
    private final Vector3d toward = new Vector3d();
    private final Vector3d offset = new Vector3d();
    private final Vector3d travel = new Vector3d();

    Climb(MotorParts parts) {
        Settings settings = parts.settings;
        intent = parts.intent;
        offLegs = new OffLegs(parts);
        ladders = parts.level.ladders();
        tickSeconds = parts.tickSeconds;
        speed = settings.get(LadderSettings.SPEED);
        jumpSpeed = settings.get(LadderSettings.JUMP_SPEED);
        shape = BodySettings.shape(settings);
    }

    /** Plays the tick if the character is on a ladder or takes hold of one, and returns whether it did. */
    @Override
    public boolean play(MotorState state) {
        if (state.body.support != Support.LADDER && !takeHold(state)) {
            return false;
        }
        Ladder ladder = ladders.get(state.moves.climb.ladder);
        ladder.toward().mul(state.moves.climb.side, toward);
        if (offLegs.takesJump(state, true)) {
            pushOff(state);
            return false;
        }
        climb(state, ladder);
        offLegs.finish(state);
        if (state.body.isGrounded() || !touches(state.body, ladder)) {
            offLegs.leave(state);
        } else {
            state.body.leaveGround();
            state.body.support = Support.LADDER;
            state.travelYaw = state.yawOf(toward, offset);
        }
        return true;
    }

    private boolean takeHold(MotorState state) {
        state.moves.climb.pushedOff &= state.jump.jumping;
        for (int i = 0; i < ladders.size(); i++) {
            Ladder ladder = ladders.get(i);
            int side = ladder.wall().isEmpty() && depthOf(state.body.feet, ladder) > 0 ? -1 : 1;
            ladder.toward().mul(side, toward);
            if (touches(state.body, ladder) && wants(state, ladder, side)) {
                offLegs.enter(state, Support.LADDER);
                state.moves.climb.ladder = i;
                state.moves.climb.side = side;
                return true;
            }
        }
        return false;
    }

    /** A push toward the ladder takes hold of it, unless the character stands on top. So does falling past it. */
    private boolean wants(MotorState state, Ladder ladder, int side) {
        Body body = state.body;
        boolean pushing = pushDirection() > 0;
        if (body.isGrounded()) {
            boolean beforeRungs = side * depthOf(body.foothold, ladder) < ladder.rungs() - TOUCH;
            return pushing && beforeRungs && roomAbove(body, ladder) > TOUCH;
        }
        if (state.moves.climb.pushedOff) {
            return pushing && state.jump.sinceLaunch > PUSH_OFF_SECONDS;
        }
        boolean falling = body.support != Support.WATER && body.verticalVelocity() <= 0;
        return pushing || (falling && roomAbove(body, ladder) < ladder.length() - LOWEST_CATCH);
    }

    private void climb(MotorState state, Ladder ladder) {
        Body body = state.body;
        int push = pushDirection();
        double pace = speed * intent.stickLength;
        if (push == 0) {
            Vectors.flatten(intent.direction.mul(pace, body.velocity), toward);
        } else if (push < 0 && gapToRungs(state, ladder) < -TOUCH) {
            // Still over the ledge's lip, on which going down would land again.
            toward.mul(Math.max(-pace, gapToRungs(state, ladder) / tickSeconds), body.velocity);
        } else {
            ladder.rise().mul(Math.min(push * pace, roomAbove(body, ladder) / tickSeconds), body.velocity);
        }
        offLegs.move(state, body.velocity.mul(tickSeconds, travel));
        if (push > 0) {
            leanIn(state, ladder, pace);
        }
    }

    /** A climber presses on toward the rungs, and so goes on to the ledge as soon as the wall ends. */
    private void leanIn(MotorState state, Ladder ladder, double pace) {
        Body body = state.body;
        double distance = pace * tickSeconds;
        if (roomAbove(body, ladder) > ladder.topOut() + TOUCH) {
            distance = Math.max(0, Math.min(distance, gapToRungs(state, ladder)));
        }
        Vectors.resize(Vectors.flatten(travel.set(toward), body.up), distance);
        body.velocity.fma(1 / tickSeconds, travel);
        offLegs.move(state, travel);
    }

    private void pushOff(MotorState state) {
        toward.mul(-jumpSpeed, state.body.velocity);
        state.smoothedSpeed = jumpSpeed;
        state.travelYaw = state.yawOf(toward.negate(), offset);
        intent.direction.set(toward);
        state.moves.climb.pushedOff = true;
        offLegs.jump(state);
    }

    /** 1 toward the ladder, -1 away from it, and otherwise 0. */
    private int pushDirection() {
        double cosine = intent.direction.dot(toward);
        return intent.isMoving() && Math.abs(cosine) >= LEAST_COSINE ? (int) Math.signum(cosine) : 0;
    }

    private boolean touches(Body body, Ladder ladder) {
        double room = roomAbove(body, ladder);
        double depth = depthOf(body.feet, ladder);
        Vectors.flatten(offset.fma(-depth, ladder.toward()), ladder.rise());
        return room >= -TOUCH
                && room <= ladder.length() + REACH * shape.height()
                && Math.abs(depth) <= ladder.halfDepth() + shape.outerRadius() + TOUCH
                && offset.length() <= ladder.halfWidth() + shape.outerRadius() / 2;
    }

    /** Metres from the round bottom of the body to the plane of the rungs. */
    private double gapToRungs(MotorState state, Ladder ladder) {
        double radius = shape.outerRadius();
        double depth = depthOf(state.body.feet, ladder) + radius * state.body.up.dot(ladder.toward());
        return ladder.rungs() - state.moves.climb.side * depth - radius;
    }

    /** Metres from the feet to the ladder's top. */
    private double roomAbove(Body body, Ladder ladder) {
        return ladder.length() / 2 - body.feet.sub(ladder.centre(), offset).dot(ladder.rise());
    }

    private double depthOf(Vector3dc point, Ladder ladder) {
        return point.sub(ladder.centre(), offset).dot(ladder.toward());
    }
}
