package dev.footwork.workspace;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.footwork.files.BlockJson;
import dev.footwork.files.LevelLink;
import dev.footwork.files.LevelSource;
import dev.footwork.files.text.BadInputException;
import dev.footwork.files.text.Json;
import dev.footwork.level.Block;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Reads and writes a session's field {@code unsavedBlocks}, which lists levels with their blocks. */
final class UnsavedBlocksJson {
    private static final String KEY = "unsavedBlocks";

    private UnsavedBlocksJson() {}

    static Map<LevelSource, List<Block>> read(Json.Fields session, Path file) throws BadInputException {
        Map<LevelSource, List<Block>> byLevel = new HashMap<>();
        for (Json.Fields entry : session.readAll(KEY, Json::fields)) {
            byLevel.put(
                    LevelLink.read(entry.require("level", "\"course\""), file),
                    BlockJson.read(entry.require("blocks", "[]")));
        }
        return Map.copyOf(byLevel);
    }

    static void write(Map<LevelSource, List<Block>> byLevel, Path file, JsonGenerator json) throws IOException {
        json.writeArrayFieldStart(KEY);
        for (Map.Entry<LevelSource, List<Block>> entry : byLevel.entrySet()) {
            json.writeStartObject();
            json.writeFieldName("level");
            LevelLink.write(entry.getKey(), file, json);
            BlockJson.write("blocks", entry.getValue(), json);
            json.writeEndObject();
        }
        json.writeEndArray();
    }
}
