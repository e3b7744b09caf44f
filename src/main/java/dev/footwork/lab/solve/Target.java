package dev.footwork.lab.solve;

import dev.footwork.lab.Gauge;
import dev.footwork.lab.Measurement;
import dev.footwork.lab.Metric;
import dev.footwork.lab.PressWindow;
import dev.footwork.lab.ProbeGauge;
import dev.footwork.lab.ProbeResult;
import dev.footwork.motor.settings.Decimals;
import dev.footwork.motor.settings.InvalidSettingException;
import dev.footwork.motor.settings.Range;
import dev.footwork.motor.settings.Settings;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A value or a limit that a gauge should have. */
public record Target(Gauge gauge, Relation relation, double value) {
    /** The share by which a wanted value may be missed. A limit may not be missed at all. */
    public static final double TOLERANCE = 0.005;

    public static final Range VALUES = new Range(0, 1e6);

    /** What the share is of, where the wanted value is 0. */
    private static final double SCALE_OF_ZERO = 0.1;

    /** Arithmetic's noise, as a share. */
    private static final double ROUNDING = 1e-9;

    /** A barrier is solved for with this margin to spare, which is a miss by 5 cm. */
    private static final double BARRIER = -0.01;

    private static final Pattern WISH = Pattern.compile("\\s*(>=|<=|=|≥|≤|>|<)?(.*)", Pattern.DOTALL);
    private static final Pattern NAMED_WISH = Pattern.compile("([^<>=≥≤]+)(.+)", Pattern.DOTALL);

    /** How the reading must stand to the value. */
    public enum Relation {
        EQUALS("="),
        AT_LEAST("≥"),
        AT_MOST("≤");

        private final String symbol;

        Relation(String symbol) {
            this.symbol = symbol;
        }

        public String symbol() {
            return symbol;
        }
    }

    /** Reads such as {@code apex=1.5} or {@code safeGap>=3}. */
    public static Target parse(String text) throws InvalidSettingException {
        Matcher parts = NAMED_WISH.matcher(text);
        if (!parts.matches() || "<>=≥≤".indexOf(parts.group(2).charAt(0)) < 0) {
            throw new InvalidSettingException("\"" + text + "\" asks for nothing. Write METRIC=VALUE, such as apex=1.5,"
                    + " or a limit in quotes, such as \"safeGap>=3\".");
        }
        return parse(Metric.parse(parts.group(1)), parts.group(2));
    }

    /** Reads a value or a limit, such as {@code 1.5} or {@code >=3}. */
    public static Target parse(Metric metric, String text) throws InvalidSettingException {
        return parse(metric, text, Relation.EQUALS, VALUES);
    }

    /** Reads a press window in milliseconds, which is a least one unless it says otherwise, or the word "fail". */
    public static Target parse(ProbeGauge probe, String text) throws InvalidSettingException {
        if (text.strip().toLowerCase(Locale.ROOT).matches("fails?|no|never")) {
            return new Target(probe, Relation.AT_MOST, BARRIER);
        }
        Range milliseconds = new Range(0, 1000 * ProbeResult.WIDEST_WINDOW);
        Target target = parse(probe, text.replaceFirst("\\s*ms\\s*$", ""), Relation.AT_LEAST, milliseconds);
        return new Target(probe, target.relation, target.value / 1000);
    }

    private static Target parse(Gauge gauge, String text, Relation unsaid, Range legal) throws InvalidSettingException {
        MatchResult parts = WISH.matcher(text).results().findFirst().orElseThrow();
        Relation relation = switch (Objects.requireNonNullElse(parts.group(1), "")) {
            case ">=", "≥", ">" -> Relation.AT_LEAST;
            case "<=", "≤", "<" -> Relation.AT_MOST;
            case "=" -> Relation.EQUALS;
            default -> unsaid;
        };
        return new Target(
                gauge, relation, legal.parse(gauge.label(), parts.group(2).strip()));
    }

    /** The values that some settings have now, of those of the metrics that exist. */
    public static List<Target> keeping(Settings settings, List<Metric> metrics) {
        Measurement now = Measurement.of(settings, PressWindow.DEFAULT, metrics);
        return metrics.stream()
                .flatMap(metric ->
                        now.get(metric).stream().mapToObj(value -> new Target(metric, Relation.EQUALS, value)))
                .toList();
    }

    /** No reading, which is NaN, meets anything. */
    public boolean isMetBy(double reading) {
        return Math.abs(excess(reading, 0)) <= (relation == Relation.EQUALS ? TOLERANCE : ROUNDING);
    }

    public boolean isBarrier() {
        return value < 0;
    }

    /** As in "≥ 3 m". */
    public String wish() {
        if (gauge instanceof ProbeGauge) {
            return isBarrier() ? "must fail" : relation.symbol + " " + new PressWindow(value).text();
        }
        return new Target(gauge, relation, Decimals.round(value, 4)).exactWish();
    }

    /** A metric's wish with every digit, for a limit that a reading may miss by a hair. */
    public String exactWish() {
        return (relation.symbol + " " + Decimals.shortest(value) + " "
                        + gauge.unit().symbol())
                .strip();
    }

    /** As it would be typed again. */
    public String typed() {
        return isBarrier()
                ? "fail"
                : relation.symbol
                        + Decimals.shortest(Decimals.round(gauge instanceof ProbeGauge ? 1000 * value : value, 4));
    }

    /** The share by which a reading is off. A limit is tightened by the share {@code spare}, and is 0 within that. */
    double excess(double reading, double spare) {
        double off = (reading - value) / (value == 0 ? SCALE_OF_ZERO : Math.abs(value));
        return switch (relation) {
            case EQUALS -> off;
            case AT_LEAST -> Math.min(0, off - spare);
            case AT_MOST -> Math.max(0, off + spare);
        };
    }
}
