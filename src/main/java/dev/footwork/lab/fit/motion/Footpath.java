package dev.footwork.lab.fit.motion;

import dev.footwork.geometry.Angles;
import dev.footwork.motor.settings.Range;
import java.util.List;
import java.util.OptionalDouble;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** The recording seen from above, with its speed and heading smoothed enough to read. */
public final class Footpath {
    /** Velocities are taken over so many seconds to either side. */
    static final double SMOOTHING = 0.07;

    /** The character is under way above this share of its top speed. */
    private static final double MOVING_SHARE = 0.15;

    /** Anything slower than so many metres a second is the sway of a figure that stands. */
    private static final double LEAST_SPEED = 0.15;

    /** The seconds around a flight in which the legs may be at work. */
    private static final double WIND_UP = 0.4;

    /** A top speed shows if the character stays within this share of it for so many seconds. */
    private static final double NEAR_SHARE = 0.03;

    private static final double STEADY_SECONDS = 0.4;

    public final Series x;
    public final Series z;
    public final Series speed;

    /** How many of the two coordinates were recorded. */
    public final int axes;

    public final double noise;
    final double speedNoise;
    public final double topSpeed;
    private final Series alongX;
    private final Series alongZ;
    private final List<Flight> flights;
    private final List<Range> offFoot;

    public Footpath(Series x, Series z, int axes, List<Flight> flights) {
        this.x = x;
        this.z = z;
        this.axes = axes;
        this.flights = flights;
        offFoot = flights.stream()
                .map(flight -> new Range(flight.liftOff(), flight.lastTimeBeyond(Flights.LEAST_JUMP)))
                .toList();
        int reach = x.samplesIn(SMOOTHING);
        alongX = x.rate(reach);
        alongZ = z.rate(reach);
        speed = alongX.lengthsWith(alongZ);
        noise = Math.max(x.noise(), z.noise());
        // The error of a slope is the noise over the root of the sum of the squared times from the middle.
        speedNoise = noise / x.spacing() / Math.sqrt(reach * (reach + 1) * (2 * reach + 1) / 3.0);
        topSpeed = speed.values().max().orElseThrow();
    }

    public int size() {
        return speed.size();
    }

    public boolean isMoving(int sample) {
        return speed.value(sample) > Math.max(LEAST_SPEED + 5 * speedNoise, MOVING_SHARE * topSpeed);
    }

    public boolean isStill(int sample) {
        return speed.value(sample) < 4 * speedNoise + LEAST_SPEED / 10;
    }

    boolean isInAir(int sample) {
        return flights.stream().anyMatch(flight -> flight.covers(speed.time(sample)));
    }

    /** Whether it is neither in the air nor still bouncing. */
    boolean isOnFoot(int sample) {
        double time = speed.time(sample);
        return offFoot.stream().noneMatch(times -> times.contains(time));
    }

    /** Whether a play that starts here would miss no part of a jump. */
    public boolean isClearOfJumps(int sample) {
        double time = speed.time(sample);
        return flights.stream().noneMatch(flight -> time > flight.liftOff() - WIND_UP && time < flight.landing());
    }

    /** Degrees to the left of -Z, as a take's yaw is. */
    double heading(int sample) {
        return Angles.atan2(-alongX.value(sample), -alongZ.value(sample));
    }

    /** The heading of the straight line from one sample to another. */
    double heading(int from, int to) {
        return from < to ? Angles.atan2(x.value(from) - x.value(to), z.value(from) - z.value(to)) : heading(from);
    }

    /** The greatest rise of the speed in a second, or with a {@code way} of -1 its greatest fall. */
    public double steepestChange(int way) {
        return speed.rate(x.samplesIn(SMOOTHING))
                .values()
                .map(rate -> way * rate)
                .reduce(topSpeed / 10, Math::max);
    }

    /** The late pace of the longest run on foot that stays near a speed, if that is long enough for a top speed. */
    public OptionalDouble steadyPaceNear(double wanted) {
        double near = NEAR_SHARE * wanted + 3 * speedNoise;
        int first = 0;
        int last = 0;
        for (int from = 0, sample = 0; sample < size(); sample++) {
            from = isOnFoot(sample) && Math.abs(speed.value(sample) - wanted) < near ? from : sample + 1;
            if (sample - from > last - first) {
                first = from;
                last = sample;
            }
        }
        int middle = (first + last) / 2;
        return x.time(last) - x.time(first) < STEADY_SECONDS
                ? OptionalDouble.empty()
                : OptionalDouble.of(StrictMath.hypot(x.slope(middle, last), z.slope(middle, last)));
    }

    /** The speed that three quarters of some samples stay under, of those that move on the ground. */
    public OptionalDouble pace(IntPredicate counts) {
        double[] speeds = IntStream.range(0, size())
                .filter(sample -> counts.test(sample) && isMoving(sample) && !isInAir(sample))
                .mapToDouble(speed::value)
                .sorted()
                .toArray();
        return speeds.length == 0 ? OptionalDouble.empty() : OptionalDouble.of(speeds[3 * speeds.length / 4]);
    }
}
