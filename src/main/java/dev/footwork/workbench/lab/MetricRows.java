package dev.footwork.workbench.lab;

import dev.footwork.lab.Measurement;
import dev.footwork.lab.Metric;
import dev.footwork.lab.MetricGroup;
import dev.footwork.lab.PressWindow;
import dev.footwork.motor.settings.InvalidSettingException;
import dev.footwork.replay.Sides;
import dev.footwork.report.text.Figures;
import dev.footwork.workbench.model.Notices;
import dev.footwork.workbench.model.measure.Measurements;
import dev.footwork.workbench.model.measure.Solving;
import dev.footwork.workbench.style.Views;
import java.util.List;
import javafx.beans.value.ObservableValue;
import javafx.css.PseudoClass;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

/** One group's metrics of A and B, and their difference. */
final class MetricRows extends VBox {
    private static final PseudoClass DIFFERS = PseudoClass.getPseudoClass("differs");

    /** The most characters that fit in a column. */
    private static final int WIDTH = 6;

    private final Measurements measurements;
    private final Solving solving;
    private final Notices notices;

    MetricRows(MetricGroup group, Measurements measurements, Solving solving, Notices notices) {
        this.measurements = measurements;
        this.solving = solving;
        this.notices = notices;
        for (Metric metric : group.metrics()) {
            HBox row = row(metric);
            getChildren().add(row);
            measurements.shownProperty().subscribe(shown -> Views.show(row, shown.contains(metric)));
        }
        if (group == MetricGroup.REACH) {
            getChildren().addAll(0, List.of(windowRow(), key()));
        }
    }

    private HBox row(Metric metric) {
        Label name = Views.label(Figures.title(metric), "row-label");
        Views.explain(name, metric.meaning());
        ObservableValue<Sides<Measurement>> results = measurements.resultsProperty(metric.group());
        Sides<Editable> cells = Sides.of(side -> Rows.figure(
                solving,
                side,
                metric,
                "figure",
                () -> results.getValue().get(side).get(metric).isPresent()
                        ? Figures.value(metric, results.getValue().get(side))
                        : ""));
        cells.forEach((side, cell) -> {
            cell.face.setId(metric.key() + "-" + side);
            solving.pinsProperty().subscribe(pins -> Rows.markPin(cell, solving, side, metric));
        });
        Label difference = Views.label("", "figure", "difference");
        results.subscribe(both -> {
            Sides<String> values = both.map(measurement -> Figures.value(metric, measurement));
            cells.forEach((side, cell) -> cell.face.setText(Figures.fitted(values.get(side), WIDTH)));
            difference.setText(Figures.fitted(Figures.difference(metric, both), WIDTH));
            difference.pseudoClassStateChanged(DIFFERS, !values.a().equals(values.b()));
        });
        return Rows.line(name, cells.a(), cells.b(), difference);
    }

    private HBox windowRow() {
        Label name = Views.label("Press window", "row-label");
        Views.explain(name, "How far a player's press may stray in a safe jump.");
        Editable cell = new Editable("figure", () -> measurements.window().text(), this::setWindow);
        cell.face.setId("pressWindow");
        cell.face.setAccessibleText("Press window");
        cell.face.textProperty().bind(measurements.windowProperty().map(PressWindow::text));
        return Rows.line(name, cell);
    }

    private void setWindow(String text) {
        try {
            measurements.setWindow(PressWindow.parseMilliseconds("The press window, in ms,", text));
        } catch (InvalidSettingException e) {
            notices.complain(e.getMessage());
        }
    }

    private static HBox key() {
        HBox key = Rows.line(
                Views.label("In the course", "row-label"),
                Views.label("safe", "grade", "safe"),
                Views.label("hard", "grade", "hard"),
                Views.label("impossible", "grade", "impossible"));
        Views.explain(
                key,
                "The colours of the course's gaps and ledges. A hard one needs better timing"
                        + " than the press window, a sprint, an air jump or a move.");
        return key;
    }
}
