package dev.footwork.files.text;

import dev.footwork.motor.settings.ChoiceSetting;
import dev.footwork.motor.settings.FlagSetting;
import dev.footwork.motor.settings.InvalidSettingException;
import dev.footwork.motor.settings.Range;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** A JSON value that knows its name and its place in a file, so that any complaint about it can say where. */
public sealed interface Json {

    /**
     * Where a value stands.
     *
     * @param path such as {@code jump.height} or {@code keys[2].time}; empty for the whole file
     */
    record Place(String file, int line, String path) {
        public String subject() {
            return path.isEmpty() ? "The file" : path;
        }
    }

    /** Reads one kind of value. */
    @FunctionalInterface
    interface Reading<T> {
        T of(Json value) throws BadInputException;
    }

    /** Reads a value from its text, as the command line and the window do. */
    @FunctionalInterface
    interface Parsing<T> {
        T of(String text) throws InvalidSettingException;
    }

    /** A string, a number or a flag, as written. People mix them up, so the reader decides which it wants. */
    record Scalar(Place place, String written) implements Json {}

    /** The word null. */
    record Null(Place place) implements Json {}

    /** An array. */
    record Items(Place place, List<Json> values) implements Json {}

    /** An object, whose keys are found in any letter case. */
    record Fields(Place place, Map<String, Json> values) implements Json {
        public Optional<Json> find(String key) {
            return values.entrySet().stream()
                    .filter(entry -> entry.getKey().equalsIgnoreCase(key))
                    .map(Map.Entry::getValue)
                    .findFirst();
        }

        public <T> Optional<T> read(String key, Reading<T> reading) throws BadInputException {
            Optional<Json> value = find(key);
            return value.isPresent() ? Optional.of(reading.of(value.get())) : Optional.empty();
        }

        /** Reads each object of a list, which may be left out. */
        public <T> List<T> readAll(String key, Reading<T> reading) throws BadInputException {
            List<T> all = new ArrayList<>();
            for (Json item : read(key, Json::items).orElse(List.of())) {
                all.add(reading.of(item));
            }
            return all;
        }

        /** An object that may be left out, and is then empty. */
        public Fields section(String key) throws BadInputException {
            return read(key, Json::fields).orElse(new Fields(place, Map.of()));
        }

        public double number(String key, Range range, double otherwise) throws BadInputException {
            return read(key, value -> value.number(range)).orElse(otherwise);
        }

        /** The key {@code name}. One that is left out, null or blank gives way to the other. */
        public String name(String otherwise) throws BadInputException {
            Json value = find("name").orElse(null);
            return value == null || value instanceof Null || value.text().isBlank() ? otherwise : value.text();
        }

        public boolean flag(String key, boolean otherwise) throws BadInputException {
            return read(key, Json::flag).orElse(otherwise);
        }

        public <E extends Enum<E>> E choice(String key, E otherwise) throws BadInputException {
            return read(key, value -> value.choice(otherwise.getDeclaringClass()))
                    .orElse(otherwise);
        }

        public Json require(String key, String example) throws BadInputException {
            return find(key)
                    .orElseThrow(() -> complaint("%s has no \"%s\". Add one, such as \"%s\": %s."
                            .formatted(place.subject(), key, key, example)));
        }

        public void allowOnly(List<String> known) throws BadInputException {
            for (Map.Entry<String, Json> entry : values.entrySet()) {
                if (known.stream().noneMatch(entry.getKey()::equalsIgnoreCase)) {
                    throw entry.getValue().unknownKey(Spelling.nearest(entry.getKey(), known));
                }
            }
        }
    }

    Place place();

    default BadInputException complaint(String message) {
        return new BadInputException(place().file() + ", line " + place().line() + ": " + message);
    }

    default BadInputException unknownKey(String nearest) {
        return complaint("\"%s\" is not a known key. Did you mean \"%s\"? If not, remove it."
                .formatted(place().path(), nearest));
    }

    default Fields fields() throws BadInputException {
        if (this instanceof Fields fields) {
            return fields;
        }
        throw complaint(place().subject() + " must be an object. Write its keys between { and }.");
    }

    default List<Json> items() throws BadInputException {
        if (this instanceof Items items) {
            return items.values();
        }
        throw complaint(place().subject() + " must be a list. Write its values between [ and ].");
    }

    default String text() throws BadInputException {
        if (this instanceof Scalar scalar) {
            return scalar.written();
        }
        String found = this instanceof Null ? "null" : "a list or an object";
        throw complaint(place().subject() + " is " + found + ". Give it one plain value, or leave the key out.");
    }

    default <T> T parsed(Parsing<T> parsing) throws BadInputException {
        try {
            return parsing.of(text());
        } catch (InvalidSettingException e) {
            throw complaint(e.getMessage());
        }
    }

    default boolean flag() throws BadInputException {
        return parsed(text -> FlagSetting.parse(place().subject(), text));
    }

    default double number(Range range) throws BadInputException {
        return parsed(text -> range.parse(place().subject(), text));
    }

    default int wholeNumber(Range range) throws BadInputException {
        double value = number(range);
        if (value != Math.rint(value)) {
            throw complaint(place().subject() + " is " + text() + ", but it must be a whole number.");
        }
        return (int) value;
    }

    default <E extends Enum<E>> E choice(Class<E> type) throws BadInputException {
        return parsed(text -> ChoiceSetting.parse(place().subject(), type, text));
    }

    default Vector3dc vector(Range range) throws BadInputException {
        return new Vector3d(numbers(range, "x", "y", "z"));
    }

    /** A list of as many numbers as there are names for them. */
    default double[] numbers(Range range, String... names) throws BadInputException {
        List<Json> items = items();
        if (items.size() != names.length) {
            throw complaint("%s has %d values. Give it %d: %s."
                    .formatted(place().subject(), items.size(), names.length, List.of(names)));
        }
        double[] numbers = new double[names.length];
        for (int i = 0; i < numbers.length; i++) {
            numbers[i] = items.get(i).number(range);
        }
        return numbers;
    }
}
