package dev.footwork.lab.solve;

import dev.footwork.lab.Gauge;
import dev.footwork.lab.Measurement;
import dev.footwork.lab.Metric;
import dev.footwork.lab.MetricGroup;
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

    /** A miss cannot be a fraction of 0, so when the wanted value is 0 it is taken as a fraction of this. */
    private static final double SCALE_OF_ZERO = 0.1;

    /** A limit may be missed by this fraction, which allows only for floating-point error. */
    private static final double ROUNDING = 1e-9;

    /** The margin that a solve aims for when a jump must fail. It stands for a miss by 5 cm. */
    private static final double BARRIER = -0.01;

    private static final Pattern WISH = Pattern.compile("\\s*(>=|<=|=|≥|≤|>|<)?(.*)", Pattern.DOTALL);
    private static final Pattern NAMED_WISH = Pattern.compile("([^<>=≥≤]+)(.+)", Pattern.DOTALL);

    /** How the measured value must compare with the wanted one. */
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

    /** Reads text such as {@code apex=1.5} or {@code safeGap>=3}. */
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

    /** Reads the word "fail", or a press window in milliseconds. A bare number means at least that long. */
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

    /** Makes targets that hold the given metrics at their present values. Metrics that do not exist are skipped. */
    public static List<Target> keeping(Settings settings, List<Metric> metrics) {
        Measurement now = Measurement.of(settings, PressWindow.DEFAULT, metrics);
        return metrics.stream()
                .flatMap(metric ->
                        now.get(metric).stream().mapToObj(value -> new Target(metric, Relation.EQUALS, value)))
                .toList();
    }

    /** A reading of NaN, which means that the metric does not exist, never meets a target. */
    public boolean isMetBy(double reading) {
        return Math.abs(excess(reading, 0)) <= (relation == Relation.EQUALS ? TOLERANCE : ROUNDING);
    }

    /** The same kind of target, for another value. */
    Target at(double other) {
        return new Target(gauge, relation, other);
    }

    boolean isOnTheJump() {
        return gauge instanceof Metric metric && metric.group() == MetricGroup.JUMP;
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

    /** Formats a metric's target without rounding, so that a very narrow miss of a limit is still visible. */
    public String exactWish() {
        return (relation.symbol + " " + Decimals.shortest(value) + " "
                        + gauge.unit().symbol())
                .strip();
    }

    /** Formats the target as the user would type it. */
    public String typed() {
        return isBarrier()
                ? "fail"
                : relation.symbol
                        + Decimals.shortest(Decimals.round(gauge instanceof ProbeGauge ? 1000 * value : value, 4));
    }

    /**
     * The fraction by which a reading misses the target. A limit is first tightened by the fraction {@code spare}, and
     * any reading inside the tightened limit gives 0.
     */
    double excess(double reading, double spare) {
        double off = (reading - value) / (value == 0 ? SCALE_OF_ZERO : Math.abs(value));
        return switch (relation) {
            case EQUALS -> off;
            case AT_LEAST -> Math.min(0, off - spare);
            case AT_MOST -> Math.max(0, off + spare);
        };
    }
}
