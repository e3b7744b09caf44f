package dev.footwork.lab.solve;

import dev.footwork.geometry.Progress;
import dev.footwork.lab.Metric;
import dev.footwork.lab.PressWindow;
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

    /** Chooses the settings to turn, from among those that are {@code free}. */
    public Solution solve(Predicate<Setting<?>> free, Progress progress) {
        return solution(new LeverChoice(this, free).solve(progress));
    }

    /** Turns these settings and no others. */
    public Solution solveWith(List<NumberSetting> levers, Progress progress) {
        return solution(new Fitting(this, levers.stream().distinct().toList(), progress).thorough());
    }

    private Solution solution(Fitting.Candidate candidate) {
        return new Solution(start, candidate.settings(), candidate.readings());
    }
}
