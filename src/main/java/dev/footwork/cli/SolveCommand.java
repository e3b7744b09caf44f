package dev.footwork.cli;

import dev.footwork.engines.Capability;
import dev.footwork.files.PresetFile;
import dev.footwork.files.text.BadInputException;
import dev.footwork.files.text.Spelling;
import dev.footwork.geometry.Progress;
import dev.footwork.lab.Measurement;
import dev.footwork.lab.PressWindow;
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
        Solution solution = levers.isEmpty()
                ? solver.solveKeepingTheJump(Capability.freeIn(preset), Progress.UNWATCHED)
                : solver.solveWith(levers, Progress.UNWATCHED);
        PrintWriter err = spec.commandLine().getErr();
        explain(solution, err);
        if (file == null) {
            spec.commandLine().getOut().print(PresetFile.toJson(preset.with(solution.settings())));
        } else if (solution.isMet() || takesNearest) {
            PresetFile.write(file, preset.with(solution.settings()));
            err.println("Wrote " + file);
        } else {
            err.println("Nothing was written. Ask for less, name other settings with --vary, or add --nearest.");
        }
        return solution.isMet() ? 0 : Main.NOT_MET;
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

    private static void explain(Solution solution, PrintWriter err) {
        err.println(
                solution.isMet() ? "Solved." : "No settings were found that meet every target. These come nearest.");
        solution.readings().forEach(reading -> err.println("  " + reading.text()));
        if (solution.explainsMisses()) {
            solution.misses().forEach(err::println);
        }
        err.println(solution.changes().isEmpty() ? "No setting changes." : "Changes:");
        solution.changes().forEach(change -> err.println("  " + change));
        Printing.warnings(
                "the result",
                Measurement.of(solution.settings(), PressWindow.DEFAULT, List.of())
                        .warnings(),
                err);
    }
}
