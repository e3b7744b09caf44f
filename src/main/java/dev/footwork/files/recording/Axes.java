package dev.footwork.files.recording;

import dev.footwork.motor.settings.Decimals;
import dev.footwork.motor.settings.InvalidSettingException;
import dev.footwork.motor.settings.Range;
import java.util.OptionalDouble;

/**
 * How to read the positions of a recording.
 *
 * @param metresPerUnit negative if heights grow downward. With none, the header's units count, or else metres.
 */
public record Axes(OptionalDouble metresPerUnit, boolean zUp) {
    public static final Axes AS_WRITTEN = new Axes(OptionalDouble.empty(), false);

    private static final Range SIZES = new Range(1e-6, 1e6);

    /** Reads a scale as a person would type it. A failure's message calls it {@code subject}. */
    public static double parseScale(String subject, String text) throws InvalidSettingException {
        double scale = Decimals.parse(subject, text);
        if (!SIZES.contains(Math.abs(scale))) {
            throw new InvalidSettingException(
                    "%s is %s, but it must be the metres in one unit, such as 0.01 for centimetres."
                            .formatted(subject, text.strip()));
        }
        return scale;
    }
}
