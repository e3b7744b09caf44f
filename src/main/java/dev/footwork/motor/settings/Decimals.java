package dev.footwork.motor.settings;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.regex.Pattern;

/** Numbers as text, the same in every locale. */
public final class Decimals {
    private static final Pattern NUMBER = Pattern.compile("[+-]?(\\d+[.,]?\\d*|[.,]\\d+)([eE][+-]?\\d+)?");

    /** "1,000" is a thousand in London and one in Paris. */
    private static final Pattern AMBIGUOUS = Pattern.compile("[+-]?[1-9]\\d{0,2},\\d{3}");

    private static final int MAX_DIGITS = 17;

    private Decimals() {}

    /** The shortest plain decimal that reads back as the same number. Java 17's own is sometimes longer. */
    public static String shortest(double value) {
        BigDecimal exact = new BigDecimal(value);
        int digits = 1;
        while (digits < MAX_DIGITS && exact.round(new MathContext(digits)).doubleValue() != value) {
            digits++;
        }
        return exact.round(new MathContext(digits)).stripTrailingZeros().toPlainString();
    }

    /** A fixed number of decimals, never "-0.00". */
    public static String fixed(double value, int decimals) {
        return new BigDecimal(value).setScale(decimals, RoundingMode.HALF_EVEN).toPlainString();
    }

    /** The nearest number with so many significant digits. */
    public static double round(double value, int digits) {
        return new BigDecimal(value).round(new MathContext(digits)).doubleValue();
    }

    /** Reads a finite number with a decimal point or comma. A failure's message calls it {@code subject}. */
    public static double parse(String subject, String text) throws InvalidSettingException {
        String number = text.strip().replace('−', '-');
        if (AMBIGUOUS.matcher(number).matches()) {
            throw new InvalidSettingException("%s is \"%s\", which could be read two ways. Write %s or %s."
                    .formatted(subject, number, number.replace(',', '.'), number.replace(",", "")));
        }
        double value = NUMBER.matcher(number).matches() ? Double.parseDouble(number.replace(',', '.')) : Double.NaN;
        if (!Double.isFinite(value)) {
            throw new InvalidSettingException(
                    "%s is \"%s\", which is not a number. Write one such as 1.5, with no unit."
                            .formatted(subject, text));
        }
        return value + 0.0; // Turns -0.0 into 0.0, which is what a file would read back.
    }
}
