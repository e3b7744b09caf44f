package dev.footwork.cli;

import dev.footwork.engines.Conversion;
import dev.footwork.engines.Export;
import dev.footwork.engines.Prefab;
import dev.footwork.engines.PrefabEdit;
import dev.footwork.engines.runtime.GodotDemo;
import dev.footwork.files.text.BadInputException;
import dev.footwork.files.text.TextFiles;
import dev.footwork.geometry.Progress;
import dev.footwork.motor.settings.ChoiceSetting;
import dev.footwork.motor.settings.Destination;
import dev.footwork.motor.settings.InvalidSettingException;
import dev.footwork.motor.settings.Preset;
import dev.footwork.motor.settings.Settings;
import dev.footwork.report.text.TextTable;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** Takes a preset into an engine. */
@Command(
        name = "export",
        description = "Writes a preset for an engine, and lists what is lost on the way.",
        mixinStandardHelpOptions = true,
        versionProvider = Version.class)
final class ExportCommand implements Callable<Integer> {
    /** What {@code --to} takes. */
    private enum Kind {
        UNITY,
        GODOT,
        UNREAL,
        PREFAB
    }

    @Spec
    private CommandSpec spec;

    @Parameters(paramLabel = "PRESET", description = "A built-in name or a file.")
    private String presetName;

    @Option(
            names = "--to",
            required = true,
            paramLabel = "TARGET",
            description = "unity, godot or unreal, into a folder; or prefab.")
    private String target = "";

    @Option(names = "--out", paramLabel = "PATH", description = "The folder, or the copy of the prefab.")
    private @Nullable Path out;

    @Option(names = "--into", paramLabel = "FILE", description = "The Unity prefab or scene whose values are changed.")
    private @Nullable String into;

    @Option(names = "--in-place", description = "Updates that file itself, and keeps a backup beside it.")
    private boolean inPlace;

    @Option(names = "--nearest", description = "Turns the prefab's values to make up for what it cannot express.")
    private boolean nearest;

    @Option(names = "--force", description = "Replaces files that exist.")
    private boolean force;

    @Option(
            names = "--level",
            paramLabel = "LEVEL",
            description = "For godot: a built-in name or a file, which is added as the playable scene demo.tscn.")
    private @Nullable String levelName;

    @Mixin
    private MeshOptions meshOptions = new MeshOptions();

    @Mixin
    private Overrides overrides = new Overrides();

    @Override
    public Integer call() throws BadInputException, InvalidSettingException {
        Kind kind = ChoiceSetting.parse("--to", Kind.class, target);
        checkLevelOptions(kind);
        Preset preset = overrides.load(presetName);
        if (kind == Kind.PREFAB) {
            if (into == null || inPlace == (out != null)) {
                throw new BadInputException(
                        "--to prefab needs --into FILE.prefab, and either --out for a copy or --in-place.");
            }
            toPrefab(preset.settings(), overrides.open(into));
        } else {
            if (out == null || into != null || inPlace || nearest) {
                throw new BadInputException("--to " + target
                        + " needs --out FOLDER. Only --to prefab takes --into, --in-place and --nearest.");
            }
            toFolder(export(preset, kind), out);
        }
        return 0;
    }

    private void checkLevelOptions(Kind kind) throws BadInputException {
        if (levelName != null && kind != Kind.GODOT) {
            throw new BadInputException(
                    "Only --to godot can make a scene of a level. Leave out --level for --to " + target + ".");
        }
        if (levelName == null
                && Stream.of("--scale", "--z-up").anyMatch(spec.commandLine().getParseResult()::hasMatchedOption)) {
            throw new BadInputException(
                    "--scale and --z-up are for a level's mesh. Add --level FILE, or leave them out.");
        }
    }

    private Export export(Preset preset, Kind kind) throws BadInputException {
        return levelName == null
                ? Export.of(preset, Destination.valueOf(kind.name()))
                : Export.toGodot(
                        preset,
                        meshOptions.load(levelName, spec.commandLine().getErr()).level());
    }

    private void toFolder(Export export, Path folder) throws BadInputException {
        refuseUnlessForced(export.clashes(folder));
        int written = export.write(folder);
        export.conversion().account().forEach(this::print);
        String next = levelName == null ? "Start at its README.txt." : "Run its " + GodotDemo.FILE + " in Godot.";
        spec.commandLine().getErr().println("Wrote " + written + " files to " + folder + ". " + next);
    }

    private void toPrefab(Settings settings, Prefab prefab) throws BadInputException {
        Conversion direct = prefab.convert(settings);
        Optional<Conversion> offer = direct.nearest(Progress.UNWATCHED);
        Conversion chosen = nearest ? offer.orElse(direct) : direct;
        PrefabEdit edit = prefab.edit(chosen);
        String news = write(edit, prefab.path());
        print(new Conversion.Section(edit.changes().isEmpty() ? "No field changes" : "Changed fields", edit.changes()));
        chosen.account().forEach(this::print);
        if (!nearest && offer.isPresent()) {
            print(new Conversion.Section(
                    "With --nearest, these fields would keep the apex, the air time and the run",
                    prefab.edit(offer.get()).changes()));
        }
        spec.commandLine().getErr().println(news);
    }

    private String write(PrefabEdit edit, Path original) throws BadInputException {
        if (out == null) {
            return edit.writeInPlace()
                    .map(backup -> "Updated " + original + ". The old one is " + backup)
                    .orElse(original + " is left as it is.");
        }
        refuseUnlessForced(TextFiles.wouldReplace(out, edit.bytes()) ? List.of(out) : List.of());
        TextFiles.write(out, edit.bytes());
        return "Wrote " + out;
    }

    private void refuseUnlessForced(List<Path> clashes) throws BadInputException {
        if (!force && !clashes.isEmpty()) {
            throw new BadInputException(clashes.stream().map(Path::toString).collect(Collectors.joining(", "))
                    + " would be replaced, so nothing was written. Add --force, or choose another --out.");
        }
    }

    private void print(Conversion.Section section) {
        PrintWriter text = spec.commandLine().getOut();
        text.println(section.title() + (section.lines().isEmpty() ? "." : ":"));
        section.lines().forEach(line -> text.println("  " + TextTable.oneLine(line)));
    }
}
