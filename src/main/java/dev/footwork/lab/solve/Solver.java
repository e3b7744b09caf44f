package dev.footwork.lab.solve;

import dev.footwork.geometry.Progress;
import dev.footwork.lab.Metric;
import dev.footwork.lab.PressWindow;
import dev.footwork.lab.Trials;
import dev.footwork.motor.settings.NumberSetting;
import dev.footwork.motor.settings.Setting;
import dev.footwork.motor.settings.Settings;
import java.util.List;
import java.util.function.Predicate;

/**
 * Finds the settings that meet some targets with the least change. It turns the settings that a designer would turn
 * first, and takes more only if those are not enough. The same question always gets the same answer.
 */
public record Solver(Settings start, List<Target> targets, PressWindow window) {

    /** The targets that "Match A" sets: the clearance and the air time of another preset, if it has them. */
    public static List<Target> matching(Settings settings) {
        return Target.keeping(settings, List.of(Metric.CLEARANCE, Metric.AIR_TIME));
    }

    /** Chooses the settings to turn, from among those that are {@code free}, and holds nothing but the targets. */
    public Solution solve(Predicate<Setting<?>> free, Progress progress) {
        return solution(new LeverChoice(this, free).solve(progress).settings(), false);
    }

    /**
     * Solves as a designer means it. A wish for one figure of the jump holds the others, and stops at the limit of what
     * they allow.
     */
    public Solution solveKeepingTheJump(Predicate<Setting<?>> free, Progress progress) {
        List<Solution.Reading> missed =
                read(start).stream().filter(Solution.Reading::isMissed).toList();
        if (missed.isEmpty()) {
            return solution(start, false);
        }
        Reshaping reshaping = new Reshaping(this, free);
        if (missed.stream().noneMatch(reading -> reading.target().isOnTheJump()) || !reshaping.hasAJumpToKeep()) {
            return solve(free, progress);
        }
        if (missed.stream().allMatch(reading -> reading.target().isOnTheJump() && !Double.isNaN(reading.value()))) {
            return solveHolding(reshaping, missed.size() > 1, progress);
        }
        return reshaping
                .fit(targets, start, progress.part(0, 0.3))
                .map(settings -> solution(settings, true))
                .orElseGet(() -> solve(free, progress.part(0.3, 1)));
    }

    /** Turns these settings and no others, and holds nothing but the targets. */
    public Solution solveWith(List<NumberSetting> levers, Progress progress) {
        Fitting fitting = new Fitting(this, levers.stream().distinct().toList(), progress);
        return solution(fitting.thorough().settings(), false);
    }

    List<Solution.Reading> read(Settings settings) {
        Trials trials = new Trials(settings, window);
        return targets.stream()
                .map(target -> Solution.Reading.of(target, trials.read(target.gauge()), settings))
                .toList();
    }

    /** Several wishes at once describe a new jump, so its air time gives way before they are refused. */
    private Solution solveHolding(Reshaping reshaping, boolean severalWishes, Progress progress) {
        Solution nearest = solution(new Approach(this, reshaping, progress.part(0, 0.9)).nearest(), true);
        if (nearest.isMet() || !severalWishes) {
            return nearest;
        }
        return reshaping
                .withSoftAirTime()
                .fit(targets, nearest.settings(), progress.part(0.9, 1))
                .map(settings -> solution(settings, true))
                .orElse(nearest);
    }

    private Solution solution(Settings settings, boolean keepsTheJump) {
        return new Solution(start, settings, read(settings), keepsTheJump);
    }
}
