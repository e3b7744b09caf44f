package dev.footwork.workspace;

import dev.footwork.lab.Gauge;
import dev.footwork.lab.Metric;
import dev.footwork.lab.Probe;
import dev.footwork.lab.ProbeGauge;
import dev.footwork.lab.solve.Target;
import dev.footwork.lab.trial.Pace;
import dev.footwork.level.Level;
import dev.footwork.replay.Side;
import java.util.List;
import java.util.Optional;

/** A target that is kept for a side. Unlike a {@link Target} it holds no level, so it can be saved. */
public record Pin(Side side, Subject subject, Target.Relation relation, double value) {
    /** What is pinned. */
    public sealed interface Subject {
        /** Empty if this is pinned to a probe that is not in the given list. */
        Optional<Gauge> gaugeIn(Level level, List<Probe> probes);
    }

    record OnMetric(Metric metric) implements Subject {
        @Override
        public Optional<Gauge> gaugeIn(Level level, List<Probe> probes) {
            return Optional.of(metric);
        }
    }

    /** A probe is identified by its ends, so the pin stays attached when the probe is renamed. */
    record OnProbe(Probe probe, Pace pace) implements Subject {
        @Override
        public Optional<Gauge> gaugeIn(Level level, List<Probe> probes) {
            return among(probes).map(now -> new ProbeGauge(now, level, pace));
        }

        Optional<Probe> among(List<Probe> probes) {
            return probes.stream().filter(probe::hasEndsOf).findFirst();
        }
    }

    public static Pin of(Side side, Target target) {
        Subject subject = target.gauge() instanceof ProbeGauge gauge
                ? new OnProbe(gauge.probe(), gauge.pace())
                : new OnMetric((Metric) target.gauge());
        return new Pin(side, subject, target.relation(), target.value());
    }

    public Pin swapped() {
        return new Pin(side.other(), subject, relation, value);
    }

    /** Returns the pin with its probe's current name, or nothing if it is not on one of the given probes. */
    public Optional<Pin> among(List<Probe> probes) {
        return subject instanceof OnProbe on
                ? on.among(probes).map(now -> new Pin(side, new OnProbe(now, on.pace()), relation, value))
                : Optional.empty();
    }

    public Optional<Target> targetIn(Level level, List<Probe> probes) {
        return subject.gaugeIn(level, probes).map(gauge -> new Target(gauge, relation, value));
    }
}
