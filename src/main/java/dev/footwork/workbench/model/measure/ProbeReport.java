package dev.footwork.workbench.model.measure;

import dev.footwork.lab.Probe;
import dev.footwork.lab.ProbeResult;
import dev.footwork.lab.trial.Pace;
import dev.footwork.replay.Side;
import dev.footwork.replay.Sides;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What one probe found for A and for B. */
public record ProbeReport(Probe probe, Sides<Map<Pace, ProbeResult>> results) {
    public ProbeResult get(Side side, Pace pace) {
        return Objects.requireNonNull(results.get(side).get(pace));
    }

    /** The pace to show. It is walking, unless walking misses and sprinting does better. */
    public Pace bestPace(Side side) {
        ProbeResult walk = get(side, Pace.WALK);
        return walk.isMissed() && get(side, Pace.SPRINT).margin() > walk.margin() ? Pace.SPRINT : Pace.WALK;
    }

    public ProbeResult best(Side side) {
        return get(side, bestPace(side));
    }

    /** A line such as "A: with a dash" for each side that needs a move at this pace. */
    public String aids(Pace pace) {
        return Stream.of(Side.values())
                .filter(side -> !get(side, pace).moves().isEmpty())
                .map(side -> side + ": " + get(side, pace).aid())
                .collect(Collectors.joining("\n"));
    }

    /** A caption such as "Probe 1: makes it, 180 ms". If sprinting does better, each pace has a line. */
    public String caption(Side side) {
        String walking = probe.name() + ": " + get(side, Pace.WALK).text();
        return bestPace(side) == Pace.WALK
                ? walking
                : walking + "\nSprinting: " + get(side, Pace.SPRINT).text();
    }
}
