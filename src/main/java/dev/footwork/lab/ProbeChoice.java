package dev.footwork.lab;

import dev.footwork.lab.trial.Pace;
import dev.footwork.lab.trial.Tactics;
import dev.footwork.lab.trial.Technique;
import dev.footwork.motor.settings.groups.BodySettings;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/**
 * Chooses the moves with which a probe is answered: as few as make the jump safe. If no choice is safe, the answer is
 * the widest press window, or else the nearest miss.
 */
final class ProbeChoice {
    /** A move must widen the press window by this many seconds to be worth naming. */
    private static final double WORTHWHILE = 0.01;

    private final Trials trials;
    private final Route route;
    private final Pace pace;

    private ProbeChoice(Trials trials, Route route, Pace pace) {
        this.trials = trials;
        this.route = route;
        this.pace = pace;
    }

    static ProbeResult run(Trials trials, ProbeGauge probe) {
        return Route.of(probe.probe(), probe.level(), BodySettings.shape(trials.settings))
                .map(route -> new ProbeChoice(trials, route, probe.pace()).choose())
                .orElse(ProbeResult.NO_FOOTING);
    }

    private ProbeResult choose() {
        ProbeResult plain = search(Tactics.NONE);
        ProbeResult best = plain;
        Tactics chosen = Tactics.NONE;
        boolean endless = false;
        for (Tactics tactics : Tactics.inALevel(trials.settings)) {
            if (isSafe(best) || plain.verdict() == ProbeResult.Verdict.ENDLESS) {
                break;
            }
            ProbeResult result = search(tactics);
            endless |= result.verdict() == ProbeResult.Verdict.ENDLESS;
            if (isSafe(result) || result.margin() > best.margin() + (best.isMade() ? WORTHWHILE : 0)) {
                best = result;
                chosen = tactics;
            }
        }
        if (!best.isMade()) {
            // The moves that could not be searched might have made it.
            return endless ? ProbeResult.ENDLESS : best;
        }
        return chosen.moves().isEmpty() ? plain : simplify(chosen, best, plain);
    }

    /** Leaves out each move that the jump can do without, starting with the hardest. */
    private ProbeResult simplify(Tactics chosen, ProbeResult found, ProbeResult plain) {
        Tactics needed = chosen;
        ProbeResult best = found;
        for (int i = chosen.moves().size() - 1; i >= 0 && needed.moves().size() > 1; i--) {
            Tactics fewer = needed.without(chosen.moves().get(i));
            ProbeResult result = search(fewer);
            if (isSafe(result)
                    || (!isSafe(found) && result.isMade() && result.margin() > found.margin() - WORTHWHILE)) {
                needed = fewer;
                best = result;
            }
        }
        return best.aidedBy(needed.moves(), plain);
    }

    private boolean isSafe(ProbeResult result) {
        return result.margin() >= trials.window.seconds();
    }

    /** Tries a single jump and each way of using any air jumps, and returns the best result. */
    private ProbeResult search(Tactics tactics) {
        List<Leap> leaps = Stream.of(Technique.AirJumps.values())
                .map(use -> new Technique(pace, use, tactics))
                .filter(technique ->
                        technique.airJumps() == Technique.AirJumps.UNUSED || technique.airJumpsOf(trials.settings) > 0)
                .map(technique -> new Leap(trials, technique, trials.settings))
                .toList();
        if (trials.held().hasLiftedOff() && !leaps.stream().allMatch(Leap::isSearchable)) {
            return ProbeResult.ENDLESS;
        }
        return leaps.stream()
                .map(leap -> new ProbeSearch(trials, route, leap).search())
                .max(Comparator.comparingDouble(ProbeResult::margin))
                .orElseThrow();
    }
}
