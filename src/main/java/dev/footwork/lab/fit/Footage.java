package dev.footwork.lab.fit;

import dev.footwork.files.recording.Recording;
import dev.footwork.files.text.BadInputException;
import dev.footwork.lab.fit.motion.Flight;
import dev.footwork.lab.fit.motion.Flights;
import dev.footwork.lab.fit.motion.Footpath;
import dev.footwork.lab.fit.motion.Series;
import dev.footwork.lab.fit.motion.Steering;
import dev.footwork.lab.fit.play.Effort;
import dev.footwork.lab.fit.play.Episode;
import dev.footwork.lab.fit.play.Hop;
import dev.footwork.lab.fit.play.Press;
import dev.footwork.lab.fit.play.Stretch;
import dev.footwork.motor.settings.Decimals;
import dev.footwork.motor.settings.groups.JumpSettings;
import dev.footwork.motor.state.Button;
import dev.footwork.replay.Channel;
import dev.footwork.replay.Take;
import dev.footwork.replay.TakeKey;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.IntToDoubleFunction;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A recording as a fit sees it: the jumps, the path, and the input as far as it is known. */
final class Footage {
    /** A faster recording is thinned to about so many samples a second, which is more than any tick shows. */
    private static final double MOST_SAMPLES = 240;

    /** The search plays at most so many jumps and stretches. The rest only count toward the error. */
    private static final int MOST_HOPS = 4;

    private static final int MOST_STRETCHES = 3;

    /** Held jumps share one arc, so they cost little, and each averages more of the noise away. */
    private static final int MOST_WITH_REPEATS = 40;

    /** A jump is played for so many seconds longer than it is seen to move, for its wind-up and its last settling. */
    private static final double SPARE_SECONDS = 1.5;

    /** A landing that swings on is followed for no more seconds than this. */
    private static final double LONGEST_LANDING = 8;

    /** Heights that only ever sink, by more metres than this, are upside down. */
    private static final double UPSIDE_DOWN = 0.1;

    /** In no recording does noise alone dip by so many times its size. */
    private static final double CLEAR_DIP = 6;

    /** A rise of more metres than this is in another unit. */
    private static final double HIGHEST_JUMP = JumpSettings.HEIGHT.legal().max();

    final Series heights;
    final List<Flight> flights;
    final Footpath path;
    final Optional<Take> take;

    /** With no take to share a clock with, time counts from the first row. */
    static Footage of(Recording recording, Optional<Take> take) throws BadInputException {
        if (take.isPresent()
                && (recording.time(0) < 0 || recording.time(0) > take.get().duration())) {
            throw new BadInputException(
                    "%s starts at %s s, which is outside the take. Count its time from the take's start."
                            .formatted(recording.name(), Decimals.fixed(recording.time(0), 2)));
        }
        return new Footage(take.isPresent() ? recording : recording.fromZero(), take);
    }

    private Footage(Recording recording, Optional<Take> take) {
        this.take = take;
        int every = Math.max(1, (int) (recording.size() / recording.duration() / MOST_SAMPLES));
        Function<IntToDoubleFunction, double[]> thinned =
                column -> IntStream.iterate(0, row -> row < recording.size(), row -> row + every)
                        .mapToDouble(column)
                        .toArray();
        double[] times = thinned.apply(recording::time);
        Series altitudes = new Series(times, thinned.apply(recording::height));
        heights = altitudes.minus(Flights.groundOf(altitudes));
        flights = Flights.in(heights);
        path = new Footpath(
                new Series(times, thinned.apply(recording::x)),
                new Series(times, thinned.apply(recording::z)),
                recording.levelAxes(),
                flights);
    }

    /** Refuses a recording that there is nothing to learn from. */
    void expectMotion(String name) throws BadInputException {
        double sinking = -heights.values().min().orElseThrow();
        double rising = heights.values().max().orElseThrow();
        if (flights.isEmpty() && sinking > UPSIDE_DOWN + 10 * heights.noise()) {
            throw new BadInputException(name + " sinks below its ground and shows no jump. If its heights grow"
                    + " downward, as pixels do, give a negative scale. Otherwise record a higher jump.");
        }
        if (rising > HIGHEST_JUMP) {
            throw new BadInputException(
                    "%s rises by %s m, so it is likely not in metres. Give the metres in one unit as the scale."
                            .formatted(name, Decimals.fixed(rising, 0)));
        }
        if (flights.isEmpty() && steerings().isEmpty()) {
            throw new BadInputException(name + " shows no whole jump and no walk. Record from before a jump until"
                    + " after it, and check the scale and which axis is up.");
        }
    }

    /** The motion from the origin, as a run on the flat level would have it. */
    Map<Channel, double[]> channels() {
        Function<IntToDoubleFunction, double[]> column =
                value -> IntStream.range(0, heights.size()).mapToDouble(value).toArray();
        return Map.of(
                Channel.TIME, column.apply(heights::time),
                Channel.X, column.apply(path.x.minus(path.x.value(0))::value),
                Channel.Y, column.apply(sample -> Math.max(0, heights.value(sample))),
                Channel.Z, column.apply(path.z.minus(path.z.value(0))::value),
                Channel.HEIGHT, column.apply(heights::value),
                Channel.VERTICAL_VELOCITY, column.apply(heights.rate(1)::value),
                Channel.SPEED, column.apply(sample -> path.isStill(sample) ? 0 : path.speed.value(sample)));
    }

    /** Presses at each take-off, and holds until the top. */
    Take sketchTake() {
        List<Press> presses = new ArrayList<>();
        for (Flight flight : flights) {
            presses.add(new Press(flight.liftOff(), flight.peakTime() - flight.riseSeconds() / 20));
            flight.airJumps().forEach(time -> presses.add(new Press(time, time + flight.riseSeconds() / 2)));
        }
        return takeOf(presses, steerings().stream().findFirst().orElse(List.of()), 0);
    }

    /** A key acts at the next tick, so it is made so many seconds early, for it to act at the nearest. */
    Take takeOf(List<Press> presses, List<TakeKey> steering, double early) {
        double duration = Math.min(Take.MAX_DURATION, heights.end());
        List<TakeKey> keys = Stream.concat(presses.stream().flatMap(Press::keys), steering.stream())
                .sorted(Comparator.comparingDouble(TakeKey::time))
                .filter(key -> key.time() <= duration)
                .map(key -> new TakeKey(
                        Math.max(0, key.time() - early), key.move(), key.yaw(), key.pitch(), key.buttons(), null))
                .toList();
        return new Take(duration, keys, null);
    }

    /** Where there is no jump or no walk, the motor stands still. */
    Fit.Miss errorOf(Guess<Hop> jump, Guess<Stretch> walk, Effort effort) {
        double ofHeights = jump.episodes().isEmpty() ? heights.variance() : meanSquareOf(jump, effort);
        double ofPath = walk.episodes().isEmpty()
                ? path.x.variance() + path.z.variance()
                : walk.squaredMisses(effort) / path.size();
        double noise = Math.sqrt(heights.noise() * heights.noise() + path.axes * path.noise * path.noise);
        return new Fit.Miss(Math.sqrt(ofHeights), Math.sqrt(ofPath), noise);
    }

    /**
     * Between jumps the motor stands, so there each height is a miss. A jump that is cut off does not count, and nor
     * does a single sample between two hops.
     */
    private double meanSquareOf(Guess<Hop> jump, Effort effort) {
        BitSet played = new BitSet();
        flights.stream()
                .map(Flight::samples)
                .forEach(part -> played.set(heights.sampleAt(part.start()), heights.sampleAt(part.end()) + 1));
        int first = isAloft(0) ? played.nextSetBit(0) : 0;
        int end = isAloft(heights.size() - 1) ? played.length() : heights.size();
        double outside = IntStream.range(first, end)
                .filter(sample ->
                        !played.get(sample) && !(sample > 0 && played.get(sample - 1) && played.get(sample + 1)))
                .mapToDouble(sample -> heights.value(sample) * heights.value(sample))
                .sum();
        return (jump.squaredMisses(effort) + outside) / (end - first);
    }

    private boolean isAloft(int sample) {
        return heights.value(sample) > Flights.LEAST_JUMP;
    }

    double longestJump() {
        double clear = 5 * heights.noise();
        return SPARE_SECONDS
                + flights.stream()
                        .mapToDouble(
                                flight -> Math.min(flight.lastTimeBeyond(clear), flight.landing() + LONGEST_LANDING)
                                        - flight.liftOff())
                        .reduce(0, Math::max);
    }

    List<Hop> hops() {
        List<Press> presses = take.map(Press::in).orElse(List.of());
        return IntStream.range(0, flights.size())
                .mapToObj(i -> Hop.pressed(
                        flights.get(i),
                        presses,
                        i == 0 ? -1 : flights.get(i - 1).peakTime()))
                .toList();
    }

    /** Each list of keys that may have steered the path. There are none if it stands still. */
    List<List<TakeKey>> steerings() {
        List<List<TakeKey>> read = new Steering(path).readings();
        List<TakeKey> taken = take.map(Take::keys).orElse(List.of()).stream()
                .filter(key -> key.move() != null
                        || key.yaw() != null
                        || key.buttons().keySet().stream().anyMatch(button -> button != Button.JUMP))
                .toList();
        return take.isPresent() && !read.isEmpty() ? List.of(taken) : read;
    }

    /** A jump on the spot does nothing to the path, so it is not played. */
    List<Stretch> stretches(List<TakeKey> keys, List<Press> presses) {
        List<Press> underWay = presses.stream()
                .filter(press -> flights.stream()
                        .filter(flight -> flight.landing() > press.down())
                        .limit(1)
                        .flatMapToInt(flight -> IntStream.rangeClosed(
                                path.speed.sampleAt(press.down()), path.speed.sampleAt(flight.landing())))
                        .anyMatch(path::isMoving))
                .toList();
        return Stretch.cut(
                path, keys, underWay, take.isPresent() ? Episode.Source.TAKE_ROUGHLY : Episode.Source.MOTION);
    }

    /** Each jump is played from rest, and legs that give make another of one that starts before they have settled. */
    List<Flight> typicalFlights() {
        double clear = CLEAR_DIP * heights.noise();
        boolean legsGive = flights.stream().anyMatch(flight -> Math.max(flight.dipBefore(), flight.dipAfter()) > clear);
        List<Flight> rested = flights.stream().filter(Flight::isFromRest).toList();
        return legsGive && !rested.isEmpty() ? rested : flights;
    }

    /** The highest, the lowest, the one with most jumps in the air, the first, and then repeats of the highest. */
    List<Hop> tellingHops() {
        List<Flight> typical = typicalFlights();
        List<Hop> hops =
                hops().stream().filter(hop -> typical.contains(hop.flight())).toList();
        Comparator<Hop> byPeak = Comparator.comparingDouble(hop -> hop.flight().peak());
        Stream<Hop> special = Stream.of(
                        byPeak,
                        byPeak.reversed(),
                        Comparator.<Hop>comparingInt(
                                hop -> hop.flight().airJumps().size()))
                .flatMap(order -> hops.stream().max(order).stream());
        List<Hop> telling = Stream.concat(special, hops.stream())
                .distinct()
                .limit(MOST_HOPS)
                .toList();
        double noise = heights.noise();
        Stream<Hop> repeats = hops.stream()
                .filter(hop -> hop.mayBeHeld() && hop.flight().airJumps().isEmpty())
                .filter(hop -> hop.flight().isAsHighAs(telling.get(0).flight(), noise));
        return Stream.concat(telling.stream(), repeats)
                .distinct()
                .limit(MOST_WITH_REPEATS)
                .toList();
    }

    /** The first from rest, the first with a sprint, the first with a jump, and then the first of all. */
    static List<Stretch> tellingStretches(List<Stretch> stretches) {
        Stream<Stretch> special = Stream.<Predicate<Stretch>>of(
                        stretch -> stretch.entrySpeed() == 0, Stretch::sprints, Stretch::jumps)
                .flatMap(kind -> stretches.stream().filter(kind).limit(1));
        return Stream.concat(special, stretches.stream())
                .distinct()
                .limit(MOST_STRETCHES)
                .toList();
    }
}
