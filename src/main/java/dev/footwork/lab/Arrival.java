package dev.footwork.lab;

import dev.footwork.geometry.Vectors;
import dev.footwork.level.Spawn;
import dev.footwork.motor.state.MotorState;
import dev.footwork.motor.state.Phase;
import java.util.stream.DoubleStream;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * Judges one attempt at a probe. The character steers at the landing all the way, and succeeds once it stands there. It
 * fails once it is well below both ends, or is stuck.
 */
final class Arrival implements Leap.Judge {
    /** The character has fallen into a pit when it is a step's height plus this many metres below the lower end. */
    private static final double PIT = 0.25;

    /** A character that stays within a centimetre for this many seconds is stuck. */
    private static final double STUCK_SECONDS = 0.3;

    private static final double STUCK_METRES = 0.01;

    /** The horizontal speed before each tick. */
    final DoubleStream.Builder speeds = DoubleStream.builder().add(0);

    private final Route route;
    private final Spawn lip;
    private final Vector3dc ahead;
    private final double floor;
    private final boolean pressesLater;
    private final Vector3d scratch = new Vector3d();
    private final Vector3d anchor = new Vector3d();
    private final Vector3d before = new Vector3d(Double.NaN);
    private double anchorTime;

    /** Falls count only after the run-up, because the run-up itself may start lower than the pit. */
    private boolean pastRunUp;

    /** How far the highest point of the jump was below the lip. The next field is how far before the lip it was. */
    private double tooLow = Double.POSITIVE_INFINITY;

    private double shortAtHighest;

    /** How far before the lip the feet were when they were last high enough. */
    private double shortBy = Double.POSITIVE_INFINITY;

    Arrival(Route route, Spawn lip, boolean pressesLater) {
        this.route = route;
        this.lip = lip;
        this.pressesLater = pressesLater;
        ahead = Route.toward(route.takeOff.position(), route.landing.position(), lip.side());
        floor = Math.min(route.altitude(route.takeOff), route.altitude(route.landing)) - route.body.stepHeight() - PIT;
    }

    @Override
    public double yaw(MotorState state) {
        return state.yawOf(route.landing.position().sub(state.body.feet, scratch), scratch);
    }

    @Override
    public double altitude(MotorState state) {
        return route.level.gravity().altitude(state.body.feet);
    }

    @Override
    public double goalAltitude() {
        return route.altitude(route.landing);
    }

    @Override
    public Leap.Verdict see(MotorState state, boolean spent) {
        Vector3dc feet = state.body.feet;
        double stride = before.isFinite() ? before.distance(feet) : 0;
        noteMiss(feet);
        speeds.add(state.speed());
        if (state.body.isGrounded() && hasArrived(state, stride)) {
            return Leap.Verdict.MADE;
        }
        if (anchor.distance(feet) > STUCK_METRES || state.phase != Phase.NONE) {
            anchor.set(feet);
            anchorTime = state.time;
        }

        pastRunUp |= feet.dot(ahead) > route.takeOff.position().dot(ahead) - route.body.outerRadius();
        return isLost(state, spent || !pressesLater) ? Leap.Verdict.LOST : Leap.Verdict.OPEN;
    }

    private boolean isLost(MotorState state, boolean hopeless) {
        boolean fellIn = pastRunUp
                && altitude(state) < floor
                && (state.body.isGrounded() || (hopeless && state.phase == Phase.FALL));
        return fellIn || (hopeless && state.time - anchorTime > STUCK_SECONDS);
    }

    /** How far the attempt was from succeeding, in metres. */
    double miss() {
        return tooLow > 0 ? tooLow + Math.max(0, shortAtHighest) : Math.abs(shortBy);
    }

    ProbeResult.Verdict verdict() {
        if (tooLow > 0) {
            return ProbeResult.Verdict.TOO_LOW;
        }
        return shortBy > -route.body.outerRadius() ? ProbeResult.Verdict.SHORT : ProbeResult.Verdict.OVERSHOOTS;
    }

    /** How many metres too low or too short the attempt was, whichever the verdict says. */
    double amount() {
        return tooLow > 0 ? tooLow : Math.max(0, shortBy);
    }

    /** The unit direction in which the attempt fell short: up if it was too low, and otherwise ahead. */
    Vector3d lacking() {
        return new Vector3d(tooLow > 0 ? lip.side() : ahead);
    }

    /** The tolerance grows with the stride, because a fast runner may pass the landing between two ticks. */
    private boolean hasArrived(MotorState state, double stride) {
        Vector3d offset = route.landing.position().sub(state.body.feet, scratch);
        double radius = route.body.outerRadius();
        return Math.abs(offset.dot(state.body.up)) < radius
                && Vectors.flatten(offset, state.body.up).length() < Math.max(radius / 2, stride);
    }

    private void noteMiss(Vector3dc feet) {
        double under = under(feet);
        if (under < tooLow) {
            tooLow = under;
            shortAtHighest = toGo(feet);
        }
        if (under <= 0) {
            shortBy = Math.min(shortBy, toGo(feet));
        } else if (before.isFinite() && under(before) <= 0) {
            double share = under / (under - under(before));
            shortBy = Math.min(shortBy, toGo(feet) + share * (toGo(before) - toGo(feet)));
        }
        before.set(feet);
    }

    private double under(Vector3dc feet) {
        return route.altitude(lip) - route.level.gravity().altitude(feet);
    }

    private double toGo(Vector3dc feet) {
        return lip.position().dot(ahead) - feet.dot(ahead);
    }
}
