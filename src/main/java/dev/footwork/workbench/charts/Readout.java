package dev.footwork.workbench.charts;

import dev.footwork.motor.settings.Decimals;
import dev.footwork.replay.Moment;
import dev.footwork.report.chart.ArcChart;
import dev.footwork.report.chart.Line;
import dev.footwork.report.chart.Pen;
import dev.footwork.report.chart.Quantity;
import dev.footwork.report.chart.Stance;
import dev.footwork.report.text.Figures;
import dev.footwork.workbench.style.Views;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

/** A plot's title, with each line's value at the cursor, and for A and B their difference. */
final class Readout extends VBox {
    /**
     * Where the values are read.
     *
     * @param from the time at the charts' left edge
     */
    record Cursor(List<Line> lines, double from, double time) {}

    private static final double THOUSANDS_FROM = 9999.5;

    private final Function<Cursor, List<String>> reading;
    private final List<Label> values = new ArrayList<>();

    private Readout(String title, List<Pen> pens, Function<Cursor, List<String>> reading) {
        this.reading = reading;
        pens.forEach(pen -> values.add(Views.label("", "readout-value", styleOf(pen))));
        if (pens.size() == 2) {
            values.add(Views.label("", "readout-value", "readout-difference"));
            Views.explain(this, "At the cursor: A, B, and B − A");
        } else {
            getStyleClass().add("crowded");
        }
        getStyleClass().add("readout");
        setManaged(false);
        getChildren().addAll(Views.label(title, "caption"), new HBox(values.toArray(Label[]::new)));
    }

    static Readout of(Quantity quantity, List<Pen> pens) {
        return new Readout(
                quantity.title(), pens, cursor -> figures(cursor, line -> quantity.at(line.at(cursor.time()))));
    }

    static Readout ofDistance(List<Pen> pens) {
        return new Readout(
                ArcChart.DISTANCE_TITLE,
                pens,
                cursor -> figures(cursor, line -> ArcChart.distance(line, cursor.from(), cursor.time())));
    }

    /** The state of A and B. When tick rates are compared it names the lines instead, as their only legend. */
    static Readout ofStance(List<Pen> pens) {
        if (pens.size() != 2) {
            return new Readout(
                    "Tick rate, Hz",
                    pens,
                    cursor -> Line.RATES.stream().map(String::valueOf).toList());
        }
        Readout readout = new Readout(
                "State",
                pens,
                cursor -> cursor.lines().stream()
                        .map(line -> stance(line.at(cursor.time())))
                        .toList());
        readout.getStyleClass().add("worded");
        return readout;
    }

    /** The style class that gives a node a pen's colour. */
    static String styleOf(Pen pen) {
        return "pen-" + pen.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    void show(Cursor cursor) {
        List<String> texts = reading.apply(cursor);
        for (int i = 0; i < texts.size(); i++) {
            values.get(i).setText(texts.get(i));
        }
    }

    private static String stance(Moment moment) {
        return Stance.of(moment.trace(), moment.row()).word();
    }

    private static List<String> figures(Cursor cursor, ToDoubleFunction<Line> value) {
        double[] numbers = cursor.lines().stream().mapToDouble(value).toArray();
        List<String> texts = new ArrayList<>(Arrays.stream(numbers)
                .mapToObj(number -> shorten(number, Decimals::fixed))
                .toList());
        if (numbers.length == 2) {
            double difference = numbers[1] - numbers[0];
            texts.add(shorten(difference, Figures::signed));
        }
        return texts;
    }

    /** Three or four digits, so that a column keeps its width. A k stands for thousands. */
    private static String shorten(double number, BiFunction<Double, Integer, String> format) {
        double size = Math.abs(number);
        return size >= THOUSANDS_FROM
                ? format.apply(number / 1000, 0) + "k"
                : format.apply(number, size < 9.995 ? 2 : size < 99.95 ? 1 : 0);
    }
}
