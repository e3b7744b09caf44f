package dev.footwork.lab.fit;

import dev.footwork.lab.fit.play.Hop;
import dev.footwork.motor.settings.Range;
import dev.footwork.motor.settings.groups.GravitySettings;
import dev.footwork.motor.settings.groups.GroundSettings;
import dev.footwork.motor.settings.groups.LegSettings;
import dev.footwork.motor.settings.groups.TimingSettings;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Ways in which a fall may end before the body is down to its standing height. A search bends the whole flight to make
 * up for the wrong one, so they are tried on a flight that was fitted without its end.
 */
final class Landings {
    /** No ground check reaches further than so many metres, and the flight keeps at least this share of its fall. */
    private static final double HIGHEST_END = 0.55;

    private static final double KEPT_SHARE = 0.4;

    /** Engine-style timing at this rate follows an exact flight closely. */
    private static final double FINE_RATE = 120;

    private static final Range REACHES = new Range(0.05, 0.55);
    private static final Range STICK_SPEEDS = new Range(0.2, 10);
    private static final Range DAMPING_RATIOS = new Range(0.3, 8);

    /** Legs that stand on their stop are first taken to bear this share of the weight. */
    private static final double BORNE_SHARE = 0.4;

    private static final int STEPS = 12;

    private Landings() {}

    static Hop withoutItsEnd(Hop hop) {
        return hop.until(hop.flight()
                .lastTimeAbove(
                        Math.min(HIGHEST_END, (1 - KEPT_SHARE) * hop.flight().peak())));
    }

    /** An overlap sets the speed of the fall from its reach down. It shows only with engine-style timing. */
    static List<Guess<Hop>> groundChecks(Guess<Hop> flight) {
        Guess<Hop> stepped = TimingSettings.isExact(flight.settings())
                ? flight.with(TimingSettings.INTEGRATION, TimingSettings.Integration.MEAN_VELOCITY)
                        .with(TimingSettings.TICK_RATE, FINE_RATE)
                : flight;
        Guess<Hop> overlap = stepped.with(LegSettings.MODEL, LegSettings.Model.RIGID)
                .with(GroundSettings.PROBE, GroundSettings.Probe.OVERLAP);
        return across(REACHES)
                .flatMap(reach -> across(STICK_SPEEDS)
                        .map(speed -> overlap.trying(GroundSettings.PROBE_REACH, reach)
                                .trying(GroundSettings.STICK_SPEED, speed)))
                .toList();
    }

    /** Soft legs meet the ground as far above the standing height as they sag, or as their travel lets them. */
    static List<Guess<Hop>> softLegs(Guess<Hop> flight) {
        Guess<Hop> sprung = flight.with(LegSettings.MODEL, LegSettings.Model.SPRING);
        double gravity = flight.get(GravitySettings.ACCELERATION);
        return across(REACHES)
                .flatMap(sag -> Stream.of(
                        sprung.trying(LegSettings.STIFFNESS, gravity / sag),
                        sprung.trying(LegSettings.STIFFNESS, BORNE_SHARE * gravity / sag)
                                .trying(LegSettings.TRAVEL, sag)))
                .flatMap(legs -> across(DAMPING_RATIOS)
                        .map(ratio -> legs.trying(
                                LegSettings.DAMPING, 2 * ratio * Math.sqrt(legs.get(LegSettings.STIFFNESS)))))
                .toList();
    }

    /** Values in even ratios. */
    private static Stream<Double> across(Range range) {
        return IntStream.rangeClosed(0, STEPS)
                .mapToObj(step -> range.min() * StrictMath.pow(range.max() / range.min(), (double) step / STEPS));
    }
}
