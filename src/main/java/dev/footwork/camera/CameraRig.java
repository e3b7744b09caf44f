package dev.footwork.camera;

import dev.footwork.geometry.Angles;
import dev.footwork.level.Level;
import dev.footwork.motor.settings.Settings;
import dev.footwork.motor.settings.groups.BodySettings;
import dev.footwork.motor.settings.groups.CameraSettings;
import dev.footwork.replay.Channel;
import dev.footwork.replay.Lag;
import dev.footwork.replay.Moment;
import dev.footwork.replay.Trace;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Places one view's camera. */
public final class CameraRig {
    /** The side view looks down by this many degrees, which is just enough to show the floor's grid. */
    private static final double SIDE_PITCH = 4;

    /** A camera nearer than this to the figure, in metres, shows too little of it. */
    private static final double LEAST_ROOM = 1.6;

    /**
     * The steepest angle at which the camera may look down to get that room. It tries angles CRANE_STEP apart, and
     * stops easing within CRANE_ARRIVED of its goal. All three are in degrees.
     */
    private static final double STEEPEST_CRANE = 86;

    private static final double CRANE_STEP = 2;
    private static final double CRANE_ARRIVED = 0.01;
    private static final double CRANE_SECONDS = 0.15;

    /** The eye, and the point that a camera outside the figure looks at, trail a duck by these times, in seconds. */
    private static final double EYE_DUCK_SECONDS = 0.06;

    private static final double PIVOT_DUCK_SECONDS = 0.12;

    /** The camera starts to come down this many seconds before a ducked character reaches a low roof. */
    private static final double ROOF_WARNING_SECONDS = 0.4;

    /** A camera's forward and up directions. */
    private record Frame(Vector3dc forward, Vector3dc up) {
        Frame pitched(double degreesDown) {
            double sin = Angles.sin(degreesDown);
            double cos = Angles.cos(degreesDown);
            return new Frame(
                    forward.mul(cos, new Vector3d()).fma(-sin, up),
                    up.mul(cos, new Vector3d()).fma(sin, forward));
        }

        Vector3d behind(Vector3dc pivot, double distance) {
            return pivot.fma(-distance, forward, new Vector3d());
        }

        CameraPose from(Vector3dc eye, double fieldOfView, double cutAway, boolean insideFigure) {
            return new CameraPose(eye, forward, up, fieldOfView, cutAway, insideFigure);
        }
    }

    private final Boom boom;

    /** Degrees of pitch that a wall has added, or a low roof has taken away. */
    private double crane;

    public CameraRig(Level level) {
        boom = new Boom(level);
    }

    /** The camera at {@code time} of a trace, {@code frameSeconds} after it was last placed. */
    public CameraPose place(Trace trace, double time, Settings settings, Aim aim, double frameSeconds) {
        boom.setLevelTime(trace.at(time).get(Channel.LEVEL_TIME));
        Roll roll = Roll.of(trace, time, settings);
        Frame level = new Frame(Angles.turn(roll.heading(), roll.up(), aim.yaw(), new Vector3d()), roll.up());
        if (aim.kind().isFirstPerson(settings)) {
            return level.pitched(aim.pitch())
                    .from(eye(trace, time, settings), settings.get(CameraSettings.FIELD_OF_VIEW), 0, true);
        }
        Lens lens = Lens.of(aim, settings);
        double figureReach = settings.get(BodySettings.RADIUS) + Boom.CLEARANCE;
        Vector3d pivot = pivot(trace, time, settings, lens);
        if (aim.kind().isPlayers()) {
            double wanted = meetsLowRoof(trace.at(time), settings)
                    ? Math.min(0, -aim.pitch())
                    : craneOverWall(level, pivot, aim.pitch(), lens);
            Frame frame = level.pitched(aim.pitch() + easeCrane(wanted, aim.pitch(), frameSeconds));
            Vector3d eye = boom.hold(pivot, frame.behind(pivot, lens.distance()), frameSeconds);
            return frame.from(eye, lens.fieldOfView(), 0, eye.distance(pivot) < figureReach);
        }
        Frame frame = level.pitched(aim.kind() == CameraKind.SIDE ? SIDE_PITCH : aim.pitch());
        Vector3d eye = frame.behind(pivot, lens.distance());
        // Moving in would change the side view's scale, so it stays put and cuts away whatever is in front.
        double cutAway = aim.kind() == CameraKind.SIDE ? boom.reach(pivot, eye).distance(eye) : 0;
        return frame.from(
                eye, lens.fieldOfView(), Math.max(0, Math.min(cutAway, lens.distance() - figureReach)), false);
    }

    /** With a wall close behind, the camera swings up and looks down, rather than into the figure's head. */
    private double craneOverWall(Frame level, Vector3dc pivot, double pitch, Lens lens) {
        double room = Math.min(LEAST_ROOM, lens.distance());
        for (double extra = 0; pitch + extra <= STEEPEST_CRANE; extra += CRANE_STEP) {
            if (boom.isClear(pivot, level.pitched(pitch + extra).behind(pivot, room))) {
                return extra;
            }
        }
        return 0;
    }

    /** Whether a ducked character is in a tunnel, or is about to be. Only a level camera can follow it in. */
    private boolean meetsLowRoof(Moment now, Settings settings) {
        if (now.get(Channel.DUCK_DEPTH) == 0) {
            return false;
        }
        Vector3d here = middle(now, settings);
        Vector3d soon =
                boom.reach(here, now.velocity().mul(ROOF_WARNING_SECONDS).add(here));
        Vector3d toCrown = now.up().mul((settings.get(BodySettings.HEIGHT) + now.get(Channel.DUCK_DEPTH)) / 2);
        return Stream.of(here, soon).anyMatch(place -> !boom.isClear(place, place.add(toCrown, new Vector3d())));
    }

    private double easeCrane(double wanted, double pitch, double frameSeconds) {
        double lag = (crane - wanted) * StrictMath.exp(-frameSeconds / CRANE_SECONDS);
        crane = Math.abs(lag) < CRANE_ARRIVED ? wanted : wanted + lag;
        return Math.min(crane, Math.max(0, STEEPEST_CRANE - pitch));
    }

    /**
     * The eye moves with the body, so it sinks in a crouch or a landing and follows a step smoothly. It follows a duck
     * smoothly too, unless a roof comes before it is down.
     */
    private Vector3d eye(Trace trace, double time, Settings settings) {
        Moment now = trace.at(time);
        double ducked = Lag.of(trace, time, EYE_DUCK_SECONDS, Channel.DUCK_DEPTH);
        double height = settings.get(BodySettings.EYE_HEIGHT) + now.get(Channel.BODY_OFFSET);
        double top = settings.get(BodySettings.HEIGHT) + settings.get(BodySettings.SKIN);
        Vector3d eye = now.feet().fma(Math.max(Boom.CLEARANCE / 2, Math.min(top, height) - ducked), now.up());
        return now.get(Channel.DUCK_DEPTH) > 0 ? boom.reach(middle(now, settings), eye) : eye;
    }

    /** The middle of the capsule, which is clear of the level. */
    private static Vector3d middle(Moment now, Settings settings) {
        return now.feet().fma((settings.get(BodySettings.HEIGHT) - now.get(Channel.DUCK_DEPTH)) / 2, now.up());
    }

    /** The point looked at. It lags behind the body, but never through a surface or out of the picture. */
    private Vector3d pivot(Trace trace, double time, Settings settings, Lens lens) {
        Moment now = trace.at(time);
        Vector3d up = now.up();
        double bodyHeight = settings.get(BodySettings.HEIGHT);
        Vector3d target = Lag.vector(trace, time, lens.followTime(), Moment::bodyBase);
        double lag = Lag.vector(trace, time, lens.verticalFollowTime(), Moment::bodyBase)
                .sub(now.bodyBase())
                .dot(up);
        double headroom = Math.max(0, lens.halfHeight() - (bodyHeight - lens.targetHeight()));
        double footroom = Math.max(0, lens.halfHeight() - lens.targetHeight());
        double upright = 1 - Lag.of(trace, time, PIVOT_DUCK_SECONDS, Channel.DUCK_DEPTH) / bodyHeight;
        double height = upright * lens.targetHeight() + Math.max(-headroom, Math.min(footroom, lag));
        target.fma(height + now.bodyBase().sub(target).dot(up), up);
        return boom.reach(middle(now, settings), target);
    }
}
