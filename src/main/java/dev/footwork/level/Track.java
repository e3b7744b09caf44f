package dev.footwork.level;

import dev.footwork.geometry.Extent;
import dev.footwork.geometry.Vectors;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** An offset as a function of time: straight from each waypoint to the next, and at rest before the first. */
public final class Track {
    public static final Track STILL = new Track(List.of(new Waypoint(0, Vectors.ZERO)), Repeat.ONCE);

    /** A waypoint counts as reached this many seconds early, because adding up ticks gives slightly inexact times. */
    private static final double TIME_TOLERANCE = 1e-9;

    /** The solid's offset from its own position at the given time in seconds. */
    public record Waypoint(double time, Vector3dc offset) {}

    /** What follows the last waypoint. */
    public enum Repeat {
        ONCE,
        /** Starts again, with a jump if the last offset is not the first. */
        LOOP,
        PING_PONG
    }

    private final List<Waypoint> waypoints;
    private final double[] times;
    private final Repeat repeat;
    private final double duration;
    private final double topSpeed;

    /** The waypoints' times must rise. */
    public Track(List<Waypoint> waypoints, Repeat repeat) {
        this.waypoints = List.copyOf(waypoints);
        times = waypoints.stream().mapToDouble(Waypoint::time).toArray();
        duration = times[times.length - 1];
        this.repeat = times.length == 1 ? Repeat.ONCE : repeat;
        topSpeed = IntStream.range(0, times.length - 1)
                .mapToDouble(leg -> velocityOf(leg, new Vector3d()).length())
                .max()
                .orElse(0);
    }

    /** Out by {@code offset} and back, for ever, with a wait at each end. Times are in seconds. */
    public static Track toAndFro(Vector3dc offset, double travel, double wait) {
        return new Track(
                List.of(
                        new Waypoint(wait / 2, Vectors.ZERO),
                        new Waypoint(wait / 2 + travel, offset),
                        new Waypoint(wait + travel, offset)),
                Repeat.PING_PONG);
    }

    public List<Waypoint> waypoints() {
        return waypoints;
    }

    public Repeat repeat() {
        return repeat;
    }

    public Vector3d offsetAt(double time, Vector3d result) {
        double place = placeOnTrack(time);
        int leg = Math.max(0, legAt(place));
        return velocityOf(leg, result)
                .mul(Math.max(0, place - times[leg]))
                .add(waypoints.get(leg).offset());
    }

    /** Exactly at a waypoint, this is the velocity with which the solid leaves it. */
    public Vector3d velocityAt(double time, Vector3d result) {
        double soon = time + TIME_TOLERANCE;
        return velocityOf(legAt(placeOnTrack(soon)), result).mul(isReturning(soon) ? -1 : 1);
    }

    /** Metres a second. */
    double topSpeed() {
        return topSpeed;
    }

    /** Whether the offset ever changes instantly. */
    boolean jumps() {
        return repeat == Repeat.LOOP
                && !waypoints
                        .get(0)
                        .offset()
                        .equals(waypoints.get(times.length - 1).offset());
    }

    /** A box that contains every offset along the track. */
    Extent range() {
        return waypoints.stream().map(waypoint -> Extent.of(waypoint.offset())).reduce(Extent.EMPTY, Extent::union);
    }

    /** Maps a time to the time within the first pass that has the same offset. */
    private double placeOnTrack(double time) {
        return switch (repeat) {
            case ONCE -> time;
            case LOOP -> time % duration;
            case PING_PONG -> isReturning(time) ? duration - time % duration : time % duration;
        };
    }

    private boolean isReturning(double time) {
        return repeat == Repeat.PING_PONG && time % (2 * duration) >= duration;
    }

    /** The last waypoint that has been reached, or -1. */
    private int legAt(double place) {
        int found = Arrays.binarySearch(times, place);
        return found >= 0 ? found : -found - 2;
    }

    private Vector3d velocityOf(int leg, Vector3d result) {
        if (leg < 0 || leg == times.length - 1) {
            return result.zero();
        }
        return waypoints
                .get(leg + 1)
                .offset()
                .sub(waypoints.get(leg).offset(), result)
                .div(times[leg + 1] - times[leg]);
    }
}
