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

    /** Where gravity curves, a level move can take a climber this many metres over the top without letting go. */
    private static final double TOP_SLACK = 0.05;

    /** On a leaning ladder, a descent that clips the ledge's lip by more than this many metres may land on it. */
    private static final double LEANING_TOUCH = 0.001;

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
        face(ladderOf(state), state.moves.climb.side);
        if (offLegs.takesJump(state, true)) {
            pushOff(state);
            return false;
        }
        if (isAtEnd(state.body, ladderOf(state))) {
            changeLadder(state, pushDirection());
        }
        climb(state, ladderOf(state));
        offLegs.finish(state);
        if (state.body.isGrounded() || !(touches(state.body, ladderOf(state), TOP_SLACK) || changeLadder(state, 0))) {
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
            int side = sideOf(state.body, ladder);
            face(ladder, side);
            if (isInReach(state.body, ladder) && wants(state, ladder, side)) {
                offLegs.enter(state, Support.LADDER);
                state.moves.climb.ladder = i;
                state.moves.climb.side = side;
                return true;
            }
        }
        return false;
    }

    /** A push toward the ladder takes hold of it, unless the character stands on top. So does a fall meant for it. */
    private boolean wants(MotorState state, Ladder ladder, int side) {
        Body body = state.body;
        boolean pushing = pushDirection() > 0;
        if (body.isGrounded()) {
            boolean beforeRungs = side * depthOf(body.foothold, ladder) < ladder.rungs() - TOUCH;
            return pushing
                    && beforeRungs
                    && Math.min(climbLeft(body.feet, ladder), climbLeft(body.foothold, ladder)) > TOUCH;
        }
        if (state.moves.climb.pushedOff) {
            return pushing && state.jump.sinceLaunch > PUSH_OFF_SECONDS;
        }
        boolean falling = body.support != Support.WATER && body.verticalVelocity() <= 0;
        boolean highEnough = roomAbove(body.feet, ladder) < ladder.length() - LOWEST_CATCH;
        return pushing || (falling && highEnough && isFallMeant(state));
    }

    /** Whether the character has leapt at the ladder and let the stick go, or has walked off the ledge behind it. */
    private boolean isFallMeant(MotorState state) {
        Body body = state.body;
        double advance =
                Vectors.flatten(body.feet.sub(body.foothold, offset), body.up).dot(toward);
        return aim() > 0 ? advance > TOUCH : aim() < 0 && advance < 0 && !state.jump.jumping;
    }

    /** Whether this tick's climb passes the top, or goes on under the foot. */
    private boolean isAtEnd(Body body, Ladder ladder) {
        int push = pushDirection();
        return push > 0
                ? climbLeft(body.feet, ladder) < speed * intent.stickLength * tickSeconds
                : push < 0 && roomAbove(body.feet, ladder) > ladder.length();
    }

    /** Changes to a ladder in reach that faces the same way and leads on: up for 1, down for -1, anywhere for 0. */
    private boolean changeLadder(MotorState state, int way) {
        Body body = state.body;
        double left = climbLeft(body.feet, ladderOf(state));
        for (int i = 0; i < ladders.size(); i++) {
            Ladder next = ladders.get(i);
            int side = sideOf(body, next);
            boolean leadsOn = way > 0
                    ? climbLeft(body.feet, next) > left + TOUCH
                    : way == 0 || roomAbove(body.feet, next) < next.length();
            if (leadsOn && side * next.toward().dot(toward) >= LEAST_COSINE && isInReach(body, next)) {
                state.moves.climb.ladder = i;
                state.moves.climb.side = side;
                face(next, side);
                return true;
            }
        }
        return false;
    }

    private void climb(MotorState state, Ladder ladder) {
        Body body = state.body;
        int push = pushDirection();
        double pace = speed * intent.stickLength;
        if (push == 0) {
            Vectors.flatten(intent.direction.mul(pace, body.velocity), toward);
        } else if (push < 0 && gapToLip(state, ladder) < -(ladder.leans() ? LEANING_TOUCH : TOUCH)) {
            // Still over the ledge's lip, on which going down would land again.
            body.velocity.set(toward);
            if (ladder.leans()) {
                Vectors.lift(body.velocity, ladder.plumb(), ladder.rise());
            }
            body.velocity.mul(Math.max(-pace, gapToLip(state, ladder) / tickSeconds));
        } else {
            ladder.rise().mul(Math.min(push * pace, climbLeft(body.feet, ladder) / tickSeconds), body.velocity);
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
        if (roomAbove(body.feet, ladder) > ladder.topOut() + TOUCH) {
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

    private Ladder ladderOf(MotorState state) {
        return ladders.get(state.moves.climb.ladder);
    }

    private void face(Ladder ladder, int side) {
        ladder.toward().mul(side, toward);
    }

    private int sideOf(Body body, Ladder ladder) {
        return ladder.wall().isEmpty() && depthOf(body.feet, ladder) > 0 ? -1 : 1;
    }

    /** The aim of a stick that is tilted, and 0 for one at rest. */
    private int pushDirection() {
        return intent.isMoving() ? aim() : 0;
    }

    /** Where the stick points or last pointed: 1 toward the ladder, -1 away from it, and otherwise 0. */
    private int aim() {
        double cosine = intent.direction.dot(toward);
        return Math.abs(cosine) >= LEAST_COSINE ? (int) Math.signum(cosine) : 0;
    }

    /** A volume may poke through its wall, but the rungs are only on the near side. */
    private boolean isInReach(Body body, Ladder ladder) {
        return touches(body, ladder, TOUCH)
                && (ladder.wall().isEmpty()
                        || depthOf(body.feet, ladder)
                                < Math.max(ladder.rungs(), ladder.ledge().lip()));
    }

    /** The feet may be {@code slack} metres over the top, or over the ledge of a ladder that ends short. */
    private boolean touches(Body body, Ladder ladder, double slack) {
        double room = roomAbove(body.feet, ladder);
        double depth = depthOf(body.feet, ladder);
        Vectors.flatten(offset.fma(-depth, ladder.toward()), ladder.rise());
        return room >= -shortfall(ladder) - slack
                && room <= ladder.length() + REACH * shape.height()
                && Math.abs(depth) <= ladder.halfDepth() + ladder.overhang() + shape.outerRadius() + TOUCH
                && offset.length() <= ladder.halfWidth() + shape.outerRadius() / 2;
    }

    /** Metres from the round bottom of the body to the plane of the rungs. */
    private double gapToRungs(MotorState state, Ladder ladder) {
        double radius = shape.outerRadius();
        double depth = depthOf(state.body.feet, ladder) + radius * state.body.up.dot(ladder.toward());
        return ladder.rungs() - state.moves.climb.side * depth - radius;
    }

    /** The same to the lip of the ledge, where that stands out before the rungs. */
    private double gapToLip(MotorState state, Ladder ladder) {
        boolean atLip = climbLeft(state.body.feet, ladder) < shape.outerRadius();
        return gapToRungs(state, ladder) - (atLip ? ladder.overhang() : 0);
    }

    /** Metres along the rails to where the climb ends. That is the ledge, for a climber who can get on to it. */
    private double climbLeft(Vector3dc point, Ladder ladder) {
        double room = roomAbove(point, ladder);
        double toLedge = room + ladder.ledge().over();
        return toLedge < room && toLedge > -TOP_SLACK ? Math.max(0, toLedge) : room + shortfall(ladder);
    }

    /** Metres by which the ladder ends short of a ledge that the hands can reach from its top. */
    private double shortfall(Ladder ladder) {
        double over = ladder.ledge().over();
        return over <= REACH * shape.height() ? Math.max(0, over) : 0;
    }

    /** Metres along the rails from a point's height to the ladder's top. */
    private double roomAbove(Vector3dc point, Ladder ladder) {
        return ladder.length() / 2 - point.sub(ladder.centre(), offset).dot(ladder.plumb());
    }

    private double depthOf(Vector3dc point, Ladder ladder) {
        return point.sub(ladder.centre(), offset).dot(ladder.toward());
    }
}
