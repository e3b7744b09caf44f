package dev.footwork.cli;

import dev.footwork.files.PresetSchema;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

/** Prints the presets' schema. */
@Command(
        name = "schema",
        description = "Prints a JSON Schema of presets, which gives editors completion.",
        mixinStandardHelpOptions = true,
        versionProvider = Version.class)
final class SchemaCommand implements Runnable {
    @Spec
    private CommandSpec spec;

    @Override
    public void run() {
        spec.commandLine().getOut().print(PresetSchema.json());
    }
}
