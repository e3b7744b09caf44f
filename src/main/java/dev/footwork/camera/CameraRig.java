package dev.footwork.camera;

import dev.footwork.geometry.Angles;
import dev.footwork.geometry.Vectors;
import dev.footwork.level.Level;
import dev.footwork.motor.settings.BodySettings;
import dev.footwork.motor.settings.CameraSettings;
import dev.footwork.motor.settings.Settings;
import dev.footwork.replay.Channel;
import dev.footwork.replay.Lag;
import dev.footwork.replay.Moment;
import dev.footwork.replay.Trace;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Places one view's camera. */
public final class CameraRig {
    /** The side view is a long lens, so that an arc keeps its shape: this far off, in metres, and this narrow. */
    private static final double SIDE_DISTANCE = 14;

    private static final double SIDE_FIELD_OF_VIEW = 28;
    private static final double SIDE_PITCH = 4;

    /** The side view follows loosely, and barely at all in height, in seconds. */
    private static final double SIDE_FOLLOW_TIME = 0.25;

    private static final double SIDE_VERTICAL_FOLLOW_TIME = 1.2;
    private static final double ORBIT_DISTANCE = 7;
    private static final double ORBIT_FIELD_OF_VIEW = 45;
    private static final double WIDEST_FIELD_OF_VIEW = 90;

    /** The designer's cameras look at this share of the body's height. */
    private static final double FRAMED_HEIGHT = 0.8;

    /** The directions of a picture. */
    private record Frame(Vector3dc forward, Vector3dc up) {
        Vector3d behind(Vector3dc pivot, double distance) {
            return pivot.fma(-distance, forward, new Vector3d());
        }
    }

    private final Boom boom;

    public CameraRig(Level level) {
        boom = new Boom(level);
    }

    /** The camera at {@code time} of a trace, {@code frameSeconds} after it was last placed. */
    public CameraPose place(Trace trace, double time, Settings settings, Aim aim, double frameSeconds) {
        Frame frame = frame(trace, time, settings, aim);
        double fieldOfView = settings.get(CameraSettings.FIELD_OF_VIEW);
        if (aim.kind().isFirstPerson(settings)) {
            return new CameraPose(eye(trace.at(time), settings), frame.forward(), frame.up(), fieldOfView, true);
        }
        Vector3d pivot = pivot(trace, time, settings, aim.kind());
        Vector3d eye;
        if (aim.kind() == CameraKind.ORBIT) {
            eye = frame.behind(pivot, ORBIT_DISTANCE * aim.zoom());
            fieldOfView = ORBIT_FIELD_OF_VIEW;
        } else if (aim.kind() == CameraKind.SIDE) {
            eye = boom.hold(pivot, frame.behind(pivot, SIDE_DISTANCE * aim.zoom()), frameSeconds);
            fieldOfView = sideFieldOfView(aim, eye.distance(pivot));
        } else {
            eye = boom.hold(pivot, frame.behind(pivot, settings.get(CameraSettings.DISTANCE)), frameSeconds);
        }
        boolean inside = eye.distance(pivot) < settings.get(BodySettings.RADIUS) + Boom.CLEARANCE;
        return new CameraPose(eye, frame.forward(), frame.up(), fieldOfView, inside);
    }

    /** The eye rides the legs: it sinks with a crouch or a landing, and follows a step softly. */
    private static Vector3d eye(Moment now, Settings settings) {
        double height = settings.get(BodySettings.EYE_HEIGHT) + now.get(Channel.BODY_OFFSET);
        double top = settings.get(BodySettings.HEIGHT) + settings.get(BodySettings.SKIN);
        return now.feet().fma(Math.max(Boom.CLEARANCE / 2, Math.min(top, height)), now.up());
    }

    /** The point looked at. It lags behind the body, but never through a wall or a floor. */
    private Vector3d pivot(Trace trace, double time, Settings settings, CameraKind kind) {
        Moment now = trace.at(time);
        Vector3d up = now.up();
        boolean players = kind.isPlayers();
        double follow = players ? settings.get(CameraSettings.FOLLOW_TIME) : SIDE_FOLLOW_TIME;
        double verticalFollow = players ? settings.get(CameraSettings.VERTICAL_FOLLOW_TIME) : SIDE_VERTICAL_FOLLOW_TIME;
        double bodyHeight = settings.get(BodySettings.HEIGHT);
        Vector3d level = Lag.vector(trace, time, follow, Moment::bodyBase);
        double rise = Lag.vector(trace, time, verticalFollow, Moment::bodyBase)
                .sub(level)
                .dot(up);
        level.fma(rise + (players ? settings.get(CameraSettings.TARGET_HEIGHT) : FRAMED_HEIGHT * bodyHeight), up);
        return boom.reach(now.feet().fma(bodyHeight / 2, up), level);
    }

    /** A wall that pushes the side view in widens its lens, so the figure keeps its size. */
    private static double sideFieldOfView(Aim aim, double distance) {
        double halfHeight = SIDE_DISTANCE * aim.zoom() * Angles.tan(SIDE_FIELD_OF_VIEW / 2);
        return Math.min(WIDEST_FIELD_OF_VIEW, 2 * Angles.atan2(halfHeight, distance));
    }

    private static Frame frame(Trace trace, double time, Settings settings, Aim aim) {
        double rollRate = settings.get(CameraSettings.UP_SMOOTHING);
        Vector3d up = Lag.vector(trace, time, rollRate == 0 ? 0 : 1 / Math.max(1, rollRate), Moment::up)
                .normalize();
        Vector3d ahead =
                Vectors.flatten(trace.at(time).direction(aim.yaw()), up).normalize();
        double pitch = aim.kind() == CameraKind.SIDE ? SIDE_PITCH : aim.pitch();
        double sin = Angles.sin(pitch);
        double cos = Angles.cos(pitch);
        return new Frame(
                ahead.mul(cos, new Vector3d()).fma(-sin, up), up.mul(cos).fma(sin, ahead));
    }
}
