package dev.footwork.checks;

import dev.footwork.files.LevelSource;
import dev.footwork.files.text.BadInputException;
import dev.footwork.geometry.Progress;
import dev.footwork.lab.PressWindow;
import dev.footwork.level.Level;
import dev.footwork.motor.settings.Decimals;
import dev.footwork.motor.settings.Settings;
import dev.footwork.motor.settings.groups.TimingSettings;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * A list of checks, with the preset and the level that they run on.
 *
 * @param preset a built-in name or a path
 * @param tickRates the rates in hertz; if there are none, the checks run at the preset's own rate
 * @param window the press window, for the metrics that depend on one
 */
public record Checklist(
        String preset, LevelSource level, List<Double> tickRates, PressWindow window, List<Check> checks) {
    /** One check at one tick rate. */
    public record Result(Check check, double tickRate, Check.Finding finding) {
        public boolean holds() {
            return finding.holds();
        }

        public String text() {
            return "%s, at %s Hz: %s.".formatted(check.name(), Decimals.shortest(tickRate), finding.text());
        }
    }

    /** Every check at every rate, in the order of the list. */
    public List<Result> run(Settings settings, Progress progress) throws BadInputException {
        List<Double> rates = tickRates.isEmpty() ? List.of(settings.get(TimingSettings.TICK_RATE)) : tickRates;
        Map<LevelSource, List<Subject>> subjects = new HashMap<>();
        List<Result> results = new ArrayList<>();
        for (Check check : checks) {
            LevelSource source = levelOf(check);
            if (!subjects.containsKey(source)) {
                subjects.put(source, subjectsIn(source, settings, rates));
            }
            for (Subject subject : subjects.get(source)) {
                progress.reach((double) results.size() / (checks.size() * rates.size()));
                results.add(new Result(check, subject.settings.get(TimingSettings.TICK_RATE), check.judge(subject)));
            }
        }
        return results;
    }

    /** As in "2 of 12 checks broke.". */
    public static String summary(List<Result> results) {
        long broken = results.stream().filter(result -> !result.holds()).count();
        if (results.size() == 1) {
            return broken == 0 ? "The check holds." : "The check broke.";
        }
        return broken == 0
                ? "All " + results.size() + " checks hold."
                : broken + " of " + results.size() + " checks broke.";
    }

    /** A take that names a level is played there, because its input would make no sense in another. */
    private LevelSource levelOf(Check check) {
        return check instanceof Check.EndsIn endsIn ? endsIn.take().level().orElse(level) : level;
    }

    private List<Subject> subjectsIn(LevelSource source, Settings settings, List<Double> rates)
            throws BadInputException {
        Level loaded = source.load(Progress.UNWATCHED).level();
        return rates.stream()
                .map(rate -> new Subject(settings.with(TimingSettings.TICK_RATE, rate), loaded, window, checks))
                .toList();
    }
}
