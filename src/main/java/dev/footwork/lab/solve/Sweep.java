package dev.footwork.lab.solve;

import dev.footwork.geometry.Progress;
import dev.footwork.lab.Measurement;
import dev.footwork.lab.Metric;
import dev.footwork.lab.PressWindow;
import dev.footwork.motor.settings.Decimals;
import dev.footwork.motor.settings.InvalidSettingException;
import dev.footwork.motor.settings.NumberSetting;
import dev.footwork.motor.settings.Range;
import dev.footwork.motor.settings.Settings;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Metrics over a grid of settings. The first axis changes fastest from point to point. */
public record Sweep(Settings base, List<Axis> axes, List<Metric> metrics, PressWindow window) {
    public static final int MOST_POINTS = 100_000;

    /** A number of evenly spaced values of one setting, including both ends. */
    public record Axis(NumberSetting setting, double from, double to, int count) {
        /** Values are rounded to this many digits, because more would show only the leftovers of dividing the range. */
        private static final int DIGITS = 6;

        /** Reads the ends and the count as a person would type them. */
        public static Axis parse(NumberSetting setting, String from, String to, String count)
                throws InvalidSettingException {
            String subject = "The count of " + setting.key();
            double values = new Range(1, MOST_POINTS).parse(subject, count);
            if (values != Math.rint(values)) {
                throw new InvalidSettingException(subject + " is " + count + ", but it must be a whole number.");
            }
            return new Axis(setting, setting.parse(from), setting.parse(to), (int) values);
        }

        public double value(int index) {
            double value = count == 1 ? from : from + (to - from) * index / (count - 1);
            return LeverSpace.legal(setting, Decimals.round(value, DIGITS));
        }

        /** The index of the value that is nearest to a number. */
        public int nearest(double number) {
            return from == to
                    ? 0
                    : (int) Math.round(new Range(0, 1).clamp((number - from) / (to - from)) * (count - 1));
        }
    }

    /** One point of the grid. */
    public record Point(Settings settings, Measurement measurement) {}

    /** Refuses a grid that is too large, or that varies a setting twice. */
    public static Sweep of(Settings base, List<Axis> axes, List<Metric> metrics, PressWindow window)
            throws InvalidSettingException {
        Sweep sweep = new Sweep(base, axes, metrics, window);
        if (axes.stream().map(Axis::setting).distinct().count() < axes.size()) {
            throw new InvalidSettingException("One setting is varied twice. Give each axis its own.");
        }
        if (sweep.size() > MOST_POINTS) {
            throw new InvalidSettingException("The sweep has over " + MOST_POINTS + " points. Lower a count.");
        }
        return sweep;
    }

    /** Returns a sentence for each axis whose setting has no effect, given the other settings. */
    public List<String> idleAxes() {
        return axes.stream()
                .filter(axis -> !axis.setting().appliesTo(base)
                        && !axis.setting().appliesTo(settingsAt(0))
                        && !axis.setting().appliesTo(settingsAt((int) size() - 1)))
                .map(axis -> "%s does nothing here. It acts when %s."
                        .formatted(
                                axis.setting().key(),
                                axis.setting().about().condition().words().replace("`", "")))
                .toList();
    }

    /** Returns a sentence for each metric whose move is off all over the grid. */
    public List<String> absentMetrics() {
        return metrics.stream()
                .filter(metric -> corners(base, axes).noneMatch(metric::appliesTo))
                .map(Metric::absence)
                .toList();
    }

    /** The settings at the two ends of a grid. A move that is on anywhere in it is on at one of them. */
    public static Stream<Settings> corners(Settings base, List<Axis> axes) {
        Settings first = base;
        Settings last = base;
        for (Axis axis : axes) {
            first = first.with(axis.setting(), axis.value(0));
            last = last.with(axis.setting(), axis.value(axis.count() - 1));
        }
        return Stream.of(first, last);
    }

    /** Copies the swept values of a point into the given settings. */
    public Settings moved(Settings settings, Point point) {
        Settings moved = settings;
        for (Axis axis : axes) {
            moved = moved.withValueOf(axis.setting(), point.settings());
        }
        return moved;
    }

    public long size() {
        return axes.stream()
                .mapToLong(Axis::count)
                .reduce(1, (product, count) -> Math.min(Integer.MAX_VALUE, product * count));
    }

    /**
     * Measures every point. No point depends on another, so the result is the same on any number of threads. Every
     * thread reports to {@code progress}.
     */
    public List<Point> run(int threads, Progress progress) {
        AtomicInteger finished = new AtomicInteger();
        ExecutorService pool = new ForkJoinPool(threads);
        try {
            List<CompletableFuture<Point>> points = IntStream.range(0, (int) size())
                    .mapToObj(index -> CompletableFuture.supplyAsync(() -> measure(index, finished, progress), pool))
                    .toList();
            return points.stream().map(CompletableFuture::join).toList();
        } catch (CompletionException e) {
            throw e.getCause() instanceof RuntimeException cause ? cause : e;
        } finally {
            pool.shutdownNow();
        }
    }

    private Point measure(int index, AtomicInteger finished, Progress progress) {
        Settings settings = settingsAt(index);
        Point point = new Point(settings, Measurement.of(settings, window, metrics));
        progress.reach((double) finished.incrementAndGet() / size());
        return point;
    }

    private Settings settingsAt(int index) {
        Settings settings = base;
        int rest = index;
        for (Axis axis : axes) {
            settings = settings.with(axis.setting(), axis.value(rest % axis.count()));
            rest /= axis.count();
        }
        return settings;
    }
}
