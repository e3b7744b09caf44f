package dev.footwork.lab;

import java.util.stream.Stream;
import java.util.function.Function;
import java.util.List;
import dev.footwork.geometry.Progress;
import dev.footwork.motor.settings.Setting;
import dev.footwork.motor.settings.NumberSetting;
import dev.footwork.motor.settings.Settings;
import java.util.function.Predicate;
/**
 * Finds the settings that meet some targets with the least change. It turns the settings that a designer would turn
 * first, and takes more only if those are not enough. The same question always gets the same answer.
 */
public record Solver(Settings start, List<Target> targets, PressWindow window) {
    /** More settings are turned for a miss only if they bring it down to this share. */
    private static final double WORTHWHILE = 0.9;

    /** What "Match A" asks for: another preset's clearance and air time, where it has them. */
    public static List<Target> matching(Settings settings) {
List<Metric> metrics = List.of(Metric.CLEARANCE, Metric.AIR_TIME);
Measurement other = Measurement.of(settings, PressWindow.DEFAULT, metrics);
return metrics.stream()
                .flatMap(metric -> other.get(metric).stream().mapToObj(value -> new Target(metric, Target.Relation.EQUALS, value)))
                .toList();
    }

    /** Chooses the settings to turn, from among those that are {@code free}. */
    public Solution solve(Predicate<Setting<?>> free, Progress progress) {
        List<NumberSetting> first = levers(levers -> levers.first().stream(), free);
        List<NumberSetting> all = levers(levers -> Stream.concat(levers.first().stream(), levers.further().stream()), free);
        Fitting.Candidate best = new Fitting(this, first, done -> progress.reach(done / 2)).run();
        if (!best.isMet() && all.size() > first.size()) {
            Fitting.Candidate wider = new Fitting(this, all, done -> progress.reach((1 + done) / 2)).run();
            boolean enough = solution(best).isMet() && !wider.isMet();
            best = !enough && (solution(wider).isMet() || wider.miss() < WORTHWHILE * best.miss()) ? wider : best;
        }
        return solution(best);
    }

    /** Turns these settings and no others. */
    public Solution solveWith(List<NumberSetting> levers, Progress progress) {
        return solution(new Fitting(this, levers.stream().distinct().toList(), progress).run());
    }

    private List<NumberSetting> levers(Function<Levers, Stream<NumberSetting>> tier, Predicate<Setting<?>> free) {
        return targets.stream()
                .map(target -> Levers.of(target.gauge()))
                .flatMap(tier)
                .distinct()
                .filter(lever -> Levers.isLive(lever, start) && free.test(lever))
                .toList();
    }

    private Solution solution(Fitting.Candidate candidate) {
        return new Solution(start, candidate.settings(), candidate.readings());
    }
}
