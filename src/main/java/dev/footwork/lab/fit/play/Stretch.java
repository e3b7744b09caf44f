package dev.footwork.lab.fit.play;

import dev.footwork.lab.fit.motion.Flight;
import dev.footwork.lab.fit.motion.Flights;
import dev.footwork.lab.fit.motion.Footpath;
import dev.footwork.lab.fit.motion.Series;
import dev.footwork.motor.state.Button;
import dev.footwork.replay.TakeKey;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.hipparchus.linear.ArrayRealVector;
import org.joml.Vector3dc;

/**
 * A few seconds of the path, and the keys that may have made it. The played path is moved and turned to lie on the
 * recorded one, and mirrored if that suits, so the recording's axes do not matter.
 *
 * @param changes what the fit adds: to the times of the keys, to their headings in radians, and to the entry speed
 */
public record Stretch(Scene scene, Source source, List<Double> changes, List<Press> presses)
        implements Episode<Stretch> {
    /** A stretch is cut at the next moment on the ground after so many seconds, and anywhere after twice as many. */
    private static final double LONG = 7;

    /** A cut at a rest comes so many seconds before the character is seen to move. */
    private static final double LEAD = 0.25;

    /** In seconds. */
    private static final double SHORTEST_RUN_UP = 1;

    /** A take with more keys than this in a stretch lags as a whole. */
    private static final int FEW_KEYS = 8;

    /** A stretch is also cut after so many guessed headings, since the error of each adds to those before. */
    private static final int FEW_TURNS = 3;

    /** What no fit changes. */
    public static final class Scene {
        final Series x;
        final Series z;
        final int axes;
        final boolean isFirst;

        /** The keys that set the controls before the first sample. */
        final List<TakeKey> earlier;

        final List<TakeKey> keys;
        private final List<Press> presses;

        /** The speed at the first sample, or 0 if the character starts from rest. */
        final double entrySpeed;

        /** Those of the whole path. */
        public final List<TakeKey> allKeys;

        public final List<Press> allPresses;

        private Scene(Footpath path, int from, int to, List<TakeKey> allKeys, List<Press> allPresses) {
            this.allKeys = allKeys;
            this.allPresses = allPresses;
            x = path.x.part(from, to);
            z = path.z.part(from, to);
            axes = path.axes;
            isFirst = from == 0;
            earlier = allKeys.stream().filter(key -> key.time() < x.start()).toList();
            keys = allKeys.stream()
                    .filter(key -> key.time() >= x.start() && (to == path.size() || key.time() < path.x.time(to)))
                    .toList();
            presses = allPresses.stream()
                    .sorted(Comparator.comparingDouble(Press::down))
                    .filter(press -> press.down() >= x.start() && press.down() < x.end())
                    .toList();
            entrySpeed = earlier.isEmpty() || path.isStill(from) ? 0 : path.speed.value(from);
        }
    }

    /** Cuts a path at its rests, and wherever it has gone on for long. */
    public static List<Stretch> cut(Footpath path, List<TakeKey> keys, List<Press> presses, Source source) {
        List<TakeKey> sorted =
                keys.stream().sorted(Comparator.comparingDouble(TakeKey::time)).toList();
        List<Stretch> stretches = new ArrayList<>();
        int from = 0;
        int movedAt = -1;
        for (int sample = 0; sample <= path.size(); sample++) {
            boolean winds = source == Source.MOTION && turnsBetween(sorted, path.x, from, sample) > FEW_TURNS;
            if (sample == path.size() || (movedAt >= 0 && isCut(path, movedAt, sample, winds))) {
                stretches.add(of(new Scene(path, from, sample, sorted, presses), source));
                from = sample;
                movedAt = -1;
            } else if (movedAt < 0 && path.isMoving(sample)) {
                movedAt = sample;
            }
        }
        return stretches;
    }

    private static Stretch of(Scene scene, Source source) {
        int count = timedKeys(scene, source) + turnedKeys(scene, source).size() + (scene.entrySpeed > 0 ? 1 : 0);
        return new Stretch(scene, source, Collections.nCopies(count, 0.0), scene.presses);
    }

    /** The part before its first jump, if the character is under way for long enough there to show its pace. */
    public Optional<Stretch> runUp(Footpath path) {
        int from = path.x.sampleAt(scene.x.start());
        int to = path.x.sampleAt(
                scene.presses.isEmpty() ? scene.x.end() : scene.presses.get(0).down());
        return IntStream.range(from, to).filter(path::isMoving).count() < path.x.samplesIn(SHORTEST_RUN_UP)
                ? Optional.empty()
                : Optional.of(of(new Scene(path, from, to, scene.allKeys, scene.allPresses), source));
    }

    private static long turnsBetween(List<TakeKey> keys, Series samples, int from, int to) {
        return keys.stream()
                .filter(key -> key.yaw() != null && key.time() > samples.time(from))
                .takeWhile(key -> key.time() < samples.time(Math.max(0, to - 1)))
                .count();
    }

    private static boolean isCut(Footpath path, int movedAt, int sample, boolean winds) {
        int lead = path.speed.samplesIn(LEAD);
        double seconds = path.speed.time(sample) - path.speed.time(movedAt);
        if (sample < lead || sample + 3 * lead >= path.size()) {
            return false;
        }
        boolean rests = IntStream.rangeClosed(sample - lead, sample + lead).allMatch(path::isStill);
        boolean setsOff =
                IntStream.rangeClosed(sample + lead, sample + 3 * lead).anyMatch(path::isMoving);
        boolean isDue = rests ? setsOff : (winds || seconds > LONG) && path.isMoving(sample);
        return (isDue && path.isClearOfJumps(sample)) || (seconds > 2 * LONG && path.isMoving(sample));
    }

    private static int timedKeys(Scene scene, Source source) {
        return switch (source) {
            case MOTION -> scene.keys.size();
            case TAKE_ROUGHLY -> scene.keys.size() > FEW_KEYS ? 1 : scene.keys.size();
            case TAKE -> 0;
        };
    }

    /** The first heading is left alone, since the whole path is turned to fit. */
    private static List<Integer> turnedKeys(Scene scene, Source source) {
        return IntStream.range(0, scene.keys.size())
                .filter(i -> source == Source.MOTION && scene.keys.get(i).yaw() != null)
                .skip(scene.entrySpeed > 0 ? 0 : 1)
                .boxed()
                .toList();
    }

    @Override
    public double[] unknowns() {
        return changes.stream().mapToDouble(change -> change).toArray();
    }

    @Override
    public Stretch with(double[] unknowns) {
        return new Stretch(scene, source, Arrays.stream(unknowns).boxed().toList(), presses);
    }

    public Stretch with(List<Press> others) {
        return new Stretch(scene, source, changes, others);
    }

    /** Whether one of its presses may have made a flight. */
    public boolean has(Flight flight) {
        double earliest = Math.min(flight.samples().start(), flight.liftOff() - Flights.LONGEST_DIP);
        return scene.presses.stream().anyMatch(press -> press.down() > earliest && press.down() < flight.peakTime());
    }

    /** The same with the keys exactly as the take has them, if it comes from one. */
    public Stretch pinned() {
        return source == Source.TAKE_ROUGHLY
                ? new Stretch(scene, Source.TAKE, changes.subList(timedKeys(scene, source), changes.size()), presses)
                : this;
    }

    @Override
    public int count() {
        return scene.axes * scene.x.size();
    }

    /** The most seconds by which a take's key was moved. */
    public double lag() {
        return changes.stream()
                .limit(source == Source.TAKE_ROUGHLY ? timedKeys(scene, source) : 0)
                .mapToDouble(Math::abs)
                .reduce(0, Math::max);
    }

    public boolean jumps() {
        return !presses.isEmpty();
    }

    public boolean sprints() {
        return scene.keys.stream().anyMatch(key -> key.buttons().getOrDefault(Button.SPRINT, false));
    }

    /** The keys as the fit has them, in order of time. */
    public List<TakeKey> keys() {
        int timed = timedKeys(scene, source);
        List<Integer> turned = turnedKeys(scene, source);
        List<TakeKey> keys = new ArrayList<>();
        for (int i = 0; i < scene.keys.size(); i++) {
            TakeKey key = scene.keys.get(i);
            double delay = timed == 0 ? 0 : changes.get(Math.min(i, timed - 1));
            double turn = turned.contains(i) ? Math.toDegrees(changes.get(timed + turned.indexOf(i))) : 0;
            Double yaw = key.yaw() == null ? null : key.yaw() + turn;
            keys.add(new TakeKey(key.time() + delay, key.move(), yaw, key.pitch(), key.buttons(), null));
        }
        keys.sort(Comparator.comparingDouble(TakeKey::time));
        return keys;
    }

    /** The same, and those that were down before the recording began if this stretch is its first. */
    public Stream<TakeKey> ownKeys() {
        return Stream.concat(scene.earlier.stream().filter(key -> scene.isFirst), keys().stream());
    }

    public boolean startsWith(Stretch other) {
        return scene.x.start() == other.scene.x.start();
    }

    public double entrySpeed() {
        return scene.entrySpeed > 0 ? Math.max(0, scene.entrySpeed + changes.get(changes.size() - 1)) : 0;
    }

    @Override
    public double[] misses(Rehearsal rehearsal) {
        Walker walker = new Walker(rehearsal, this);
        double[] x = new double[scene.x.size()];
        double[] z = new double[x.length];
        for (int sample = 0; sample < x.length; sample++) {
            Vector3dc feet = walker.feetAt(scene.x.time(sample));
            x[sample] = feet.x();
            z[sample] = feet.z();
        }
        double[] direct = laidOver(centred(Arrays.stream(x)), centred(Arrays.stream(z)));
        double[] mirrored = laidOver(centred(Arrays.stream(x).map(value -> -value)), centred(Arrays.stream(z)));
        return source != Source.MOTION && size(mirrored) < size(direct) ? mirrored : direct;
    }

    /** The best turn has its cosine in step with the sum of the dot products, and its sine with the cross products. */
    private double[] laidOver(double[] x, double[] z) {
        double[] seenX = centred(scene.x.values());
        double[] seenZ = centred(scene.z.values());
        double dot = 0;
        double cross = 0;
        for (int i = 0; i < x.length; i++) {
            dot += x[i] * seenX[i] + z[i] * seenZ[i];
            cross += x[i] * seenZ[i] - z[i] * seenX[i];
        }
        double length = StrictMath.hypot(dot, cross);
        double cosine = length > 0 ? dot / length : 1;
        double sine = length > 0 ? cross / length : 0;
        double[] misses = new double[2 * x.length];
        for (int i = 0; i < x.length; i++) {
            misses[2 * i] = cosine * x[i] - sine * z[i] - seenX[i];
            misses[2 * i + 1] = sine * x[i] + cosine * z[i] - seenZ[i];
        }
        return misses;
    }

    private static double[] centred(DoubleStream stream) {
        double[] values = stream.toArray();
        double mean = Arrays.stream(values).average().orElseThrow();
        return Arrays.stream(values).map(value -> value - mean).toArray();
    }

    private static double size(double[] misses) {
        return new ArrayRealVector(misses, false).getNorm();
    }
}
