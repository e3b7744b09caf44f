package dev.footwork.files.recording;

import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A cell of the header, such as "y (cm)", as its name and its unit. Both are in lower case. */
record Heading(String name, String unit) {
    /** The unit is in brackets or follows a slash, an underscore or a space. Tracker writes x_{mass A} for x. */
    private static final Pattern FORM =
            Pattern.compile("[#\\h]*(?:(?:pos|position|location)[._\\h]?)?(\\p{L}+)(?:_\\{[^}]*})?"
                    + "(?:\\h*[(\\[]\\h*([^)\\]]*?)\\h*[)\\]]|\\h*[/_\\h]\\h*(?:in )?(\\p{L}+))?");

    private static final Map<String, Double> SECONDS = Map.of(
            "", 1.0, "s", 1.0, "sec", 1.0, "secs", 1.0, "seconds", 1.0, "ms", 1e-3, "milliseconds", 1e-3, "us", 1e-6);

    private static final Map<String, Double> METRES = Map.ofEntries(
            Map.entry("", 1.0),
            Map.entry("m", 1.0),
            Map.entry("metres", 1.0),
            Map.entry("meters", 1.0),
            Map.entry("cm", 0.01),
            Map.entry("mm", 0.001),
            Map.entry("in", 0.0254),
            Map.entry("ft", 0.3048));

    private static final Set<String> PIXELS = Set.of("px", "pixel", "pixels", "units");

    /** A word after the name that is no unit makes it another column, as in "y velocity". */
    static Heading of(String cell) {
        String text = cell.toLowerCase(Locale.ROOT);
        Matcher form = FORM.matcher(text);
        if (!form.matches()) {
            return new Heading(text, "");
        }
        String word = Objects.requireNonNullElse(form.group(3), "");
        boolean isUnit = SECONDS.containsKey(word) || METRES.containsKey(word) || PIXELS.contains(word);
        return isUnit
                ? new Heading(form.group(1), Objects.requireNonNullElse(form.group(2), word))
                : new Heading(text, "");
    }

    boolean isTime() {
        return name.equals("time") || name.equals("t");
    }

    Optional<Double> seconds() {
        return Optional.ofNullable(SECONDS.get(unit));
    }

    Optional<Double> metres() {
        return Optional.ofNullable(METRES.get(unit));
    }
}
