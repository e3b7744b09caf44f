package dev.footwork.lab.solve;

import dev.footwork.geometry.Progress;
import dev.footwork.lab.Diagnosis;
import dev.footwork.lab.Warning;
import dev.footwork.lab.trial.JumpTrial;
import dev.footwork.motor.settings.Decimals;
import dev.footwork.motor.settings.NumberSetting;
import dev.footwork.motor.settings.Setting;
import dev.footwork.motor.settings.Settings;
import dev.footwork.motor.settings.groups.JumpSettings;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Chooses which settings a solve turns: the usual ones, more if those fall short, and any that mend a new warning. */
record LeverChoice(Solver problem, Predicate<Setting<?>> free) {
    /** More settings are turned for a miss only if they bring it down to this share. */
    private static final double WORTHWHILE = 0.9;

    /** A miss by less than this share is likely to lie between two steps, where one more setting is enough. */
    private static final double NEAR_MISS = 0.05;

    /** What the setting that a new warning blames is multiplied by, in turn. */
    private static final List<Double> MENDS = List.of(1.25, 0.8, 1.6, 0.6, 2.0, 0.5, 3.0, 0.33, 5.0, 0.2);

    private static final int MOST_MENDS = 3;

    Fitting.Candidate solve(Progress progress) {
        List<NumberSetting> first = levers(levers -> levers.first().stream());
        Fitting.Candidate best = new Fitting(problem, first, progress.part(0, 0.4)).thorough();
        if (!best.isMet()) {
            best = widen(best, first, progress.part(0.4, 0.9));
        }
        for (int i = 0; i < MOST_MENDS && best.isMet(); i++) {
            best = mend(best, progress.part(0.9, 0.9));
        }
        return best;
    }

    private Fitting.Candidate widen(Fitting.Candidate best, List<NumberSetting> first, Progress progress) {
        List<NumberSetting> further = levers(levers -> levers.further().stream()).stream()
                .filter(lever -> !first.contains(lever))
                .toList();
        Optional<Fitting.Candidate> withOneMore = further.stream()
                .filter(any -> best.miss() < NEAR_MISS)
                .map(lever -> new Fitting(problem, join(first, List.of(lever)), progress.part(0, 0)).quick())
                .filter(Fitting.Candidate::isMet)
                .min(Comparator.comparingDouble(Fitting.Candidate::cost));
        if (withOneMore.isPresent() || further.isEmpty()) {
            return withOneMore.orElse(best);
        }
        Fitting.Candidate wider = new Fitting(problem, join(first, further), progress).thorough();
        boolean better =
                best.isNearEnough() ? wider.isMet() : wider.isNearEnough() || wider.miss() < WORTHWHILE * best.miss();
        return better ? wider : best;
    }

    /** Turns a setting that a new warning blames, and solves again with those that were turned before. */
    private Fitting.Candidate mend(Fitting.Candidate met, Progress progress) {
        List<NumberSetting> blamed = newlyBlamed(met.settings());
        for (NumberSetting culprit : blamed) {
            List<NumberSetting> others = levers(levers -> levers.first().stream()).stream()
                    .filter(lever -> !lever.equals(culprit))
                    .toList();
            for (double factor : MENDS) {
                Settings turned = met.settings()
                        .with(
                                culprit,
                                LeverSpace.legal(
                                        culprit,
                                        Decimals.round(factor * met.settings().get(culprit), 2)));
                if (newlyBlamed(turned).contains(culprit)) {
                    continue;
                }
                Fitting.Candidate again =
                        new Fitting(new Solver(turned, problem.targets(), problem.window()), others, progress).quick();
                if (again.isMet() && newlyBlamed(again.settings()).size() < blamed.size()) {
                    return again;
                }
            }
        }
        return met;
    }

    /** The height is left out: that the real apex differs from it is no fault once the apex is what was asked for. */
    private List<NumberSetting> newlyBlamed(Settings settings) {
        List<Setting<?>> before = blamed(problem.start());
        return blamed(settings).stream()
                .filter(setting ->
                        !before.contains(setting) && free.test(setting) && !setting.equals(JumpSettings.HEIGHT))
                .filter(NumberSetting.class::isInstance)
                .map(NumberSetting.class::cast)
                .distinct()
                .toList();
    }

    private static List<Setting<?>> blamed(Settings settings) {
        return Diagnosis.of(settings, JumpTrial.held(settings)).stream()
                .<Setting<?>>map(Warning::setting)
                .toList();
    }

    private List<NumberSetting> levers(Function<Levers, Stream<NumberSetting>> tier) {
        return problem.targets().stream()
                .map(target -> Levers.of(target.gauge()))
                .flatMap(tier)
                .distinct()
                .filter(lever -> Levers.isLive(lever, problem.start()) && free.test(lever))
                .toList();
    }

    private static List<NumberSetting> join(List<NumberSetting> some, List<NumberSetting> more) {
        return Stream.concat(some.stream(), more.stream()).toList();
    }
}
