package dev.footwork.lab.reach;

import dev.footwork.lab.Probe;
import dev.footwork.lab.ProbeGauge;
import dev.footwork.lab.Trials;
import dev.footwork.lab.solve.Target;
import dev.footwork.lab.trial.Pace;
import dev.footwork.level.Spawn;
import dev.footwork.replay.Take;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3dc;

/**
 * The proof that a place can be reached.
 *
 * @param take gets there from the level's spawn
 * @param end where the feet then stand
 * @param jumps those that it makes from fixed ground to fixed ground, in order
 */
public record Route(Take take, Vector3dc end, List<Jump> jumps) {
    /** One jump of a route. */
    public record Jump(Spawn from, Spawn to, Pace pace) {}

    public Route {
        jumps = List.copyOf(jumps);
    }

    /**
     * Targets with which a solve keeps each jump of the route possible. They are probes, since a whole search is far
     * too slow to be repeated for every guess. A jump that its probe cannot make is left out.
     */
    public List<Target> targets(String name, Reach.Question asked) {
        Trials trials = new Trials(asked.settings(), asked.window());
        List<Target> targets = new ArrayList<>();
        for (Jump jump : jumps) {
            Probe probe = new Probe(name + ", jump " + (targets.size() + 1), jump.from, jump.to);
            ProbeGauge gauge = new ProbeGauge(probe, asked.level(), jump.pace);
            double margin = trials.read(gauge);
            if (margin > 0) {
                targets.add(new Target(
                        gauge, Target.Relation.AT_LEAST, asked.window().toKeepOf(margin)));
            }
        }
        return targets;
    }
}
