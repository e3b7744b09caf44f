package dev.footwork.cli;

import dev.footwork.engines.Prefab;
import dev.footwork.files.Library;
import dev.footwork.files.PresetFile;
import dev.footwork.files.text.BadInputException;
import dev.footwork.motor.settings.Preset;
import dev.footwork.motor.settings.Settings;
import dev.footwork.report.text.TextTable;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** The {@code --set} option of every command that takes a preset. */
final class Overrides {
    @Option(
            names = "--set",
            paramLabel = "KEY=VALUE",
            description = "Overrides a setting in every preset, such as jump.height=1.5. May be repeated.")
    private List<String> assignments = new ArrayList<>();

    @Spec(Spec.Target.MIXEE)
    private CommandSpec spec;

    /** Finds a preset by name or path, and applies the overrides. */
    Preset load(String nameOrPath) throws BadInputException {
        return apply(find(nameOrPath));
    }

    /** A Unity prefab will do too. */
    Preset find(String nameOrPath) throws BadInputException {
        return Prefab.isAddress(nameOrPath) ? open(nameOrPath).preset() : Library.preset(nameOrPath);
    }

    /** With a word on whatever had to be assumed. */
    Prefab open(String address) throws BadInputException {
        Prefab prefab = Prefab.open(address);
        prefab.notes().forEach(note -> spec.commandLine().getErr().println("footwork: " + TextTable.oneLine(note)));
        return prefab;
    }

    Preset apply(Preset preset) throws BadInputException {
        Settings settings = preset.settings();
        for (String assignment : assignments) {
            settings = PresetFile.override(settings, assignment);
        }
        return preset.with(settings);
    }
}
