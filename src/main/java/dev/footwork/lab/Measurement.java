package dev.footwork.lab;

import dev.footwork.motor.settings.Settings;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.stream.Collectors;

/**
 * A preset's metrics and warnings.
 *
 * @param jumpSeconds from the press until the held jump was over, or was given up on
 */
public record Measurement(Map<Metric, OptionalDouble> metrics, List<Warning> warnings, double jumpSeconds) {
    /** Stands in until the first measurement has been made. */
    public static final Measurement NONE = new Measurement(Map.of(), List.of(), 0);

    public static Measurement of(Settings settings) {
        return of(settings, PressWindow.DEFAULT, Metric.ALL);
    }

    /** Makes only the runs that the wanted metrics need. */
    public static Measurement of(Settings settings, PressWindow window, List<Metric> wanted) {
        Trials trials = new Trials(settings, window);
        Map<Metric, OptionalDouble> metrics = wanted.stream()
                .distinct()
                .collect(Collectors.toUnmodifiableMap(metric -> metric, metric -> ifAny(metric.read(trials))));
        return new Measurement(metrics, Diagnosis.of(settings, trials.held()), trials.held().seconds);
    }

    /** Empty where the metric does not exist, as the air time of a jump that never lifts off does not. */
    public OptionalDouble get(Metric metric) {
        return metrics.getOrDefault(metric, OptionalDouble.empty());
    }

    /** The worst that any warning says. */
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
