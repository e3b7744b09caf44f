package dev.footwork.engines.runtime;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** The runtime for Godot 4. Its scripts find each other by relative paths, so it may stand anywhere in a project. */
public final class GodotAddon implements GameRuntime {
    private static final String CHARACTER = "footwork_character.gd";
    private static final String CLASS_NAME = "class_name FootworkCharacter\n";
    private static final List<String> RETIRED = List.of(
            "doubles.gd",
            "flight.gd",
            "jump_rules.gd",
            "legs.gd",
            "moves.gd",
            "spring.gd",
            "transitions.gd",
            "turn.gd",
            "walk.gd");

    @Override
    public Map<String, String> filesFor(Path folder) {
        Map<String, String> files = Sources.of("godot");
        files.put("settings.gd", SettingsCode.gdScript());
        if (isClassNameTaken(folder.toAbsolutePath().normalize())) {
            files.computeIfPresent(CHARACTER, (name, script) -> script.replace(CLASS_NAME, ""));
        }
        return files;
    }

    @Override
    public List<Path> leftOversIn(Path folder) {
        boolean isOldExport = Files.exists(folder.resolve(CHARACTER)) && Files.exists(folder.resolve("doubles.gd"));
        return RETIRED.stream()
                .flatMap(name -> Stream.of(name, name + ".uid"))
                .map(folder::resolve)
                .filter(file -> isOldExport && Files.isRegularFile(file))
                .toList();
    }

    /** A project may hold several exports, but Godot refuses a second script with the same class name. */
    private static boolean isClassNameTaken(Path folder) {
        Optional<Path> project = Stream.iterate(folder, Objects::nonNull, Path::getParent)
                .filter(above -> Files.exists(above.resolve("project.godot")))
                .findFirst();
        if (project.isEmpty()) {
            return false;
        }
        try (Stream<Path> files = Files.walk(project.get())) {
            for (Path script : files.filter(file -> file.endsWith(CHARACTER)).toList()) {
                if (!script.equals(folder.resolve(CHARACTER))
                        && Files.readString(script).startsWith(CLASS_NAME)) {
                    return true;
                }
            }
            return false;
        } catch (IOException | UncheckedIOException e) {
            return false; // Godot cannot read that part of the project either.
        }
    }
}
