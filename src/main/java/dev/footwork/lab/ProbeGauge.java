package dev.footwork.lab;

import dev.footwork.lab.trial.Pace;
import dev.footwork.level.Level;
import dev.footwork.motor.settings.Unit;
import java.util.Locale;

/** A probe at one pace. Its value is {@link ProbeResult#margin}: the press window, or a negative number for a miss. */
public record ProbeGauge(Probe probe, Level level, Pace pace) implements Gauge {
    @Override
    public String label() {
        return probe.name() + ", " + pace.label().toLowerCase(Locale.ROOT);
    }

    @Override
    public Unit unit() {
        return Unit.SECONDS;
    }
}
