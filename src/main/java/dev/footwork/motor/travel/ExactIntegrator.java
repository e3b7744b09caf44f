package dev.footwork.motor.travel;

import dev.footwork.geometry.Vectors;
import dev.footwork.motor.jump.Flight;
import dev.footwork.motor.settings.Settings;
import dev.footwork.motor.settings.groups.WalkSettings;
import dev.footwork.motor.state.Button;
import dev.footwork.motor.state.MotorState;
import dev.footwork.motor.state.Phase;
import dev.footwork.motor.state.TickEvent;
import dev.footwork.motor.walk.WallBrake;
import dev.footwork.mover.Body;
import dev.footwork.mover.MoveReport;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * Plays a tick as a chain of spans, each of which ends at the next event: a lift-off, the apex, a touch-down, the end
 * of a hold. Within a span the motion has a closed form, so the result does not depend on the tick rate.
 */
final class ExactIntegrator implements Mode {
    /** No tick has this many events. Should one be stuck all the same, it loses the rest of its time and says so. */
    private static final int MAX_SPANS = 256;

    /** A rest of the tick shorter than this is rounding, in seconds. */
    private static final double NO_TIME = 1e-12;

    /** A landing whose normal is this near to the ground's was on a face, where a nudge cannot lose the footing. */
    private static final double SAME_NORMAL = 1e-9;

    private final MotorParts parts;
    private final Moves moves;
    private final Lookahead lookahead;
    private final double tickSeconds;
    private final boolean replays;
    private final Vector3d startVelocity = new Vector3d();
    private final Vector3d behindArc = new Vector3d();
    private final MotorState start = new MotorState();
    private double startSmoothedSpeed;

    ExactIntegrator(MotorParts parts, Moves moves) {
        this.parts = parts;
        this.moves = moves;
        lookahead = new Lookahead(parts, moves, this::rehearse);
        tickSeconds = parts.tickSeconds;
        replays = moves.areAnyOn() || steersUnevenly(parts.settings);
    }

    /** Whether the walk's push changes within a flight, so that its velocity cannot be wound back along a line. */
    private static boolean steersUnevenly(Settings settings) {
        return switch (settings.get(WalkSettings.MODEL)) {
            case QUAKE, UNREAL -> true;
            case DRAG -> settings.get(WalkSettings.AIR_FRICTION) > 0;
            case APPROACH, SMOOTHED, FORCE -> false;
        };
    }

    @Override
    public boolean play(MotorState state) {
        lookahead.startTick();
        parts.groundCheck.sampleExact(state);
        moves.react(state);
        parts.rules.readButton(state, parts.intent);
        parts.groundCheck.stick(state);
        for (int spans = 0; timeLeft() > NO_TIME; spans++) {
            if (spans == MAX_SPANS) {
                parts.report.note(TickEvent.TIME_DROPPED);
                break;
            }
            playSpan(state);
        }
        return true;
    }

    private void playSpan(MotorState state) {
        startJumpIfGranted(state);
        parts.groundCheck.sampleExact(state);
        moves.react(state);
        double limit = Math.min(
                Math.min(timeLeft(), moves.amend(state)),
                Math.min(parts.rules.timeToGrant(state), WallBrake.longestSpan(state)));
        double seconds = state.isOnLegs() ? stand(state, limit) : fly(state, limit);
        moves.age(state, seconds);
        parts.groundCheck.sampleExact(state);
        moves.react(state);
    }

    private double timeLeft() {
        return tickSeconds - parts.report.elapsed;
    }

    private void startJumpIfGranted(MotorState state) {
        liftOffIfDue(state);
        parts.transitions.startJump(state, parts.rules.grant(state));
        liftOffIfDue(state);
        if (parts.rules.isWindUpStranded(state)) {
            parts.transitions.loseFooting(state);
        }
    }

    private void liftOffIfDue(MotorState state) {
        if (state.legs.isLiftingOff()) {
            parts.transitions.liftOff(state);
        }
    }

    /** Plays a span on the legs, which ends early at a lift-off. Returns its seconds. */
    private double stand(MotorState state, double limit) {
        boolean grounded = state.body.isGrounded();
        double seconds = parts.legs.bear(
                state,
                grounded ? lookahead.untilChange(state, limit) : Math.min(limit, parts.rules.coyoteTimeLeft(state)));
        parts.rules.age(state, seconds, grounded);
        parts.report.secondsOnGround += grounded ? seconds : 0;
        parts.walk.integrate(state, seconds);
        parts.travel.onLegs(state, parts.walk.travel, seconds);
        return seconds;
    }

    /** Plays a span in the air, which ends early where the pull changes or a surface is met. Returns its seconds. */
    private double fly(MotorState state, double limit) {
        boolean wasInRise = state.phase == Phase.RISE;
        parts.flight.readButton(state, parts.intent.buttons.isHeld(Button.JUMP));
        boolean coasting = parts.walk.ridesSlope(state);
        boolean rising = isRising(state);
        double seconds =
                lookahead.untilChange(state, coasting ? limit : Math.min(limit, parts.flight.steadyTime(state)));
        double acceleration = coasting ? 0 : parts.flight.acceleration(state, seconds);
        double drag = coasting ? 0 : parts.flight.dragOver(state, seconds);
        startVelocity.set(state.body.velocity);
        startSmoothedSpeed = state.smoothedSpeed;
        if (replays) {
            start.set(state);
        }
        Vector3d travel = accelerate(state, acceleration, drag, seconds);
        MoveReport move = parts.travel.fly(state, travel, seconds, rising);
        if (move.share() < 1) {
            double impact = timeOfImpact(state, move, travel, acceleration, seconds);
            seconds = replays
                    ? replay(state, move, travel, acceleration, drag, impact)
                    : windBack(state, move, travel, seconds, impact);
        }
        parts.report.elapsed += seconds;
        parts.rules.age(state, seconds, false);
        boolean metAFace = hasMetAFace(state.body, move);
        parts.travel.arrive(state, move, seconds, 0);
        if (metAFace) {
            parts.travel.nudge(state, behindArc);
        }
        parts.report.noteHeight(state);
        if (wasInRise && state.phase != Phase.RISE) {
            parts.report.note(TickEvent.APEX);
        }
        return seconds;
    }

    private static boolean hasMetAFace(Body body, MoveReport move) {
        return move.share() < 1
                && !move.blocked()
                && (move.hitCeiling() || move.normal().equals(body.groundNormal, SAME_NORMAL));
    }

    private boolean isRising(MotorState state) {
        return state.body.verticalVelocity() > Flight.SPEED_TOLERANCE && !parts.walk.ridesSlope(state);
    }

    /** Moves a trial's body as a span would, with none of the events that may follow. */
    private void rehearse(MotorState trial, double seconds) {
        if (trial.body.isGrounded()) {
            parts.walk.integrate(trial, seconds);
            parts.mover.walk(trial.body, parts.travel.carried(trial.body, parts.walk.travel, seconds));
            return;
        }
        boolean coasting = parts.walk.ridesSlope(trial);
        boolean rising = isRising(trial);
        double acceleration = coasting ? 0 : parts.flight.acceleration(trial, seconds);
        double drag = coasting ? 0 : parts.flight.dragOver(trial, seconds);
        parts.travel.fly(trial, accelerate(trial, acceleration, drag, seconds), seconds, rising);
    }

    /** Takes the velocity back from the end of a span to the time of an impact in it, and returns that time. */
    private double windBack(MotorState state, MoveReport move, Vector3dc travel, double span, double impact) {
        Vector3d velocity = startVelocity.lerp(state.body.velocity, impact / span, state.body.velocity);
        state.smoothedSpeed += (startSmoothedSpeed - state.smoothedSpeed) * (1 - impact / span);
        // By then the arc had come further across than the chord had, by a few millimetres.
        startVelocity.add(velocity, behindArc).mul(impact / 2).fma(-move.share(), travel);
        return impact;
    }

    /**
     * The same, by playing the span again as far as the impact. Winding back is wrong if the steering ended inside the
     * span, as a glide's mostly does. The other walks keep to it with no move, because their traces must not change.
     */
    private double replay(
            MotorState state, MoveReport move, Vector3dc travel, double acceleration, double drag, double impact) {
        travel.mul(-move.share(), behindArc);
        behindArc.add(accelerate(start, acceleration, drag, impact));
        state.body.velocity.set(start.body.velocity);
        state.smoothedSpeed = start.smoothedSpeed;
        return impact;
    }

    /** Takes the velocity to the end of a steady span, and returns the displacement over it. */
    private Vector3d accelerate(MotorState state, double acceleration, double drag, double seconds) {
        Body body = state.body;
        parts.walk.integrate(state, seconds);
        Vector3d travel = parts.walk.travel;
        double rise = travel.dot(body.up) + acceleration * seconds * seconds / 2;
        double vertical = body.verticalVelocity() + acceleration * seconds;
        double slowing = drag * seconds;
        double kept = 1 - slowing + slowing * slowing / 2;
        Vector3dc drift = state.drift();
        Vectors.flatten(travel, body.up)
                .mul(1 - slowing / 2)
                .fma(seconds * slowing / 2, drift)
                .fma(rise, body.up);
        Vectors.flatten(body.velocity, body.up).mul(kept).fma(1 - kept, drift).fma(vertical, body.up);
        state.smoothedSpeed *= kept;
        parts.flight.limitFall(body);
        return travel;
    }

    /**
     * The mover follows the chord of the arc, so the share that it made is one of distance and not of time. Toward the
     * surface the body has gone b t + c t^2; this solves that for t, in the form that stays exact as c goes to 0. A
     * platform that comes to meet the body adds to b, and stood further off at the span's start than where it was met.
     */
    private double timeOfImpact(
            MotorState state, MoveReport move, Vector3dc travel, double acceleration, double seconds) {
        double closing = parts.transfer.closingSpeed(state, move.normal());
        double whole = -travel.dot(move.normal());
        double c = -acceleration * move.normal().dot(state.body.up) / 2;
        double b = whole / seconds - c * seconds + closing;
        double distance = Math.max(0, move.share() * whole + closing * parts.transfer.groundsLead(state));
        double divisor = b + Math.sqrt(Math.max(0, b * b + 4 * c * distance));
        return whole > 0 && divisor > 0 ? Math.min(seconds, 2 * distance / divisor) : move.share() * seconds;
    }
}
