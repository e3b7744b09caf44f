package dev.footwork.report.text;

import dev.footwork.lab.Measurement;
import dev.footwork.lab.Metric;
import dev.footwork.motor.settings.Decimals;
import dev.footwork.motor.settings.NumberSetting;
import dev.footwork.motor.settings.Unit;
import dev.footwork.motor.settings.groups.Catalogue;
import dev.footwork.replay.Sides;
import java.util.OptionalDouble;
import java.util.stream.IntStream;

/** Metrics as they are shown to people. */
public final class Figures {
    /** Stands for a metric that does not exist. */
    public static final String NONE = "-";

    /** Stands for a metric that takes too many ticks to measure. */
    private static final String UNMEASURED = "?";

    private Figures() {}

    public static String value(Metric metric, Measurement measurement) {
        if (measurement.unmeasured().contains(metric)) {
            return UNMEASURED;
        }
        OptionalDouble value = measurement.get(metric);
        return value.isPresent() ? Decimals.fixed(value.getAsDouble(), metric.decimals()) : NONE;
    }

    /** B minus A. */
    public static String difference(Metric metric, Sides<Measurement> measurements) {
        OptionalDouble a = measurements.a().get(metric);
        OptionalDouble b = measurements.b().get(metric);
        if (a.isEmpty() || b.isEmpty()) {
            return NONE;
        }
        return signed(b.getAsDouble() - a.getAsDouble(), metric.decimals());
    }

    /** Formats a number with its sign, unless it rounds to zero. */
    public static String signed(double number, int decimals) {
        String text = Decimals.fixed(number, decimals);
        return Double.parseDouble(text) > 0 ? "+" + text : text;
    }

    /** Shortens a figure to at most this many characters. Decimals go first, and then thousands become "k". */
    public static String fitted(String figure, int characters) {
        if (figure.length() <= characters) {
            return figure;
        }
        double number = Double.parseDouble(figure);
        String plus = figure.startsWith("+") ? "+" : "";
        return IntStream.iterate(characters, decimals -> decimals >= 0, decimals -> decimals - 1)
                .mapToObj(decimals -> plus + Decimals.fixed(number, decimals))
                .filter(text -> text.length() <= characters)
                .findFirst()
                .orElseGet(() -> plus + Decimals.fixed(number / 1000, 0) + "k");
    }

    /** As in "Apex, m". */
    public static String title(Metric metric) {
        return withUnit(metric.label(), metric.unit());
    }

    /** As in "Legs: Stiffness, 1/s²". */
    public static String title(NumberSetting setting) {
        return withUnit(Catalogue.fullLabel(setting), setting.unit());
    }

    private static String withUnit(String label, Unit unit) {
        return unit.symbol().isEmpty() ? label : label + ", " + unit.symbol();
    }
}
