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
        Map<LevelSource, Level> levels = new HashMap<>();
        List<Result> results = new ArrayList<>();
        for (Check check : checks) {
            Level place = load(levelOf(check), levels);
            for (double rate : rates) {
                progress.reach((double) results.size() / (checks.size() * rates.size()));
                results.add(new Result(
                        check, rate, check.judge(settings.with(TimingSettings.TICK_RATE, rate), place, window)));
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

    private static Level load(LevelSource source, Map<LevelSource, Level> loaded) throws BadInputException {
        Level level = loaded.get(source);
        if (level == null) {
            level = source.load(Progress.UNWATCHED).level();
            loaded.put(source, level);
        }
        return level;
    }
}
