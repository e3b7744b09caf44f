package dev.footwork.lab;

import dev.footwork.motor.settings.Settings;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.Set;

/**
 * A preset's metrics and warnings.
 *
 * @param unmeasured the metrics that have no value because it takes too many ticks to find
 * @param jumpSeconds the time from the press until the held jump ended, or until the trial gave up on it
 */
public record Measurement(
        Map<Metric, OptionalDouble> metrics, Set<Metric> unmeasured, List<Warning> warnings, double jumpSeconds) {
    /** Stands in until the first measurement has been made. */
    public static final Measurement NONE = new Measurement(Map.of(), Set.of(), List.of(), 0);

    public static Measurement of(Settings settings) {
        return of(settings, PressWindow.DEFAULT, Metric.ALL);
    }

    /** Makes only the runs that the wanted metrics need. Those of a move that is off are left out. */
    public static Measurement of(Settings settings, PressWindow window, List<Metric> wanted) {
        Trials trials = new Trials(settings, window);
        Map<Metric, OptionalDouble> metrics = new EnumMap<>(Metric.class);
        Set<Metric> unmeasured = EnumSet.noneOf(Metric.class);
        for (Metric metric : wanted) {
            if (!metric.appliesTo(settings)) {
                continue;
            }
            int before = trials.unanswered();
            metrics.put(metric, ifAny(metric.read(trials)));
            if (trials.unanswered() > before) {
                unmeasured.add(metric);
            }
        }
        return new Measurement(Map.copyOf(metrics), Set.copyOf(unmeasured), trials.warnings(), trials.held().seconds);
    }

    /** Empty if the metric does not exist. For example, a jump that never lifts off has no air time. */
    public OptionalDouble get(Metric metric) {
        return metrics.getOrDefault(metric, OptionalDouble.empty());
    }

    /** The worst health that any of the warnings reports. */
    public Health health() {
        return warnings.stream()
                .map(Warning::health)
                .max(Comparator.naturalOrder())
                .orElse(Health.SOUND);
    }

    static OptionalDouble ifAny(double value) {
        return Double.isNaN(value) ? OptionalDouble.empty() : OptionalDouble.of(value);
    }
}
