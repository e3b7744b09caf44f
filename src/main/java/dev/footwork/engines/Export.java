package dev.footwork.engines;

import dev.footwork.engines.runtime.GameRuntime;
import dev.footwork.engines.runtime.GodotAddon;
import dev.footwork.engines.runtime.GodotDemo;
import dev.footwork.engines.runtime.UnityPackage;
import dev.footwork.files.PresetFile;
import dev.footwork.files.text.BadInputException;
import dev.footwork.files.text.TextFiles;
import dev.footwork.level.Level;
import dev.footwork.motor.settings.Destination;
import dev.footwork.motor.settings.Preset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Files for an engine's folder. Their names are fixed, and a preset's name stands only in a JSON string. */
public final class Export {
    /** The file that a runtime reads its settings from. */
    public static final String PRESET = "preset.json";

    private final Conversion conversion;
    private final Optional<GameRuntime> runtime;
    /** The text of each file that is made for this export alone, by its name. */
    private final Map<String, String> own;

    private Export(Conversion conversion, Optional<GameRuntime> runtime, Map<String, String> own) {
        this.conversion = conversion;
        this.runtime = runtime;
        this.own = own;
    }

    /** For a destination that is no prefab. */
    public static Export of(Preset preset, Destination destination) throws BadInputException {
        if (destination == Destination.UNREAL) {
            Conversion conversion = UnrealValues.convert(preset.settings());
            return new Export(
                    conversion,
                    Optional.empty(),
                    Map.of(
                            "README.txt", UnrealValues.readme(preset.settings()),
                            "CharacterMovement.json", UnrealValues.json(preset.name(), conversion)));
        }
        return new Export(
                Conversion.direct(preset.settings(), Capability.of(destination)),
                Optional.of(destination == Destination.UNITY ? new UnityPackage() : new GodotAddon()),
                Map.of(
                        PRESET,
                        PresetFile.toJson(
                                preset.aimedAt(Optional.of(destination)).withSchema(Optional.empty()))));
    }

    /** The Godot addon, with a playable scene of a level. */
    public static Export toGodot(Preset preset, Level level) throws BadInputException {
        Export addon = of(preset, Destination.GODOT);
        Map<String, String> own = new TreeMap<>(addon.own);
        own.put(GodotDemo.FILE, GodotDemo.of(level));
        return new Export(addon.conversion, addon.runtime, own);
    }

    public Conversion conversion() {
        return conversion;
    }

    /** The files of the folder that writing would change or remove. */
    public List<Path> clashes(Path folder) {
        Stream<Path> changed = filesFor(folder).entrySet().stream()
                .filter(file ->
                        TextFiles.wouldReplace(file.getKey(), file.getValue().getBytes(StandardCharsets.UTF_8)))
                .map(Map.Entry::getKey);
        return Stream.concat(changed, leftOversIn(folder).stream()).toList();
    }

    /** Returns how many files it wrote. It replaces or removes whatever {@link #clashes}, so ask first. */
    public int write(Path folder) throws BadInputException {
        List<Path> leftOvers = leftOversIn(folder);
        Map<Path, String> files = filesFor(folder);
        TextFiles.makeFolder(folder);
        for (Map.Entry<Path, String> file : files.entrySet()) {
            TextFiles.makeFolder(file.getKey().toAbsolutePath().resolveSibling(""));
            TextFiles.write(file.getKey(), file.getValue());
        }
        for (Path file : leftOvers) {
            TextFiles.delete(file);
        }
        return files.size();
    }

    private Map<Path, String> filesFor(Path folder) {
        Map<Path, String> files = new TreeMap<>();
        runtime.ifPresent(
                scripts -> scripts.filesFor(folder).forEach((name, text) -> files.put(folder.resolve(name), text)));
        own.forEach((name, text) -> files.put(folder.resolve(name), text));
        return files;
    }

    private List<Path> leftOversIn(Path folder) {
        return runtime.map(scripts -> scripts.leftOversIn(folder)).orElse(List.of());
    }
}
