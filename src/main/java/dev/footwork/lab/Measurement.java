package dev.footwork.lab;

import dev.footwork.motor.settings.Settings;
import java.util.Arrays;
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

    public static Measurement of(Settings settings) {
        Trials trials = Trials.of(settings);
        Map<Metric, OptionalDouble> metrics = Arrays.stream(Metric.values())
                .collect(Collectors.toUnmodifiableMap(metric -> metric, metric -> metric.read(trials)));
        return new Measurement(metrics, Diagnosis.of(settings, trials.held()), trials.held().seconds);
    }

    /** Empty where the metric does not exist, as the air time of a jump that never lifts off does not. */
    public OptionalDouble get(Metric metric) {
        return metrics.getOrDefault(metric, OptionalDouble.empty());
    }
}
