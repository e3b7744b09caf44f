package dev.footwork.files.text;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.util.DefaultIndenter;
import com.fasterxml.jackson.core.util.DefaultPrettyPrinter;
import com.fasterxml.jackson.core.util.Separators;
import dev.footwork.motor.settings.Decimals;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import org.joml.Vector3dc;

/** Writes JSON with one value to a line and the same line ends on every system, so that diffs stay small. */
public final class JsonWriter {
    private static final JsonFactory FACTORY = new JsonFactory();

    /** Writes a document's values. */
    @FunctionalInterface
    public interface Content {
        void writeTo(JsonGenerator json) throws IOException;
    }

    private JsonWriter() {}

    public static String write(Content content) {
        DefaultIndenter indenter = new DefaultIndenter("  ", "\n");
        Separators separators = Separators.createDefaultInstance()
                .withObjectFieldValueSpacing(Separators.Spacing.AFTER)
                .withArrayEmptySeparator("");
        StringWriter text = new StringWriter();
        try (JsonGenerator json = FACTORY.createGenerator(text)) {
            json.setPrettyPrinter(new DefaultPrettyPrinter(separators)
                    .withObjectIndenter(indenter)
                    .withArrayIndenter(indenter));
            content.writeTo(json);
        } catch (IOException e) {
            throw new UncheckedIOException("Writing to a string cannot fail", e);
        }
        return text + "\n";
    }

    /** Writes one value with no line breaks in it. */
    public static void onOneLine(JsonGenerator json, Content content) throws IOException {
        StringWriter text = new StringWriter();
        try (JsonGenerator line = FACTORY.createGenerator(text)) {
            Separators spaced =
                    Separators.createDefaultInstance().withObjectFieldValueSpacing(Separators.Spacing.AFTER);
            line.setPrettyPrinter(new DefaultPrettyPrinter(spaced)
                    .withObjectIndenter(DefaultPrettyPrinter.FixedSpaceIndenter.instance));
            content.writeTo(line);
        }
        json.writeRawValue(text.toString());
    }

    /** As the shortest decimal that reads back the same. */
    public static void number(JsonGenerator json, String key, double value) throws IOException {
        json.writeFieldName(key);
        json.writeRawValue(Decimals.shortest(value));
    }

    public static void numbers(JsonGenerator json, String key, double... values) throws IOException {
        json.writeFieldName(key);
        json.writeRawValue(
                DoubleStream.of(values).mapToObj(Decimals::shortest).collect(Collectors.joining(", ", "[", "]")));
    }

    public static void vector(JsonGenerator json, String key, Vector3dc vector) throws IOException {
        numbers(json, key, vector.x(), vector.y(), vector.z());
    }
}
