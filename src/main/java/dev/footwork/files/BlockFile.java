package dev.footwork.files;

import dev.footwork.files.text.BadInputException;
import dev.footwork.files.text.FileStamp;
import dev.footwork.files.text.Json;
import dev.footwork.files.text.JsonReader;
import dev.footwork.files.text.JsonWriter;
import dev.footwork.files.text.TextFiles;
import dev.footwork.level.Block;
import dev.footwork.level.Spawn;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/**
 * The level file that the window saves: a base, and blocks on it.
 *
 * @param spawn empty if it is the base's own
 */
public record BlockFile(LevelSource base, Optional<Spawn> spawn, List<Block> blocks) {
    private static final List<String> KEYS = List.of("format", "name", "description", "base", "spawn", "solids");

    /** Empty if the file holds anything else, or has a fault, which reading it as any other level then reports. */
    static Optional<BlockFile> of(Json.Fields root, Path file) {
        try {
            root.allowOnly(KEYS);
            return Optional.of(new BlockFile(
                    LevelLink.read(root.require("base", "\"course\""), file),
                    root.read("spawn", Places::spawn),
                    root.read("solids", BlockJson::read).orElse(List.of())));
        } catch (BadInputException e) {
            return Optional.empty();
        }
    }

    /** Whether the file holds nothing but what saving would write, so that replacing it loses nobody's writing. */
    public static boolean isAsSaved(Path file) {
        try {
            String text = TextFiles.read(file);
            return text.isBlank()
                    || of(JsonReader.read(file.toString(), text, LevelFile.FORMAT), file)
                            .filter(read -> withoutSpace(read.textFor(file)).equals(withoutSpace(text)))
                            .isPresent();
        } catch (BadInputException e) {
            return false;
        }
    }

    /** The file may be none of {@code filesOfBase}, and may replace only a file that was saved in this way. */
    public void write(Path file, List<FileStamp> filesOfBase) throws BadInputException {
        if (filesOfBase.stream().anyMatch(stamp -> LevelBase.isSameFile(stamp.file(), file))) {
            throw new BadInputException(
                    "The blocks are built on " + file + ", so it was not replaced. Choose another name.");
        }
        if (Files.isRegularFile(file) && !isAsSaved(file)) {
            throw new BadInputException(
                    file + " holds more than saved blocks, so it was not replaced. Choose another name.");
        }
        TextFiles.write(file, textFor(file));
    }

    private String textFor(Path file) {
        return JsonWriter.write(json -> {
            json.writeStartObject();
            json.writeNumberField("format", LevelFile.FORMAT);
            json.writeFieldName("base");
            LevelLink.write(base, file, json);
            if (spawn.isPresent()) {
                Places.writeSpawn(spawn.get(), json);
            }
            BlockJson.write("solids", blocks, json);
            json.writeEndObject();
        });
    }

    private static String withoutSpace(String text) {
        return text.replaceAll("\\s", "");
    }
}
