package dev.footwork.files;

import dev.footwork.level.BuiltInLevel;
import dev.footwork.motor.settings.Preset;
import dev.footwork.replay.Take;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Objects;

/** Finds a preset, a take or a level by its built-in name or its path. A built-in name wins; ./NAME is the file. */
public final class Library {
    public static final List<String> PRESETS = List.of(
            "impulse",
            "crouch",
            "impulse-soft",
            "crouch-quick",
            "platformer",
            "soldier",
            "moon-walk",
            "human",
            "classic-fps",
            "third-person",
            "rigidbody",
            "mobius-walker");
    public static final List<String> TAKES = List.of("jump-demo", "standing-jump");
    public static final List<String> LEVELS = Arrays.stream(BuiltInLevel.values())
            .map(level -> level.name().toLowerCase(Locale.ROOT))
            .toList();

    private Library() {}

    public static Preset preset(String nameOrPath) throws BadInputException {
        String name = nameOrPath.toLowerCase(Locale.ROOT);
        return PRESETS.contains(name) ? builtInPreset(name) : PresetFile.read(existing(nameOrPath, "preset", PRESETS));
    }

    public static Take take(String nameOrPath) throws BadInputException {
        String name = nameOrPath.toLowerCase(Locale.ROOT);
        return TAKES.contains(name) ? builtInTake(name) : TakeFile.read(existing(nameOrPath, "take", TAKES));
    }

    /** The options are for a mesh's file, and are refused for any other level. */
    public static LevelSource level(String nameOrPath, MeshImport options) throws BadInputException {
        LevelSource source = LEVELS.contains(nameOrPath.toLowerCase(Locale.ROOT))
                ? new LevelSource.BuiltIn(BuiltInLevel.valueOf(nameOrPath.toUpperCase(Locale.ROOT)))
                : new LevelSource.FromFile(existing(nameOrPath, "level", LEVELS), options);
        if (!options.equals(MeshImport.AS_IT_IS) && !source.isMesh()) {
            throw new BadInputException("A scale and Z-up are for .obj, .gltf and .glb files, and \"" + nameOrPath
                    + "\" is none. Leave them out; in a JSON level, each mesh has its own.");
        }
        return source;
    }

    /** One of {@link #PRESETS}. */
    public static Preset builtInPreset(String name) {
        try {
            return PresetFile.parse(name, resource("presets/" + name + ".json"), name);
        } catch (BadInputException e) {
            throw new IllegalStateException("A built-in preset is damaged", e);
        }
    }

    /** One of {@link #TAKES}. */
    public static Take builtInTake(String name) {
        try {
            return TakeFile.parse(name, resource("takes/" + name + ".json"));
        } catch (BadInputException e) {
            throw new IllegalStateException("A built-in take is damaged", e);
        }
    }

    private static String resource(String path) {
        try (InputStream stream = Objects.requireNonNull(Library.class.getResourceAsStream(path), path)) {
            return TextFiles.decode(stream.readAllBytes());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static Path existing(String path, String kind, List<String> builtIn) throws BadInputException {
        try {
            Path file = Path.of(path);
            if (Files.notExists(file) || path.isEmpty()) {
                throw new BadInputException(
                        "\"%s\" is neither a file nor a built-in %s. Check the path, or choose one of: %s."
                                .formatted(path, kind, String.join(", ", builtIn)));
            }
            return file;
        } catch (InvalidPathException e) {
            throw new BadInputException(
                    "\"" + path + "\" cannot be a path on this system. Rename the file, or use a UTF-8 locale.", e);
        }
    }
}
