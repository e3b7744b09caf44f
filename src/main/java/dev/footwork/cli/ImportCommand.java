package dev.footwork.cli;

import dev.footwork.files.text.BadInputException;
import dev.footwork.motor.settings.Preset;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** Turns an engine's file into a preset. */
@Command(
        name = "import",
        description =
                "Reads a Starter Assets controller from a Unity prefab or scene, and prints or writes it as a preset.",
        mixinStandardHelpOptions = true,
        versionProvider = Version.class)
final class ImportCommand implements Callable<Integer> {
    @Spec
    private CommandSpec spec;

    @Parameters(
            paramLabel = "FILE",
            description = "A .prefab or .unity file. FILE#NAME chooses one of several characters.")
    private String address;

    @Option(names = "--out", paramLabel = "FILE", description = "Writes the preset there.")
    private @Nullable Path file;

    @Mixin
    private Overrides overrides = new Overrides();

    @Override
    public Integer call() throws BadInputException {
        Preset preset = overrides.apply(overrides.open(address).preset());
        Printing.deliver(preset, file, spec.commandLine());
        return 0;
    }
}
