package dev.footwork.cli;

import dev.footwork.checks.CheckReader;
import dev.footwork.checks.Checklist;
import dev.footwork.files.text.BadInputException;
import dev.footwork.motor.settings.Preset;
import dev.footwork.report.text.TextTable;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** Runs a file of checks. */
@Command(
        name = "check",
        description = "Runs a file of checks, and exits with 1 if any of them breaks.",
        mixinStandardHelpOptions = true,
        versionProvider = Version.class)
final class CheckCommand implements Callable<Integer> {
    @Spec
    private CommandSpec spec;

    @Parameters(paramLabel = "FILE", description = "The checks.")
    private Path file;

    @Option(names = "--preset", paramLabel = "PRESET", description = "Checks this preset in place of the file's own.")
    private @Nullable String presetName;

    @Mixin
    private Overrides overrides = new Overrides();

    @Override
    public Integer call() throws BadInputException {
        Checklist list = CheckReader.read(file);
        Preset preset = overrides.load(presetName == null ? list.preset() : presetName);
        List<Checklist.Result> results =
                list.run(preset.settings(), new ProgressLines(spec.commandLine().getErr()));
        PrintWriter out = spec.commandLine().getOut();
        results.forEach(
                result -> out.println((result.holds() ? "ok     " : "BROKEN ") + TextTable.oneLine(result.text())));
        out.println(Checklist.summary(results));
        return results.stream().allMatch(Checklist.Result::holds) ? 0 : Main.NOT_MET;
    }
}
