package dev.footwork.engines;

import dev.footwork.files.PresetFile;
import dev.footwork.files.text.BadInputException;
import dev.footwork.files.text.TextFiles;
import dev.footwork.motor.settings.ChoiceSetting;
import dev.footwork.motor.settings.Destination;
import dev.footwork.motor.settings.Preset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Files for an engine's folder. Their names are fixed, and a preset's name stands only in a JSON string.
 *
 * @param files the text of each, by its name
 */
public record Export(Conversion conversion, Map<String, String> files) {
    private static final List<String> UNITY = List.of(
            "README.txt",
            "FootworkCharacter.cs",
            "Motor.cs",
            "Preset.cs",
            "State.cs",
            "Vec2.cs",
            "Walk.cs",
            "Turn.cs",
            "JumpRules.cs",
            "Flight.cs",
            "Legs.cs",
            "Spring.cs",
            "Transitions.cs",
            "Moves.cs");

    private static final List<String> GODOT = List.of(
            "README.txt",
            "footwork_character.gd",
            "motor.gd",
            "preset.gd",
            "state.gd",
            "controls.gd",
            "doubles.gd",
            "walk.gd",
            "turn.gd",
            "jump_rules.gd",
            "flight.gd",
            "legs.gd",
            "spring.gd",
            "transitions.gd",
            "moves.gd");

    /** For a destination that is no prefab. */
    public static Export of(Preset preset, Destination destination) throws BadInputException {
        Map<String, String> files = new LinkedHashMap<>();
        if (destination == Destination.UNREAL) {
            Conversion conversion = UnrealValues.convert(preset.settings());
            files.put("README.txt", TextFiles.resource(Export.class, "runtimes/unreal/README.txt"));
            files.put("CharacterMovement.json", UnrealValues.json(preset.name(), conversion.to()));
            return new Export(conversion, files);
        }
        for (String name : destination == Destination.UNITY ? UNITY : GODOT) {
            files.put(
                    name,
                    TextFiles.resource(Export.class, "runtimes/" + ChoiceSetting.spell(destination) + "/" + name));
        }
        files.put("preset.json", PresetFile.toJson(preset.aimedAt(Optional.of(destination))));
        return new Export(Conversion.direct(preset.settings(), Capability.of(destination)), files);
    }

    /** The files of the folder that writing would change. */
    public List<Path> clashes(Path folder) {
        return files.entrySet().stream()
                .filter(file -> TextFiles.wouldReplace(
                        folder.resolve(file.getKey()), file.getValue().getBytes(StandardCharsets.UTF_8)))
                .map(file -> folder.resolve(file.getKey()))
                .toList();
    }

    /** It replaces whatever {@link #clashes}, so ask first. */
    public void write(Path folder) throws BadInputException {
        TextFiles.makeFolder(folder);
        for (Map.Entry<String, String> file : files.entrySet()) {
            TextFiles.write(folder.resolve(file.getKey()), file.getValue());
        }
    }
}
