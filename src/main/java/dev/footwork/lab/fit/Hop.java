package dev.footwork.lab.fit;

import dev.footwork.lab.fit.motion.Flight;
import dev.footwork.lab.fit.motion.Series;
import dev.footwork.motor.settings.groups.JumpSettings;
import dev.footwork.motor.settings.groups.MoveSwitch;
import dev.footwork.replay.Run;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.PrimitiveIterator;
import java.util.function.DoubleUnaryOperator;
import java.util.function.IntToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/**
 * A recorded jump, and the presses that may have made it.
 *
 * <p>The played jump is slid along in time until it passes the flight's mark at {@code markTime}. That costs no ticks,
 * and keeps the two lined up when a change of model moves the press.
 *
 * @param changes when the button comes up, goes down again, and so on. A take's are its own times. Those that are read
 *     from the motion are seconds after the take-off, since only that can be seen.
 * @param press the time of the first press, if a take gives it
 * @param ofFeet whether the recording follows the feet, which do not sink when the legs bend
 */
record Hop(Flight flight, Source source, double markTime, List<Double> changes, double press, boolean ofFeet)
        implements Episode<Hop> {

    /** In place of a time, this holds the button until the top of the jump. */
    static final double HELD = Double.POSITIVE_INFINITY;

    /** A take's press may come so many seconds after the take-off that the samples suggest. */
    private static final double LATE_PRESS = 0.1;

    static Hop held(Flight flight) {
        List<Double> changes = new ArrayList<>(List.of(HELD));
        flight.airJumps().forEach(time -> changes.addAll(List.of(time - flight.liftOff(), HELD)));
        return new Hop(flight, Source.MOTION, flight.markTime(), changes, 0, false);
    }

    /** Takes the last press before the take-off, and those in the air. With none since {@code since}, it guesses. */
    static Hop pressed(Flight flight, List<Press> presses, double since) {
        Optional<Press> first = presses.stream()
                .filter(press -> press.down() > since && press.down() < flight.liftOff() + LATE_PRESS)
                .reduce((earlier, later) -> later);
        if (first.isEmpty()) {
            return held(flight);
        }
        List<Double> changes = new ArrayList<>(List.of(first.get().up()));
        presses.stream()
                .filter(press -> press.down() > first.get().down() && press.down() < flight.landing() - LATE_PRESS)
                .forEach(press -> changes.addAll(List.of(press.down(), press.up())));
        return new Hop(
                flight,
                Source.TAKE_ROUGHLY,
                flight.markTime(),
                changes,
                first.get().down(),
                false);
    }

    Hop releasedAfter(double seconds) {
        List<Double> changed = new ArrayList<>(changes);
        changed.set(0, seconds);
        return source == Source.MOTION ? new Hop(flight, source, markTime, changed, press, ofFeet) : this;
    }

    /** Whether the button stays down until the top, as far as is known. */
    boolean isHeld() {
        return source == Source.MOTION || changes.get(0) >= flight.peakTime();
    }

    Hop followingFeet(boolean feet) {
        return new Hop(flight, source, markTime, changes, press, feet);
    }

    /** A press that comes before the last landing has waited in the buffer, so it does not say when the jump began. */
    @Override
    public Hop pinned() {
        return source == Source.TAKE_ROUGHLY && press > flight.samples().start() - Run.TIME_TOLERANCE
                ? new Hop(flight, Source.TAKE, markTime, changes, press, ofFeet)
                : this;
    }

    @Override
    public double[] unknowns() {
        return switch (source) {
            case MOTION ->
                DoubleStream.concat(
                                DoubleStream.of(markTime),
                                changes.stream().mapToDouble(time -> time).filter(Double::isFinite))
                        .toArray();
            case TAKE_ROUGHLY -> new double[] {markTime};
            case TAKE -> new double[0];
        };
    }

    @Override
    public Hop with(double[] unknowns) {
        if (source == Source.TAKE) {
            return this;
        }
        PrimitiveIterator.OfDouble next = Arrays.stream(unknowns).skip(1).iterator();
        List<Double> moved = source == Source.MOTION
                ? changes.stream()
                        .map(time -> Double.isFinite(time) ? Math.max(0, next.nextDouble()) : time)
                        .toList()
                : changes;
        return new Hop(flight, source, unknowns[0], moved, press, ofFeet);
    }

    @Override
    public int count() {
        return flight.samples().size();
    }

    @Override
    public double[] misses(Rehearsal rehearsal) {
        List<Share> shares = shares(rehearsal);
        double start = start(rehearsal, shares);
        Series samples = flight.samples();
        double[] misses = new double[samples.size()];
        for (int sample = 0; sample < misses.length; sample++) {
            misses[sample] = -samples.value(sample);
            for (Share share : shares) {
                misses[sample] += share.weight * share.arc.at((samples.time(sample) - start) * rehearsal.tickRate());
            }
        }
        return misses;
    }

    /** The presses with which the motor makes this jump, in the recording's time. */
    List<Press> presses(Rehearsal rehearsal) {
        List<Share> shares = shares(rehearsal);
        double start = start(rehearsal, shares);
        Arc arc = rehearsal.arc(plan(ticks(rehearsal), Math::rint), ofFeet);
        IntToDoubleFunction timeOf = change -> start + arc.tickOfChange(change) / rehearsal.tickRate();
        return IntStream.range(0, (changes.size() + 1) / 2)
                .mapToObj(i -> new Press(i == 0 ? start : timeOf.applyAsDouble(2 * i - 1), timeOf.applyAsDouble(2 * i)))
                .toList();
    }

    /** The seconds by which the jump starts before or after a take's press. */
    double lag(Rehearsal rehearsal) {
        return source == Source.TAKE_ROUGHLY ? Math.abs(start(rehearsal, shares(rehearsal)) - press) : 0;
    }

    private double start(Rehearsal rehearsal, List<Share> shares) {
        if (source == Source.TAKE) {
            return rehearsal.tickAt(press) / rehearsal.tickRate();
        }
        double ticks = shares.stream()
                .mapToDouble(share -> share.weight * share.arc.ticksUntil(flight.markHeight()))
                .sum();
        return markTime - ticks / rehearsal.tickRate();
    }

    private record Share(Arc arc, double weight) {}

    /**
     * The motor reads the button once a tick, which would leave a search no slope to follow. So a change between two
     * ticks is a mix of the jumps that have it at each.
     */
    private List<Share> shares(Rehearsal rehearsal) {
        double[] ticks = ticks(rehearsal);
        List<Integer> early = plan(ticks, Math::floor);
        List<Share> shares = new ArrayList<>();
        double rest = 1;
        for (int i = 0; i < ticks.length; i++) {
            double weight = Double.isFinite(ticks[i]) ? ticks[i] - early.get(i) : 0;
            if (weight > 0) {
                List<Integer> late = new ArrayList<>(early);
                late.set(i, early.get(i) + 1);
                shares.add(new Share(rehearsal.arc(late, ofFeet), weight));
                rest -= weight;
            }
        }
        shares.add(new Share(rehearsal.arc(early, ofFeet), rest));
        return shares;
    }

    /** The ticks from the press to each change. A release that changes nothing shares the arc of a held jump. */
    private double[] ticks(Rehearsal rehearsal) {
        boolean releaseCounts = rehearsal.settings().get(JumpSettings.HOLD) != JumpSettings.Hold.NONE
                || rehearsal.settings().get(JumpSettings.RELAUNCH)
                || (source != Source.MOTION && MoveSwitch.GLIDE.isOn(rehearsal.settings()));
        return IntStream.range(0, changes.size())
                .mapToDouble(i -> releaseCounts || i % 2 == 1 ? ticksUntil(changes.get(i), rehearsal) : HELD)
                .toArray();
    }

    private double ticksUntil(double change, Rehearsal rehearsal) {
        return switch (source) {
            case MOTION -> rehearsal.heldJump(ofFeet).liftOff() + change * rehearsal.tickRate();
            case TAKE_ROUGHLY ->
                change > flight.landing() && !MoveSwitch.GLIDE.isOn(rehearsal.settings())
                        ? HELD
                        : (change - press) * rehearsal.tickRate();
            case TAKE -> rehearsal.tickAt(change) - rehearsal.tickAt(press);
        };
    }

    private static List<Integer> plan(double[] ticks, DoubleUnaryOperator rounding) {
        return Arrays.stream(ticks)
                .mapToObj(tick -> Double.isFinite(tick) ? (int) rounding.applyAsDouble(tick) : Arc.AT_THE_TOP)
                .toList();
    }
}
