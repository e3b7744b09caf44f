package dev.footwork.files;

import dev.footwork.files.mesh.MeshImport;
import dev.footwork.files.text.BadInputException;
import dev.footwork.files.text.TextFiles;
import dev.footwork.level.builtin.BuiltInLevel;
import dev.footwork.motor.settings.Preset;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** Finds a preset, a take or a level by its built-in name or its path. A name wins, but for {@link #take}. */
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
            "mobius-walker",
            "acrobat",
            "quake",
            "unreal-template",
            "godot-template",
            "kenney-platformer");
    public static final List<String> TAKES = List.of(
            "jump-demo",
            "standing-jump",
            "tap-and-hold",
            "running-jump",
            "start-and-stop",
            "turn-around",
            "stairs",
            "drop",
            "moves",
            "mobius-lap");
    public static final List<String> LEVELS = Arrays.stream(BuiltInLevel.values())
            .map(level -> level.name().toLowerCase(Locale.ROOT))
            .toList();

    private static final int FIRST_PRESETS = 12;

    private Library() {}

    /** A file wins over any built-in preset but the first twelve, so that a new built-in name never hides one. */
    public static Preset preset(String nameOrPath) throws BadInputException {
        int index = PRESETS.indexOf(nameOrPath.toLowerCase(Locale.ROOT));
        boolean builtIn = index >= 0 && (index < FIRST_PRESETS || !new File(nameOrPath).isFile());
        return builtIn ? builtInPreset(PRESETS.get(index)) : PresetFile.read(existing(nameOrPath, "preset", PRESETS));
    }

    /** A file wins over any built-in take but the first two, so that a new built-in name never hides one. */
    public static NamedTake take(String nameOrPath) throws BadInputException {
        int index = TAKES.indexOf(nameOrPath.toLowerCase(Locale.ROOT));
        boolean builtIn = index >= 0 && (index < 2 || !new File(nameOrPath).isFile());
        return builtIn ? namedTake(TAKES.get(index)) : TakeFile.read(existing(nameOrPath, "take", TAKES));
    }

    static Optional<LevelSource> builtInLevel(String name) {
        return Stream.of(BuiltInLevel.values())
                .filter(level -> level.name().equalsIgnoreCase(name))
                .findFirst()
                .map(LevelSource.BuiltIn::new);
    }

    /** The options are for a mesh's file, and are refused for any other level. */
    public static LevelSource level(String nameOrPath, MeshImport options) throws BadInputException {
        Optional<LevelSource> builtIn = builtInLevel(nameOrPath);
        LevelSource source = builtIn.isPresent()
                ? builtIn.get()
                : new LevelSource.FromFile(existing(nameOrPath, "level", LEVELS), MeshImport.AS_IT_IS);
        return source.importedAs(options);
    }

    /** One of {@link #PRESETS}. */
    public static Preset builtInPreset(String name) {
        try {
            return PresetFile.parse(name, TextFiles.resource(Library.class, "presets/" + name + ".json"), name);
        } catch (BadInputException e) {
            throw new IllegalStateException("A built-in preset is damaged", e);
        }
    }

    /** One of {@link #TAKES}. */
    public static NamedTake namedTake(String name) {
        try {
            return TakeFile.parse(name, TextFiles.resource(Library.class, "takes/" + name + ".json"));
        } catch (BadInputException e) {
            throw new IllegalStateException("A built-in take is damaged", e);
        }
    }

    public static Path path(String text) throws BadInputException {
        try {
            return Path.of(text);
        } catch (InvalidPathException e) {
            throw new BadInputException(
                    "\"" + text + "\" cannot be a path on this system. Rename the file, or use a UTF-8 locale.", e);
        }
    }

    private static Path existing(String path, String kind, List<String> builtIn) throws BadInputException {
        Path file = path(path);
        if (Files.notExists(file) || path.isEmpty()) {
            throw new BadInputException(
                    "\"%s\" is neither a file nor a built-in %s. Check the path, or choose one of: %s."
                            .formatted(path, kind, String.join(", ", builtIn)));
        }
        return file;
    }
}
