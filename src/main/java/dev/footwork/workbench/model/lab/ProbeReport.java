package dev.footwork.workbench.model.lab;

import dev.footwork.lab.Probe;
import dev.footwork.lab.ProbeResult;
import dev.footwork.lab.trial.Pace;
import dev.footwork.replay.Side;
import dev.footwork.replay.Sides;
import java.util.Map;
import java.util.Objects;

/** What one probe found for A and for B. */
public record ProbeReport(Probe probe, Sides<Map<Pace, ProbeResult>> results) {
    public ProbeResult get(Side side, Pace pace) {
        return Objects.requireNonNull(results.get(side).get(pace));
    }

    /** Walking, unless a sprint makes it where a walk does not, or comes nearer. */
    public Pace bestPace(Side side) {
        ProbeResult walk = get(side, Pace.WALK);
        return walk.isMissed() && get(side, Pace.SPRINT).margin() > walk.margin() ? Pace.SPRINT : Pace.WALK;
    }

    public ProbeResult best(Side side) {
        return get(side, bestPace(side));
    }

    /** As in "Probe 1: makes it, 180 ms". Where the sprint does better, there is a line for each pace. */
    public String caption(Side side) {
        String walking = probe.name() + ": " + get(side, Pace.WALK).text();
        return bestPace(side) == Pace.WALK
                ? walking
                : walking + "\nSprinting: " + get(side, Pace.SPRINT).text();
    }
}
