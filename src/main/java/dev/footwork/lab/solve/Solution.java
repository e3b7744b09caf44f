package dev.footwork.lab.solve;

import dev.footwork.lab.Gauge;
import dev.footwork.lab.Metric;
import dev.footwork.lab.PressWindow;
import dev.footwork.motor.settings.Settings;
import dev.footwork.motor.settings.Unit;
import dev.footwork.motor.settings.groups.Catalogue;
import dev.footwork.motor.settings.groups.LegSettings;
import dev.footwork.motor.settings.groups.TimingSettings;
import dev.footwork.replay.Run;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;

/**
 * The result of a solve: the settings that meet the targets, or else those that come nearest.
 *
 * @param start the settings that the solve began with
 * @param keepsTheJump whether the jump's other figures were held, so that a miss marks the limit of what they allow
 */
public record Solution(Settings start, Settings settings, List<Reading> readings, boolean keepsTheJump) {
    private static final Set<Gauge> OF_SPRING_LEGS = Set.of(Metric.LANDING_DIP, Metric.SETTLE_TIME, Metric.BOUNCES);

    private static final Set<Gauge> OF_A_CROUCH = Set.of(Metric.TAKEOFF_DELAY, Metric.CROUCH_DIP);

    /** How near the result came to a target. */
    public enum Fit {
        MET,
        /** The result is a time that is as near to the target as whole ticks allow. */
        WITHIN_A_TICK,
        MISSED
    }

    /** A target and the value that was measured on the solved settings, which is NaN if the metric does not exist. */
    public record Reading(Target target, double value, Fit fit) {
        /** Engine-style times change a whole tick at a time, so the nearest possible one may be half a tick away. */
        public static Reading of(Target target, double value, Settings settings) {
            boolean stepped = target.gauge() instanceof Metric
                    && target.gauge().unit() == Unit.SECONDS
                    && target.relation() == Target.Relation.EQUALS
                    && !TimingSettings.isExact(settings);
            boolean near = stepped
                    && Math.abs(value - target.value())
                            <= TimingSettings.tickSeconds(settings) / 2 + Run.TIME_TOLERANCE;
            Fit otherwise = near ? Fit.WITHIN_A_TICK : Fit.MISSED;
            return new Reading(target, value, target.isMetBy(value) ? Fit.MET : otherwise);
        }

        public boolean isMissed() {
            return fit == Fit.MISSED;
        }

        /** As in "Apex = 2 m: 2.000 m". */
        public String text() {
            String note = switch (fit) {
                case MET -> "met with ";
                case WITHIN_A_TICK -> "as near as the tick allows with ";
                case MISSED -> "missed, the nearest is ";
            };
            return target.gauge().label() + " " + target.wish() + ": "
                    + (Double.isNaN(value) ? "missed, there is none" : note + figure());
        }

        /** As in "The shortest take-off delay that keeps this jump is 0.090 s." */
        private String limit(boolean amongOthers) {
            boolean more = target.value() > value;
            String extreme = switch (target.gauge().unit()) {
                case SECONDS -> more ? "longest" : "shortest";
                case COUNT -> more ? "greatest number of" : "smallest number of";
                default -> more ? "greatest" : "smallest";
            };
            return "The %s %s that keeps this jump%s is %s."
                    .formatted(
                            extreme,
                            target.gauge().label().toLowerCase(Locale.ROOT),
                            amongOthers ? " and the other figures that you asked for" : "",
                            figure());
        }

        private String figure() {
            if (target.gauge() instanceof Metric metric) {
                return metric.text(value);
            }
            return value < 0 ? "a jump that fails" : new PressWindow(value).text();
        }
    }

    public boolean isMet() {
        return readings.stream().noneMatch(Reading::isMissed);
    }

    /** A sentence for each target that was missed. It gives the limit, if that is known. */
    public List<String> misses() {
        return readings.stream()
                .filter(Reading::isMissed)
                .map(reading -> absence(reading).orElseGet(() -> keepsTheJump ? limit(reading) : reading.text() + "."))
                .toList();
    }

    /** Whether {@link #misses} says more than the readings do. */
    public boolean explainsMisses() {
        return keepsTheJump
                || readings.stream().anyMatch(reading -> absence(reading).isPresent());
    }

    private Optional<String> absence(Reading reading) {
        return reading.target().gauge() instanceof Metric metric && !metric.appliesTo(settings)
                ? Optional.of(metric.absence())
                : Optional.empty();
    }

    private String limit(Reading reading) {
        Gauge gauge = reading.target().gauge();
        String name = gauge.label().toLowerCase(Locale.ROOT);
        if (!LegSettings.areSprung(settings) && OF_SPRING_LEGS.contains(gauge)) {
            return "Rigid legs have no %s. Choose spring legs first.".formatted(name);
        }
        if (reading.value() == 0 && OF_A_CROUCH.contains(gauge)) {
            return "An impulse jump has no %s. Choose the crouch jump first.".formatted(name);
        }
        return reading.limit(readings.size() > 1);
    }

    /** Describes each changed setting, as in "jump.height 1.2 → 2". */
    public List<String> changes() {
        return Catalogue.differences(settings, start).stream()
                .map(setting -> settings.changeFrom(start, setting))
                .toList();
    }
}
