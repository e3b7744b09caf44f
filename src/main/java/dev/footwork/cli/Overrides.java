package dev.footwork.cli;

import dev.footwork.files.BadInputException;
import dev.footwork.files.Library;
import dev.footwork.files.PresetFile;
import dev.footwork.motor.settings.Preset;
import dev.footwork.motor.settings.Settings;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Option;

/** The {@code --set} option of every command that takes a preset. */
final class Overrides {
    @Option(
            names = "--set",
            paramLabel = "KEY=VALUE",
            description = "Overrides a setting in every preset, such as jump.height=1.5. May be repeated.")
    private List<String> assignments = new ArrayList<>();

    /** Finds a preset by name or path, and applies the overrides. */
    Preset load(String nameOrPath) throws BadInputException {
        Preset preset = Library.preset(nameOrPath);
        Settings settings = preset.settings();
        for (String assignment : assignments) {
            settings = PresetFile.override(settings, assignment);
        }
        return preset.with(settings);
    }
}
