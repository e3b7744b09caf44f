package dev.footwork.lab.fit.play;

import dev.footwork.lab.fit.motion.Flight;
import dev.footwork.lab.fit.motion.Series;
import dev.footwork.motor.settings.Range;
import dev.footwork.motor.settings.groups.JumpSettings;
import dev.footwork.motor.settings.groups.MoveSwitch;
import dev.footwork.replay.Run;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.PrimitiveIterator;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;

/**
 * A recorded jump, and the presses that may have made it.
 *
 * <p>The played jump is slid along in time until it lies best on the recorded one. That costs no ticks, keeps the two
 * lined up when a change of model moves the press, and leaves a descent no more to adjust for many jumps than for one.
 *
 * @param end the time after which the flight's samples are left out
 * @param changes when the button comes up, goes down again, and so on. A take's are its own times. Those that are read
 *     from the motion are seconds after the take-off, since only that can be seen.
 * @param press the time of the first press, if a take gives it
 * @param ofFeet whether the recording follows the feet, which do not sink when the legs bend
 */
public record Hop(Flight flight, Source source, double end, List<Double> changes, double press, boolean ofFeet)
        implements Episode<Hop> {

    /** In place of a time, this holds the button until the top of the jump. */
    public static final double HELD = Double.POSITIVE_INFINITY;

    /** A take's press may come so many seconds after the take-off that the samples suggest. */
    private static final double LATE_PRESS = 0.1;

    /** The legs do most of their work within so many seconds of a flight. */
    private static final double LEGS_AT_WORK = 0.2;

    public static Hop held(Flight flight) {
        List<Double> changes = new ArrayList<>(List.of(HELD));
        flight.airJumps().forEach(time -> changes.addAll(List.of(time - flight.liftOff(), HELD)));
        return new Hop(flight, Source.MOTION, flight.samples().end(), changes, 0, false);
    }

    /** Takes the last press before the take-off, and those in the air. With none since {@code since}, it guesses. */
    public static Hop pressed(Flight flight, List<Press> presses, double since) {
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
                flight.samples().end(),
                changes,
                first.get().down(),
                false);
    }

    public Hop releasedAfter(double seconds) {
        List<Double> changed = new ArrayList<>(changes);
        changed.set(0, seconds);
        return source == Source.MOTION ? new Hop(flight, source, end, changed, press, ofFeet) : this;
    }

    /** Whether the button stays down until the top, as far as is known. */
    public boolean mayBeHeld() {
        return source == Source.MOTION || changes.get(0) >= flight.peakTime();
    }

    public Hop followingFeet(boolean feet) {
        return new Hop(flight, source, end, changes, press, feet);
    }

    /** A press that comes before the last landing has waited in the buffer, so it does not say when the jump began. */
    public Hop pinned() {
        return source == Source.TAKE_ROUGHLY && press > flight.samples().start() - Run.TIME_TOLERANCE
                ? new Hop(flight, Source.TAKE, end, changes, press, ofFeet)
                : this;
    }

    /** The same, as far as so many seconds after its landing. */
    public Hop landingFor(double seconds) {
        return until(flight.landing() + seconds);
    }

    public Hop until(double time) {
        return new Hop(flight, source, Math.min(time, flight.samples().end()), changes, press, ofFeet);
    }

    public Hop whole() {
        return until(Double.POSITIVE_INFINITY);
    }

    public Series samples() {
        return flight.samples().part(0, count());
    }

    @Override
    public double[] unknowns() {
        return changes.stream()
                .mapToDouble(time -> time)
                .filter(time -> source == Source.MOTION && Double.isFinite(time))
                .toArray();
    }

    @Override
    public int guessed() {
        return unknowns().length + (source == Source.TAKE ? 0 : 1);
    }

    @Override
    public Hop with(double[] unknowns) {
        if (unknowns.length == 0) {
            return this;
        }
        PrimitiveIterator.OfDouble next = Arrays.stream(unknowns).iterator();
        List<Double> moved = changes.stream()
                .map(time -> Double.isFinite(time) ? Math.max(0, next.nextDouble()) : time)
                .toList();
        return new Hop(flight, source, end, moved, press, ofFeet);
    }

    /** The rest around a jump would only thin out what the jump shows. */
    @Override
    public double[] phases() {
        boolean isPlain = changes.size() == 1 && (source == Source.MOTION ? changes.get(0) == HELD : mayBeHeld());
        Range moving = new Range(flight.liftOff() - LEGS_AT_WORK, flight.landing() + LEGS_AT_WORK);
        double mark = isPlain ? flight.markTime() : Double.NEGATIVE_INFINITY;
        return samples()
                .times()
                .map(time -> moving.contains(time) ? time - mark : Double.NaN)
                .toArray();
    }

    @Override
    public int count() {
        return flight.samples().sampleAt(end) + 1;
    }

    @Override
    public double[] misses(Rehearsal rehearsal) {
        Blend blend = blend(rehearsal);
        return blend.misses(samples(), start(rehearsal, blend));
    }

    /** The presses with which the motor makes this jump, in the recording's time. */
    public List<Press> presses(Rehearsal rehearsal) {
        double start = start(rehearsal, blend(rehearsal));
        Arc arc = rehearsal.arc(Arc.plan(ticks(rehearsal), Math::rint), ofFeet);
        IntToDoubleFunction timeOf = change -> start + arc.tickOfChange(change) / rehearsal.tickRate();
        return IntStream.range(0, (changes.size() + 1) / 2)
                .mapToObj(i -> new Press(i == 0 ? start : timeOf.applyAsDouble(2 * i - 1), timeOf.applyAsDouble(2 * i)))
                .toList();
    }

    /** The seconds by which the jump starts before or after a take's press. */
    public double lag(Rehearsal rehearsal) {
        return source == Source.TAKE_ROUGHLY ? Math.abs(start(rehearsal, blend(rehearsal)) - press) : 0;
    }

    private double start(Rehearsal rehearsal, Blend blend) {
        return source == Source.TAKE
                ? rehearsal.tickAt(press) / rehearsal.tickRate()
                : blend.bestStart(samples(), flight.markTime() - blend.secondsUntil(flight.markHeight()));
    }

    private Blend blend(Rehearsal rehearsal) {
        return Blend.of(rehearsal, ticks(rehearsal), ofFeet);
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
}
