package dev.footwork.lab.fit.motion;

import dev.footwork.motor.settings.Range;
import dev.footwork.replay.Run;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;

/** Finds the ground and the jumps in the heights of a recording. */
public final class Flights {
    /** A rise of fewer metres than this is the bob of a walk. */
    public static final double LEAST_JUMP = 0.03;

    /** A body that keeps its height for so many seconds is standing. */
    private static final double REST_SECONDS = 0.13;

    /** A jump keeps so many seconds of the rest before it, and of that after it. */
    private static final double KEPT_REST = 0.8;

    /** No wind-up is taken to start more seconds than this before the take-off, and no bounce to take longer. */
    public static final double LONGEST_DIP = 0.7;

    /** Shares of the highest jump: within the first the body is standing, and above the second it is in the air. */
    private static final double STANDING_SHARE = 0.004;

    private static final double AIRBORNE_SHARE = 0.02;

    /** A bounce rises to less than this share of the flight before it. */
    private static final double BOUNCE_SHARE = 0.9;

    /** One that rises to less than this share is a bounce even if its dip fell between two samples. */
    private static final double SLIGHT_SHARE = 0.1;

    /** Each of a row of lively bounces rises by a share in this range of the one before, as noisy samples show it. */
    private static final Range RING_SHARES = new Range(0.6, 1.25);

    /** There are at least so many, and the last is under this share of the jump that began them. */
    private static final int FEWEST_RINGS = 4;

    private static final double RUNG_SHARE = 0.5;

    /** A jump in the air adds at least this share of the launch speed. */
    private static final double KICK_SHARE = 0.3;

    private static final double KICK_SECONDS = 0.07;

    /** The first and the last of a run of samples in the air. */
    private record Span(int first, int last) {}

    private final Series heights;
    private final double noise;
    private final double standing;
    private final double airborne;

    /** The heights must be over the ground. */
    private Flights(Series heights) {
        this.heights = heights;
        noise = heights.noise();
        double top = heights.values().max().orElseThrow();
        standing = Math.max(3 * noise, STANDING_SHARE * top);
        airborne = Math.max(3 * noise, AIRBORNE_SHARE * top);
    }

    public static List<Flight> in(Series heightsOverGround) {
        return new Flights(heightsOverGround).find();
    }

    /** The height at which the body rests longest, since the top of a slow jump looks like a short rest too. */
    public static double groundOf(Series heights) {
        DoubleSummaryStatistics all = heights.values().summaryStatistics();
        double range = all.getMax() - all.getMin();
        double band = Math.max(4 * heights.noise(), STANDING_SHARE * range);
        int length = heights.samplesIn(REST_SECONDS) + 1;
        List<List<Double>> rests = new ArrayList<>(List.of(new ArrayList<>()));
        for (int from = 0; from <= heights.size() - length; from++) {
            DoubleSummaryStatistics window =
                    heights.part(from, from + length).values().summaryStatistics();
            if (window.getMax() - window.getMin() <= band) {
                rests.get(rests.size() - 1).add(window.getAverage());
            } else {
                rests.add(new ArrayList<>());
            }
        }
        List<Double> longest = Collections.max(rests, Comparator.comparingInt(List::size));
        if (longest.isEmpty()) {
            return all.getMin();
        }
        double[] alike = rests.stream()
                .flatMap(List::stream)
                .mapToDouble(rest -> rest)
                .filter(rest -> Math.abs(rest - longest.get(longest.size() / 2)) <= band)
                .sorted()
                .toArray();
        return alike[alike.length / 2];
    }

    private List<Flight> find() {
        List<Span> jumps = new ArrayList<>();
        List<Integer> borders = new ArrayList<>();
        Span before = new Span(0, -1);
        List<Span> spans = spans();
        for (Span span : spans) {
            if (span.first > 0 && !isBounce(before, span) && !ringsDown(spans, spans.indexOf(span))) {
                jumps.add(span);
                borders.add(before.last < 0 ? 0 : border(before, span));
            }
            before = span;
        }
        borders.add(heights.size());
        return IntStream.range(0, jumps.size())
                .filter(i -> showsItsTop(jumps.get(i)))
                .mapToObj(i -> flight(jumps.get(i), borders.get(i), borders.get(i + 1)))
                .toList();
    }

    private List<Span> spans() {
        List<Span> spans = new ArrayList<>();
        int first = 0;
        for (int sample = 0; sample <= heights.size(); sample++) {
            if (sample == heights.size() || touchesGround(sample)) {
                Span span = new Span(first, sample - 1);
                if (sample - first > 1 && peakOf(span) > Math.max(LEAST_JUMP, airborne + 4 * noise)) {
                    spans.add(span);
                }
                first = sample + 1;
            }
        }
        return spans;
    }

    /** A hop that follows at once touches the ground between two samples, where the path has a sharp, low corner. */
    private boolean touchesGround(int sample) {
        double height = heights.value(sample);
        if (height < airborne || sample == 0 || sample == heights.size() - 1) {
            return height < airborne;
        }
        double before = heights.value(sample - 1) - height;
        double after = heights.value(sample + 1) - height;
        return Math.min(before, after) > 0 && Math.max(before, after) > Math.max(height, 6 * noise);
    }

    private boolean isBounce(Span before, Span span) {
        return before.last >= 0
                && peakOf(span) < BOUNCE_SHARE * peakOf(before)
                && followsAtOnce(before, span)
                && (dipBetween(before.last, span.first) > standing || peakOf(span) < SLIGHT_SHARE * peakOf(before));
    }

    private boolean followsAtOnce(Span before, Span span) {
        return heights.time(span.first) - heights.time(before.last) < LONGEST_DIP
                && lastRestBetween(before.last, span.first).isEmpty();
    }

    /** Lively legs lose little in any one bounce, but unlike a row of jumps their bounces fade away by degrees. */
    private boolean ringsDown(List<Span> spans, int at) {
        int last = at - 1;
        while (last >= 0 && last + 1 < spans.size() && ringsOn(spans.get(last), spans.get(last + 1))) {
            last++;
        }
        int first = at - 1;
        while (first > 0 && ringsOn(spans.get(first - 1), spans.get(first))) {
            first--;
        }
        return last >= at
                && last - first >= FEWEST_RINGS
                && peakOf(spans.get(last)) < RUNG_SHARE * peakOf(spans.get(first))
                && (at - first < FEWEST_RINGS || peakOf(spans.get(at)) < BOUNCE_SHARE * peakOf(spans.get(first)));
    }

    private boolean ringsOn(Span before, Span span) {
        return followsAtOnce(before, span)
                && dipBetween(before.last, span.first) > standing
                && RING_SHARES.contains(peakOf(span) / peakOf(before));
    }

    /** The landing belongs to the earlier jump, and the wind-up to the later. */
    private int border(Span before, Span span) {
        int earliest = heights.sampleAt(heights.time(span.first) - LONGEST_DIP);
        return lastRestBetween(before.last, span.first)
                .orElse(Math.max(earliest, heights.lowest(before.last + 1, span.first - 1)));
    }

    private OptionalInt lastRestBetween(int from, int to) {
        int length = heights.samplesIn(REST_SECONDS);
        return IntStream.iterate(to - length - 1, first -> first > from, first -> first - 1)
                .filter(first -> isAtRest(first, length))
                .findFirst();
    }

    private boolean showsItsTop(Span span) {
        return span.last < heights.size() - 1 || heights.value(span.last) < BOUNCE_SHARE * peakOf(span);
    }

    private Flight flight(Span span, int from, int to) {
        List<Integer> kicks = kicks(span);
        int top = heights.highest(span.first, kicks.isEmpty() ? span.last : kicks.get(0));
        int after = Math.min(to - 1, span.last + 1);
        int longestDip = heights.samplesIn(LONGEST_DIP);
        // The lowest sample between two hops may be in the air, and then it could be of either.
        int own = from > 0 && from == span.first - 1 && heights.value(from) >= airborne ? span.first : from;
        return new Flight(
                heights.part(Math.max(own, firstRestBefore(span, from)), endOfLanding(span, to)),
                (heights.time(span.first - 1) + heights.time(span.first)) / 2,
                heights.time(top),
                heights.value(top),
                (heights.time(span.last) + heights.time(after)) / 2 + Run.TIME_TOLERANCE,
                dipBetween(Math.max(from, span.first - longestDip), span.first),
                dipBetween(span.last, Math.min(to - 1, span.last + longestDip)),
                lastRestBetween(Math.max(0, span.first - 2 * longestDip), span.first).stream()
                        .anyMatch(rest -> rest >= from),
                kicks.stream().map(heights::time).toList());
    }

    /** A long rest may hold a press that never left the ground, which is no part of the jump before or after it. */
    private int firstRestBefore(Span span, int from) {
        return lastRestBetween(from, span.first).orElse(from) - heights.samplesIn(KEPT_REST);
    }

    private int endOfLanding(Span span, int to) {
        int length = heights.samplesIn(KEPT_REST);
        return IntStream.range(span.last, to - length)
                .filter(first -> isAtRest(first, length))
                .map(first -> first + length)
                .findFirst()
                .orElse(to);
    }

    private boolean isAtRest(int first, int length) {
        return IntStream.rangeClosed(first, first + length)
                .allMatch(sample -> Math.abs(heights.value(sample)) < standing);
    }

    /** The samples at which the body is thrown up again. */
    private List<Integer> kicks(Span span) {
        int reach = heights.samplesIn(KICK_SECONDS);
        double launch = heights.slope(span.first, span.first + reach);
        double least = Math.max(KICK_SHARE * launch, 8 * noise / KICK_SECONDS);
        IntToDoubleFunction gain = at -> heights.slope(at, at + reach) - heights.slope(at - reach, at);
        return IntStream.rangeClosed(span.first + reach, span.last - 2 * reach)
                .filter(at -> heights.slope(at, at + reach) > least && gain.applyAsDouble(at) > least)
                .filter(at -> IntStream.rangeClosed(at - reach, at + reach)
                        .allMatch(near -> gain.applyAsDouble(near) <= gain.applyAsDouble(at)))
                .boxed()
                .toList();
    }

    private double peakOf(Span span) {
        return heights.value(heights.highest(span.first, span.last));
    }

    private double dipBetween(int from, int to) {
        return Math.max(0, -heights.value(heights.lowest(from, to)));
    }
}
