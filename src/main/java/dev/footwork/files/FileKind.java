package dev.footwork.files;

import dev.footwork.files.mesh.MeshFile;
import dev.footwork.files.text.BadInputException;
import dev.footwork.files.text.Json;
import dev.footwork.files.text.JsonReader;
import dev.footwork.files.text.TextFiles;
import dev.footwork.motor.settings.ChoiceSetting;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Stream;

/** The kinds of JSON file. They all end in .json, so a key that only one kind has tells them apart. */
public enum FileKind {
    LEVEL("solids"),
    TAKE("keys"),
    WORKSPACE("presets"),
    CHECKLIST("checks"),
    /** Any file that is none of the others. */
    PRESET("");

    private final String ownKey;

    FileKind(String ownKey) {
        this.ownKey = ownKey;
    }

    /** Of a file on disk. A mesh is a level. */
    public static FileKind of(Path file) throws BadInputException {
        return TextFiles.hasEnding(file, ".json") ? of(JsonReader.read(file, Integer.MAX_VALUE)) : LEVEL;
    }

    private static FileKind of(Json.Fields root) {
        return Stream.of(values())
                .filter(kind -> root.find(kind.ownKey).isPresent())
                .findFirst()
                .orElse(root.find("base").isPresent() ? LEVEL : PRESET);
    }

    /** Refuses a file that is plainly of another kind. One that only lacks this kind's key gets a better message. */
    public void expect(Json.Fields root) throws BadInputException {
        FileKind found = of(root);
        boolean plain = found != PRESET
                || Stream.of("jump", "walk", "legs")
                        .anyMatch(key -> root.find(key).isPresent());
        if (found != this && plain) {
            throw root.complaint("This is a %s, not a %s. Choose a %2$s's file."
                    .formatted(ChoiceSetting.spell(found), ChoiceSetting.spell(this)));
        }
    }

    /** A file that is damaged, or of no kind, may be replaced. */
    void refuseToReplaceAnother(Path file) throws BadInputException {
        Optional<FileKind> other = found(file).filter(kind -> kind != this);
        if (other.isPresent()) {
            throw new BadInputException("%s is a %s, so no %s was written over it. Choose another name."
                    .formatted(file, ChoiceSetting.spell(other.get()), ChoiceSetting.spell(this)));
        }
    }

    private static Optional<FileKind> found(Path file) {
        try {
            return Files.isRegularFile(file) && (TextFiles.hasEnding(file, ".json") || MeshFile.isMesh(file))
                    ? Optional.of(of(file))
                    : Optional.empty();
        } catch (BadInputException e) {
            return Optional.empty();
        }
    }
}
