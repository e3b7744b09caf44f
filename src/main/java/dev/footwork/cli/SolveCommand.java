package dev.footwork.cli;

import dev.footwork.engines.Capability;
import dev.footwork.files.text.BadInputException;
import dev.footwork.files.text.Spelling;
import dev.footwork.geometry.Progress;
import dev.footwork.lab.Measurement;
import dev.footwork.lab.PressWindow;
import dev.footwork.lab.reach.Keeping;
import dev.footwork.lab.reach.PlaceText;
import dev.footwork.lab.solve.Solution;
import dev.footwork.lab.solve.Solver;
import dev.footwork.lab.solve.Target;
import dev.footwork.motor.settings.InvalidSettingException;
import dev.footwork.motor.settings.NumberSetting;
import dev.footwork.motor.settings.Preset;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** Finds the settings that give wanted metrics. */
@Command(
        name = "solve",
        description = "Changes a preset as little as it can to meet targets, and prints or writes it.",
        mixinStandardHelpOptions = true,
        versionProvider = Version.class)
final class SolveCommand implements Callable<Integer> {
    @Spec
    private CommandSpec spec;

    @Parameters(paramLabel = "PRESET", description = "A built-in name or a file.")
    private String presetName;

    @Option(
            names = "--want",
            paramLabel = "METRIC=VALUE",
            description = "A target, such as apex=1.5 or \"safeGap>=3\". May be repeated.")
    private List<String> wishes = new ArrayList<>();

    @Option(
            names = "--match",
            paramLabel = "OTHER",
            description = "Wants the clearance and the air time of another preset.")
    private @Nullable String other;

    @Option(
            names = "--vary",
            paramLabel = "KEY",
            description = "A setting that may change. May be repeated. Default: those that suit the targets,"
                    + " with the jump's other figures held.")
    private List<String> keys = new ArrayList<>();

    @Option(names = "--out", paramLabel = "FILE", description = "Writes the preset there, if it meets the targets.")
    private @Nullable Path file;

    @Option(names = "--nearest", description = "Writes the file even if it only comes nearest.")
    private boolean takesNearest;

    @Option(
            names = "--keep",
            paramLabel = "X,Y,Z",
            description = "A place of --level that must stay in reach. May be repeated.")
    private List<String> places = new ArrayList<>();

    @Option(names = "--level", paramLabel = "LEVEL", description = "The level of the places to keep.")
    private @Nullable String levelName;

    @Mixin
    private MeshOptions meshOptions = new MeshOptions();

    @Mixin
    private PressWindowOption window = new PressWindowOption();

    @Mixin
    private Overrides overrides = new Overrides();

    @Override
    public Integer call() throws BadInputException, InvalidSettingException {
        Preset preset = overrides.load(presetName);
        Solver solver = new Solver(preset.settings(), targets(), window.get());
        List<NumberSetting> levers = new ArrayList<>();
        for (String key : keys) {
            levers.add(Spelling.numberSetting(key));
        }
        PrintWriter err = spec.commandLine().getErr();
        Function<Solver, Solution> solving = asked -> levers.isEmpty()
                ? asked.solveKeepingTheJump(Capability.freeIn(preset), Progress.UNWATCHED)
                : asked.solveWith(levers, Progress.UNWATCHED);
        Keeping.Outcome outcome = places.isEmpty()
                ? new Keeping.Outcome(solving.apply(solver), List.of())
                : keeping(err).solve(solver, solving, new ProgressLines(err));
        Solution solution = outcome.solution();
        explain(outcome, err);
        if (file == null || outcome.isMet() || takesNearest) {
            Printing.deliver(preset.with(solution.settings()), file, spec.commandLine());
        } else {
            err.println("Nothing was written. Ask for less, name other settings with --vary, or add --nearest.");
        }
        return outcome.isMet() ? 0 : Main.NOT_MET;
    }

    private Keeping keeping(PrintWriter err) throws BadInputException {
        if (levelName == null) {
            throw new BadInputException("--keep names a place, but no level. Add --level.");
        }
        return new Keeping(meshOptions.load(levelName, err).level(), Points.parseAll("--keep", places));
    }

    private List<Target> targets() throws BadInputException, InvalidSettingException {
        List<Target> targets = new ArrayList<>();
        for (String wish : wishes) {
            targets.add(Target.parse(wish));
        }
        if (other != null) {
            targets.addAll(Solver.matching(overrides.find(other).settings()));
        }
        if (targets.isEmpty()) {
            throw new BadInputException("Nothing is wanted. Give a target, such as --want apex=1.5.");
        }
        return targets;
    }

    private static void explain(Keeping.Outcome outcome, PrintWriter err) {
        Solution solution = outcome.solution();
        err.println(outcome.isMet() ? "Solved." : "No settings were found that meet every target. These come nearest.");
        solution.readings().forEach(reading -> err.println("  " + reading.text()));
        outcome.lost().forEach(place -> err.println("  " + PlaceText.of(place) + ": no way was found"));
        if (solution.explainsMisses()) {
            solution.misses().forEach(err::println);
        }
        Printing.changes(solution.changes(), err);
        Printing.warnings(
                "the result",
                Measurement.of(solution.settings(), PressWindow.DEFAULT, List.of())
                        .warnings(),
                err);
    }
}
