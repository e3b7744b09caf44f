package dev.footwork.lab.fit.motion;

import dev.footwork.geometry.Angles;
import dev.footwork.replay.TakeKey;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;
import java.util.function.IntPredicate;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Reads from a path roughly when the stick was pushed, turned and let go, and when sprint was held. */
public final class Steering {
    /** A heading that has changed by more degrees than this was steered. */
    private static final double TURN = 12;

    /** A turn is over once the heading changes by fewer degrees than this in a step, and after so many steps. */
    private static final double STRAIGHT = 4;

    private static final int LONGEST_TURN = 4;
    private static final double STEP_SECONDS = 0.1;

    /** A steady speed under this share of the top speed may be a walk, and the top speed a sprint. */
    private static final double WALK_SHARE = 0.87;

    /** A speed is steady if it changes by less than this share, and noise, in three steps. */
    private static final double STEADY = 0.03;

    /** A recording that ends under these shares of the speed before ends in a stop, or may end in a slide. */
    private static final double STOPPING = 0.7;

    private static final double SLIDING = 0.93;

    /** The first and the last of a run of samples. */
    private record Span(int first, int last) {}

    private final Footpath path;
    private final Series speed;
    private final int step;

    public Steering(Footpath path) {
        this.path = path;
        speed = path.speed;
        step = speed.samplesIn(STEP_SECONDS);
    }

    /** The keys at one pace, with a long slide, and with a sprint, as far as these differ. None if nothing moves. */
    public List<List<TakeKey>> readings() {
        List<TakeKey> keys = stickKeys(stride -> declineStart(stride.last, stride.first), STOPPING);
        if (keys.isEmpty()) {
            return List.of();
        }
        List<TakeKey> sprints = walkingSpeed().stream()
                .boxed()
                .flatMap(walk -> sprintKeys(walk).stream())
                .toList();
        return Stream.of(
                        keys,
                        stickKeys(this::lastAtFullSpeed, SLIDING),
                        Stream.concat(keys.stream(), sprints.stream()).toList())
                .distinct()
                .toList();
    }

    /** A slide on little friction loses speed too slowly for its start to show otherwise. */
    private int lastAtFullSpeed(Span stride) {
        int stop = declineStart(stride.last, stride.first);
        int last = IntStream.rangeClosed(stride.first, stride.last)
                .filter(sample -> speed.value(sample) > (1 - STEADY) * path.topSpeed - 4 * path.speedNoise)
                .max()
                .orElse(stop);
        return last < stop - LONGEST_TURN * step ? last : stop;
    }

    private List<TakeKey> stickKeys(ToIntFunction<Span> letGo, double endShare) {
        List<Span> strides = spans(path::isMoving);
        List<TakeKey> keys = new ArrayList<>();
        for (int i = 0; i < strides.size(); i++) {
            Span stride = strides.get(i);
            double start = stride.first == 0 ? speed.start() - 1 : riseStart(stride.first, 0);
            if (i > 0 && reverses(strides.get(i - 1), stride)) {
                start = keys.remove(keys.size() - 1).time();
            }
            keys.addAll(turns(stride, start));
            int stop = letGo.applyAsInt(stride);
            if (stride.last < path.size() - 1 || speed.value(stride.last) < endShare * speed.value(stop)) {
                keys.add(TakeKey.at(speed.time(stop) + Footpath.SMOOTHING / 2).moving(0, 0));
            }
        }
        return keys;
    }

    /** A stick that is flipped takes the speed through 0 without a stay there. */
    private boolean reverses(Span before, Span after) {
        return Math.abs(Angles.wrap(path.heading(before.last) - path.heading(after.first))) > 90
                && IntStream.range(before.last, after.first)
                                .filter(path::isStill)
                                .count()
                        <= step / 2 + 1;
    }

    /** The push that starts a stride, and each change of heading in it. */
    private List<TakeKey> turns(Span stride, double start) {
        List<TakeKey> keys = new ArrayList<>();
        double time = start;
        int from = stride.first;
        for (int at = from + 2 * step; at < stride.last - step; at++) {
            double noisy = Math.toDegrees(4 * path.speedNoise / Math.max(path.speedNoise, speed.value(at)));
            if (degreesBetween(path.heading(from, at - step), at) > TURN + noisy) {
                keys.add(TakeKey.at(time).moving(0, 1).looking(path.heading(from, at - step), 0));
                time = speed.time(at) - Footpath.SMOOTHING / 2;
                from = endOfTurn(at, stride.last);
                at = from + step;
            }
        }
        keys.add(TakeKey.at(time).moving(0, 1).looking(path.heading(from, stride.last), 0));
        return keys;
    }

    private int endOfTurn(int from, int last) {
        int end = from;
        while (end + step < last
                && end < from + LONGEST_TURN * step
                && degreesBetween(path.heading(end), end + step) > STRAIGHT) {
            end++;
        }
        return end;
    }

    private double degreesBetween(double heading, int sample) {
        return Math.abs(Angles.wrap(path.heading(sample) - heading));
    }

    private OptionalDouble walkingSpeed() {
        int reach = 3 * step / 2;
        IntPredicate walks = sample -> sample >= reach
                && sample + reach < path.size()
                && path.isOnFoot(sample)
                && speed.value(sample) < WALK_SHARE * (path.topSpeed - 3 * path.speedNoise)
                && Math.abs(speed.value(sample + reach) - speed.value(sample - reach))
                        < STEADY * speed.value(sample) + 2 * path.speedNoise;
        return IntStream.range(0, path.size()).filter(walks.and(path::isMoving)).count() > step
                ? path.pace(walks)
                : OptionalDouble.empty();
    }

    private List<TakeKey> sprintKeys(double walk) {
        List<TakeKey> keys = new ArrayList<>();
        for (Span sprint : spans(sample -> speed.value(sample) > (walk + path.topSpeed) / 2)) {
            keys.add(TakeKey.at(sprint.first == 0 ? speed.start() - 1 : riseStart(sprint.first, walk))
                    .sprinting(true));
            int later = Math.min(path.size() - 1, sprint.last + LONGEST_TURN * step);
            boolean walksOn = speed.value(later) > WALK_SHARE * walk;
            if (sprint.last < path.size() - 1) {
                keys.add(TakeKey.at(speed.time(walksOn ? declineStart(sprint.last, sprint.first) : later))
                        .sprinting(false));
            }
        }
        return keys;
    }

    /** Drag in the air can slow a character for a moment, so a gap that is mostly a flight does not end a span. */
    private List<Span> spans(IntPredicate holds) {
        List<Span> spans = new ArrayList<>();
        for (int sample : IntStream.range(0, path.size()).filter(holds).toArray()) {
            Span last = spans.isEmpty() ? null : spans.get(spans.size() - 1);
            if (last != null && continues(last.last, sample)) {
                spans.set(spans.size() - 1, new Span(last.first, sample));
            } else {
                spans.add(new Span(sample, sample));
            }
        }
        return spans.stream().filter(span -> span.last - span.first >= step).toList();
    }

    private boolean continues(int last, int next) {
        long grounded = IntStream.range(last + 1, next)
                .filter(sample -> !path.isInAir(sample))
                .count();
        boolean flew = grounded < next - last - 1;
        return grounded < (flew ? 3 * step : step) && degreesBetween(path.heading(last), next) < 90;
    }

    /** The time at which the speed began to rise from a level to what it is at a sample. */
    private double riseStart(int from, double level) {
        int sample = from;
        while (sample > 0
                && speed.value(sample) > (1 + STEADY) * level + 3 * path.speedNoise
                && speed.value(Math.max(0, sample - step)) < speed.value(sample)) {
            sample--;
        }
        return speed.time(sample) + Footpath.SMOOTHING / 2;
    }

    /** The sample at which the speed began to fall to what it is at another. A slow fall shows only over longer. */
    private int declineStart(int from, int earliest) {
        int sample = from;
        while (sample > earliest && (hasFallen(sample, step) || hasFallen(sample, 3 * step))) {
            sample--;
        }
        return sample;
    }

    private boolean hasFallen(int sample, int since) {
        return speed.value(Math.max(0, sample - since))
                > (1 + STEADY / 2) * speed.value(sample) + 2.5 * path.speedNoise;
    }
}
