package dev.footwork.files;

import dev.footwork.motor.settings.Decimals;
import dev.footwork.motor.settings.FlagSetting;
import dev.footwork.motor.settings.InvalidSettingException;
import dev.footwork.motor.settings.Range;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A JSON value that knows its name and its place in a file, so that any complaint about it can say where. */
sealed interface Json {

    /**
     * Where a value stands.
     *
     * @param path such as {@code jump.height} or {@code keys[2].time}; empty for the whole file
     */
    record Place(String file, int line, String path) {
        String subject() {
            return path.isEmpty() ? "The file" : path;
        }
    }

    /** A string, a number or a flag, as written. People mix them up, so the reader decides which it wants. */
    record Scalar(Place place, String written) implements Json {}

    /** The word null. */
    record Null(Place place) implements Json {}

    /** An array. */
    record Items(Place place, List<Json> values) implements Json {}

    /** An object, whose keys are found in any letter case. */
    record Fields(Place place, Map<String, Json> values) implements Json {
        Optional<Json> find(String key) {
            return values.entrySet().stream()
                    .filter(entry -> entry.getKey().equalsIgnoreCase(key))
                    .map(Map.Entry::getValue)
                    .findFirst();
        }

        Json require(String key, String example) throws BadInputException {
            return find(key)
                    .orElseThrow(() -> complaint("%s has no \"%s\". Add one, such as \"%s\": %s."
                            .formatted(place.subject(), key, key, example)));
        }

        void allowOnly(List<String> known) throws BadInputException {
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

    default boolean flag() throws BadInputException {
        try {
            return FlagSetting.parse(place().subject(), text());
        } catch (InvalidSettingException e) {
            throw complaint(e.getMessage());
        }
    }

    default double number(Range range) throws BadInputException {
        try {
            double value = Decimals.parse(place().subject(), text());
            if (!range.contains(value)) {
                throw complaint(place().subject() + " is " + text() + ", but it must be from " + range + ".");
            }
            return value;
        } catch (InvalidSettingException e) {
            throw complaint(e.getMessage());
        }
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
