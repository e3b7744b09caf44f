package dev.footwork.files;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.footwork.files.text.BadInputException;
import dev.footwork.files.text.Json;
import dev.footwork.files.text.JsonWriter;
import dev.footwork.geometry.Vectors;
import dev.footwork.level.Block;
import dev.footwork.motor.settings.ChoiceSetting;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.Stream;

/** Blocks in JSON. Wherever they stand, they are written as the solids of a level file are. */
public final class BlockJson {
    private static final List<String> KEYS = List.of("shape", "name", "size", "position", "rotation");
    private static final List<String> KEYS_OF_STAIRS =
            Stream.concat(KEYS.stream(), Stream.of("steps")).toList();

    private BlockJson() {}

    public static List<Block> read(Json list) throws BadInputException {
        if (list.items().size() > Block.MOST_IN_A_LEVEL) {
            throw list.complaint("A level may have up to %d blocks. Remove some.".formatted(Block.MOST_IN_A_LEVEL));
        }
        List<Block> blocks = new ArrayList<>();
        for (Json item : list.items()) {
            blocks.add(block(item.fields()));
        }
        return List.copyOf(blocks);
    }

    /** With a block to a line. Every number reads back the same. */
    public static void write(String key, List<Block> blocks, JsonGenerator json) throws IOException {
        json.writeArrayFieldStart(key);
        for (Block block : blocks) {
            JsonWriter.onOneLine(json, line -> write(block, line));
        }
        json.writeEndArray();
    }

    private static Block block(Json.Fields solid) throws BadInputException {
        Block.Shape shape = solid.require("shape", "\"box\"").choice(Block.Shape.class);
        solid.allowOnly(shape == Block.Shape.STAIRS ? KEYS_OF_STAIRS : KEYS);
        return new Block(
                shape,
                SolidReader.size(solid),
                solid.read("position", Places::point).orElse(Vectors.ZERO),
                solid.read("rotation", value -> value.vector(Places.DEGREES)).orElse(Vectors.ZERO),
                solid.read("steps", value -> OptionalInt.of(value.wholeNumber(SolidReader.STEPS)))
                        .orElse(OptionalInt.empty()));
    }

    private static void write(Block block, JsonGenerator json) throws IOException {
        json.writeStartObject();
        json.writeStringField("shape", ChoiceSetting.spell(block.shape()));
        JsonWriter.vector(json, "size", block.size());
        JsonWriter.vector(json, "position", block.position());
        if (!block.rotation().equals(Vectors.ZERO)) {
            JsonWriter.vector(json, "rotation", block.rotation());
        }
        if (block.steps().isPresent()) {
            json.writeNumberField("steps", block.stepCount());
        }
        json.writeEndObject();
    }
}
