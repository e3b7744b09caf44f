package dev.footwork.level;

import dev.footwork.geometry.Angles;
import dev.footwork.geometry.Extent;
import dev.footwork.geometry.Pose;
import dev.footwork.geometry.Vectors;
import java.util.stream.IntStream;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** How a solid moves, as a function of time alone: along a track, and spinning about a pivot that goes with it. */
public final class Motion {
    private final Track track;
    private final Vector3dc pivot;
    private final Vector3dc axis;
    private final double degreesPerSecond;

    /** The {@code spin} points along the axis, and its length is in degrees a second, anticlockwise. */
    public Motion(Track track, Vector3dc spin, Vector3dc pivot) {
        this.track = track;
        this.pivot = new Vector3d(pivot);
        axis = Vectors.resize(new Vector3d(spin), 1);
        degreesPerSecond = spin.length();
    }

    public static Motion along(Track track) {
        return new Motion(track, Vectors.ZERO, Vectors.ZERO);
    }

    public Track track() {
        return track;
    }

    /** The seconds after which the longer of the track and the spin comes round again, or else ends. */
    public double cycleSeconds() {
        double lap = track.waypoints().get(track.waypoints().size() - 1).time()
                * (track.repeat() == Track.Repeat.PING_PONG ? 2 : 1);
        return Math.max(lap, degreesPerSecond == 0 ? 0 : 360 / degreesPerSecond);
    }

    public Vector3dc pivot() {
        return pivot;
    }

    /** It points along the axis, and its length is in degrees a second. */
    public Vector3d spin() {
        return axis.mul(degreesPerSecond, new Vector3d());
    }

    /** Writes the pose that takes the solid's mesh to where it is at {@code time}. It overwrites the scratch. */
    public Pose poseAt(double time, Vector3d scratch, Pose result) {
        result.set(axis, Angles.wrap(degreesPerSecond * time), pivot, track.offsetAt(time, scratch));
        return result;
    }

    public Matrix4d placementAt(double time) {
        return poseAt(time, new Vector3d(), new Pose()).matrix();
    }

    /** The velocity of the solid at a point of the level. {@code result} must not be the same object as the point. */
    public Vector3d velocityAt(Vector3dc point, double time, Vector3d result) {
        track.offsetAt(time, result).add(pivot).sub(point).cross(axis).mul(Math.toRadians(degreesPerSecond));
        double x = result.x;
        double y = result.y;
        double z = result.z;
        return track.velocityAt(time, result).add(x, y, z);
    }

    /** Degrees a second to the left, as seen by someone who stands along {@code up}. */
    public double turnRateAbout(Vector3dc up) {
        return degreesPerSecond * axis.dot(up);
    }

    /** Whether the spin changes the slope of the solid's faces. */
    public boolean tilts(Vector3dc up) {
        return Math.abs(turnRateAbout(up)) < degreesPerSecond;
    }

    /** An upper bound on the speed of any part of the solid within {@code reach} of the point at that time. */
    double topSpeedNear(Vector3dc point, double reach, double time, Vector3d scratch) {
        double arm = track.offsetAt(time, scratch).add(pivot).distance(point) + reach;
        return track.topSpeed() + Math.toRadians(degreesPerSecond) * arm;
    }

    boolean jumps() {
        return track.jumps();
    }

    /** A box that contains a mesh of the given extent at every moment of the motion. */
    Extent rangeOf(Extent still) {
        if (degreesPerSecond == 0) {
            return still.plus(track.range());
        }
        double arm = IntStream.range(0, 8)
                .mapToDouble(i -> still.corner(i).distance(pivot))
                .max()
                .orElseThrow();
        return Extent.of(pivot).grown(arm).plus(track.range());
    }
}
