package dev.footwork.files.text;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.core.io.JsonEOFException;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import dev.footwork.motor.settings.Range;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/** Parses JSON as people write it, comments and trailing commas included, and checks its {@code format}. */
public final class JsonReader {
    private static final int MAX_NESTING = 32;

    private static final JsonFactory FACTORY = JsonFactory.builder()
            .enable(
                    JsonReadFeature.ALLOW_JAVA_COMMENTS,
                    JsonReadFeature.ALLOW_YAML_COMMENTS,
                    JsonReadFeature.ALLOW_TRAILING_COMMA,
                    JsonReadFeature.ALLOW_SINGLE_QUOTES,
                    JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS,
                    JsonReadFeature.ALLOW_UNQUOTED_FIELD_NAMES,
                    JsonReadFeature.ALLOW_LEADING_DECIMAL_POINT_FOR_NUMBERS,
                    JsonReadFeature.ALLOW_TRAILING_DECIMAL_POINT_FOR_NUMBERS,
                    JsonReadFeature.ALLOW_LEADING_PLUS_SIGN_FOR_NUMBERS)
            .streamReadConstraints(
                    StreamReadConstraints.builder().maxNestingDepth(MAX_NESTING).build())
            .build();

    private final String file;
    private final JsonParser parser;

    private JsonReader(String file, JsonParser parser) {
        this.file = file;
        this.parser = parser;
    }

    /** Reads one object whose {@code format} is no newer than the given one. */
    public static Json.Fields read(Path file, int newestFormat) throws BadInputException {
        return read(file.toString(), TextFiles.read(file), newestFormat);
    }

    public static Json.Fields read(String file, String text, int newestFormat) throws BadInputException {
        try (JsonParser parser = FACTORY.createParser(text)) {
            Json.Fields root =
                    new JsonReader(file, parser).document(text.length()).fields();
            checkFormat(root, newestFormat);
            return root;
        } catch (IOException e) {
            throw new UncheckedIOException("Reading a string cannot fail", e);
        }
    }

    public static void checkFormat(Json.Fields root, int newest) throws BadInputException {
        Json format = root.require("format", Integer.toString(newest));
        double version = format.number(new Range(1, Integer.MAX_VALUE));
        if (version > newest) {
            throw format.complaint(
                    "The format is %s, and this Footwork reads up to %d. Open the file in a newer Footwork."
                            .formatted(format.text(), newest));
        }
    }

    private Json document(int length) throws IOException, BadInputException {
        try {
            if (parser.nextToken() == null) {
                throw new BadInputException(file + " is empty. Restore it from a copy, or save it again.");
            }
            Json root = value("");
            if (parser.nextToken() != null) {
                throw complaint("There is more after the closing bracket. Remove it, or check the brackets.");
            }
            return root;
        } catch (StreamConstraintsException e) {
            throw complaint("This is nested too deeply, or a value is too long. Check that it is the right file.");
        } catch (JsonProcessingException e) {
            boolean cutOff = parser.currentLocation().getCharOffset() >= length
                    && !parser.getParsingContext().inRoot()
                    && (e instanceof JsonEOFException || e.getOriginalMessage().contains("end-of-input"));
            throw complaint(
                    cutOff
                            ? "The file is cut off. Restore the rest of it, or close its open brackets."
                            : ("This is not JSON, near column %d. Look for a missing comma, quote or bracket;"
                                            + " a decimal comma needs quotes.")
                                    .formatted(
                                            Math.max(1, parser.currentLocation().getColumnNr() - 1)));
        }
    }

    private Json value(String path) throws IOException, BadInputException {
        Json.Place place = new Json.Place(file, parser.currentTokenLocation().getLineNr(), path);
        return switch (parser.currentToken()) {
            case START_OBJECT -> new Json.Fields(place, fields(path));
            case START_ARRAY -> new Json.Items(place, items(path));
            case VALUE_NULL -> new Json.Null(place);
            default -> new Json.Scalar(place, parser.getText());
        };
    }

    private Map<String, Json> fields(String path) throws IOException, BadInputException {
        Map<String, Json> fields = new LinkedHashMap<>();
        Set<String> seen = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
        while (parser.nextToken() != JsonToken.END_OBJECT) {
            String key = parser.currentName().strip();
            String keyPath = path.isEmpty() ? key : path + "." + key;
            if (!seen.add(key)) {
                throw complaint("\"" + keyPath + "\" is given twice. Keep one of them.");
            }
            parser.nextToken();
            fields.put(key, value(keyPath));
        }
        return fields;
    }

    private List<Json> items(String path) throws IOException, BadInputException {
        List<Json> items = new ArrayList<>();
        while (parser.nextToken() != JsonToken.END_ARRAY) {
            items.add(value(path + "[" + items.size() + "]"));
        }
        return items;
    }

    private BadInputException complaint(String message) {
        return new BadInputException(file + ", line " + parser.currentLocation().getLineNr() + ": " + message);
    }
}
