package dev.footwork.lab.solve;

import dev.footwork.lab.Metric;
import dev.footwork.lab.PressWindow;
import dev.footwork.lab.Trials;
import dev.footwork.motor.settings.Setting;
import dev.footwork.motor.settings.Settings;
import dev.footwork.motor.settings.Unit;
import dev.footwork.motor.settings.groups.GravitySettings;
import dev.footwork.motor.settings.groups.JumpSettings;
import dev.footwork.motor.settings.groups.TimingSettings;
import dev.footwork.replay.Run;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;

/**
 * The figures of a jump that stay as they are while a wish changes another.
 *
 * @param firm those without which it would be another jump
 * @param soft those that give way as far as the wish needs
 * @param usable the share of each leeway that may be used
 */
record Holds(List<Target> firm, List<Target> soft, Map<Leeway, Double> usable) {
    static final Holds NONE = new Holds(List.of(), List.of(), Map.of());

    /** The fraction by which a held figure may stray. */
    private static final double SLACK = 0.01;

    /** With engine-style timing figures change in steps, so they may stray further, and a time may stray by a tick. */
    private static final double STEPPED_SLACK = 0.02;

    /** This share of a leeway keeps clear of its warning. A jump that uses more already may go on doing so. */
    private static final double USABLE_SHARE = 0.95;

    private static final Set<Metric> HEIGHTS = EnumSet.of(Metric.APEX, Metric.CLEARANCE);

    /** At a given height, each of these decides how long the flight lasts. */
    private static final Set<Metric> PACES =
            EnumSet.of(Metric.AIR_TIME, Metric.TIME_TO_APEX, Metric.RISE_TIME, Metric.FALL_TIME, Metric.LAUNCH_SPEED);

    /** Chooses what to hold, given the metrics whose values the targets decide. */
    static Holds around(Set<Metric> decided, Settings start, Predicate<Setting<?>> free) {
        List<Metric> firm = new ArrayList<>();
        Set<Metric> paces = PACES.stream().filter(decided::contains).collect(Collectors.toSet());
        if (!decidesHeight(decided, start) && !needsTheHeight(paces, free)) {
            firm.add(Metric.APEX);
        }
        if (paces.isEmpty() && free.test(GravitySettings.ACCELERATION)) {
            firm.add(Metric.AIR_TIME);
        }
        if (paces.equals(Set.of(Metric.FALL_TIME)) && free.test(GravitySettings.FALL_SCALE)) {
            firm.add(Metric.RISE_TIME);
        }
        boolean keepsWindUp = start.get(JumpSettings.MODEL) == JumpSettings.Model.CROUCH
                && !decided.contains(Metric.TAKEOFF_DELAY)
                && !decided.contains(Metric.CROUCH_DIP);
        return new Holds(
                Target.keeping(start, firm),
                keepsWindUp ? Target.keeping(start, List.of(Metric.TAKEOFF_DELAY)) : List.of(),
                usableBy(start));
    }

    /** The same holds, except that the air time gives way. */
    Holds withSoftAirTime() {
        Predicate<Target> isAirTime = hold -> hold.gauge() == Metric.AIR_TIME;
        return new Holds(
                firm.stream().filter(isAirTime.negate()).toList(),
                Stream.concat(soft.stream(), firm.stream().filter(isAirTime)).toList(),
                usable);
    }

    /** Whether the firm figures are still what they were. */
    boolean areKeptBy(Trials trials, Settings settings) {
        boolean exact = TimingSettings.isExact(settings);
        double tickSeconds = exact ? 0 : TimingSettings.tickSeconds(settings);
        return firm.stream().allMatch(hold -> {
            double value = trials.read(hold.gauge());
            return Math.abs(hold.excess(value, 0)) <= (exact ? SLACK : STEPPED_SLACK)
                    || (hold.gauge().unit() == Unit.SECONDS
                            && Math.abs(value - hold.value()) <= tickSeconds + Run.TIME_TOLERANCE);
        });
    }

    /** How far each leeway is overused, as a share of it. */
    DoubleStream strains(Trials trials, Settings settings) {
        return usable.entrySet().stream()
                .mapToDouble(limit -> Math.max(0, limit.getKey().shareUsed(trials, settings) - limit.getValue()));
    }

    int count() {
        return firm.size() + soft.size() + usable.size();
    }

    /** A speed and a time together decide the height, and so does either if gravity cannot change. */
    private static boolean needsTheHeight(Set<Metric> paces, Predicate<Setting<?>> free) {
        return free.test(GravitySettings.ACCELERATION)
                ? paces.contains(Metric.LAUNCH_SPEED) && paces.size() > 1
                : !paces.isEmpty();
    }

    /** Where holding the button does nothing, a tap is the whole jump. */
    private static boolean decidesHeight(Set<Metric> decided, Settings start) {
        return !Collections.disjoint(decided, HEIGHTS)
                || (decided.contains(Metric.TAP_APEX) && start.get(JumpSettings.HOLD) == JumpSettings.Hold.NONE);
    }

    private static Map<Leeway, Double> usableBy(Settings start) {
        Trials trials = new Trials(start, PressWindow.DEFAULT);
        Map<Leeway, Double> usable = new EnumMap<>(Leeway.class);
        for (Leeway limit : Leeway.values()) {
            usable.put(limit, Math.max(USABLE_SHARE, limit.shareUsed(trials, start)));
        }
        return usable;
    }
}
