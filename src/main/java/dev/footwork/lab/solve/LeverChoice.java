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

/**
 * Chooses which settings a solve changes. It starts with the usual ones, adds more if those are not enough, and then
 * adjusts any setting that has gained a warning.
 */
record LeverChoice(Solver problem, Predicate<Setting<?>> free) {
    /** If the targets are missed anyway, more settings are used only when they cut the miss to this fraction. */
    private static final double WORTHWHILE = 0.9;

    /**
     * A miss below this fraction probably means that the target lies between two steps of an engine-style metric.
     * Changing one more setting is then usually enough.
     */
    private static final double NEAR_MISS = 0.05;

    /** The factors that are tried, in order, on a setting that has gained a warning. */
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
                .map(lever -> new Fitting(problem, Levers.join(first, List.of(lever)), progress.part(0, 0)).quick())
                .filter(Fitting.Candidate::isMet)
                .min(Comparator.comparingDouble(Fitting.Candidate::cost));
        if (withOneMore.isPresent() || further.isEmpty()) {
            return withOneMore.orElse(best);
        }
        Fitting.Candidate wider = new Fitting(problem, Levers.join(first, further), progress).thorough();
        boolean better =
                best.isNearEnough() ? wider.isMet() : wider.isNearEnough() || wider.miss() < WORTHWHILE * best.miss();
        return better ? wider : best;
    }

    /** Adjusts a setting that has gained a warning, and then solves again with the other usual settings. */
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

    /**
     * Lists the settings that have gained a warning. The jump height is left out: once the real apex is the one that
     * was asked for, it does not matter that the setting differs from it.
     */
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
}
