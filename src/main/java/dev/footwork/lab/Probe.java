package dev.footwork.lab;

import dev.footwork.lab.trial.Pace;
import dev.footwork.level.Level;
import dev.footwork.level.Spawn;
import dev.footwork.motor.settings.Settings;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A jump in a level, from the ground at one place to the ground at another. */
public record Probe(String name, Spawn from, Spawn to) {
    /** The ends may be at most this many metres apart, because tracing the ground between them takes time. */
    public static final double LONGEST = 500;

    /** Whether the two probes have the same ends, whatever their names are. */
    public boolean hasEndsOf(Probe other) {
        return from.equals(other.from) && to.equals(other.to);
    }

    public double length() {
        return from.position().distance(to.position());
    }

    public Probe named(String newName) {
        return new Probe(newName, from, to);
    }

    public Map<Pace, ProbeResult> run(Settings settings, Level level) {
        return run(settings, level, PressWindow.DEFAULT);
    }

    /** Moves are used only where the jump would otherwise have less than the given press window. */
    public Map<Pace, ProbeResult> run(Settings settings, Level level, PressWindow window) {
        Trials trials = new Trials(settings, window);
        return Stream.of(Pace.values())
                .collect(Collectors.toUnmodifiableMap(
                        pace -> pace, pace -> ProbeChoice.run(trials, new ProbeGauge(this, level, pace))));
    }
}
