package dev.footwork.cli;

import dev.footwork.files.text.BadInputException;
import dev.footwork.motor.settings.InvalidSettingException;
import dev.footwork.report.LevelSheet;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** Writes the level designers' sizes. */
@Command(
        name = "sheet",
        description = "Writes the sizes that levels are built to: a page, a table and an OBJ of blocks.",
        mixinStandardHelpOptions = true,
        versionProvider = Version.class)
final class SheetCommand implements Callable<Integer> {
    @Spec
    private CommandSpec spec;

    @Parameters(paramLabel = "PRESET", description = "A built-in name or a file.")
    private String presetName;

    @Option(
            names = "--out",
            required = true,
            paramLabel = "DIR",
            description = "The folder for sheet.html, sheet.csv and sheet.obj.")
    private Path folder = Path.of("");

    @Mixin
    private PressWindowOption window = new PressWindowOption();

    @Mixin
    private Overrides overrides = new Overrides();

    @Override
    public Integer call() throws BadInputException, InvalidSettingException {
        LevelSheet sheet = LevelSheet.of(overrides.load(presetName), window.get());
        PrintWriter err = spec.commandLine().getErr();
        sheet.write(folder).forEach(file -> err.println("Wrote " + file));
        Printing.warnings(presetName, sheet.sizes().warnings(), err);
        return 0;
    }
}
