package dev.footwork.workspace;

import dev.footwork.files.NamedTake;
import dev.footwork.files.TakeFile;
import dev.footwork.files.text.BadInputException;
import dev.footwork.files.text.JsonReader;
import dev.footwork.files.text.JsonWriter;
import dev.footwork.files.text.TextFiles;
import dev.footwork.replay.Take;
import dev.footwork.replay.TakeKey;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Live play on disk. Each line is a take that holds only the keys since the line before, so keeping the journal up to
 * date costs the same however long the play has lasted.
 */
public final class PlayJournal {
    private static final int MAX_MEGABYTES = 256;

    /**
     * A part of a take, whose duration is that of the whole take so far.
     *
     * @param opens whether it starts the take, and so replaces whatever the journal holds
     */
    public record Entry(NamedTake part, boolean opens) {}

    private final Path file;

    PlayJournal(Path file) {
        this.file = file;
    }

    void write(Entry entry) throws BadInputException {
        String line = JsonWriter.write(json -> TakeFile.write(entry.part(), file, json))
                        .replace("\n", "")
                + "\n";
        if (entry.opens()) {
            TextFiles.write(file, line);
        } else {
            TextFiles.append(file, line);
        }
    }

    /** A crash may have cut the last line short, and that line is then left out. */
    Optional<NamedTake> read() throws BadInputException {
        if (!Files.exists(file)) {
            return Optional.empty();
        }
        String text = new String(TextFiles.readBytes(file, MAX_MEGABYTES), StandardCharsets.UTF_8);
        List<TakeKey> keys = new ArrayList<>();
        Optional<NamedTake> latest = Optional.empty();
        for (String line : text.substring(0, text.lastIndexOf('\n') + 1).lines().toList()) {
            NamedTake part = TakeFile.read(JsonReader.read(file.toString(), line, Integer.MAX_VALUE), file, "Take");
            keys.addAll(part.take().keys());
            latest = Optional.of(part);
        }
        return latest.map(last -> new NamedTake(
                last.name(), new Take(last.take().duration(), keys, last.take().spawn()), last.level()));
    }

    void delete() throws BadInputException {
        TextFiles.delete(file);
    }
}
