package dev.footwork.workbench.charts;

import dev.footwork.lab.Metric;
import dev.footwork.replay.Sides;
import dev.footwork.report.Figures;
import dev.footwork.workbench.model.Measurements;
import dev.footwork.workbench.style.Views;
import java.util.stream.Stream;
import javafx.animation.PauseTransition;
import javafx.css.PseudoClass;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import javafx.util.Duration;

/** The measured metrics of A and B, and their difference. They are dimmed while newer ones are on their way. */
public final class FeelTable extends VBox {
    private static final PseudoClass STALE = PseudoClass.getPseudoClass("stale");
    private static final PseudoClass DIFFERS = PseudoClass.getPseudoClass("differs");

    /** Results that come sooner than this are not dimmed first, which would only flicker. */
    private static final Duration PATIENCE = Duration.millis(150);

    public FeelTable(Measurements measurements) {
        getStyleClass().add("feel");
        VBox rows = new VBox();
        Stream.of(Metric.values()).forEach(metric -> rows.getChildren().add(row(metric, measurements)));
        ScrollPane scroll = new ScrollPane(rows);
        scroll.setFitToWidth(true);
        scroll.setVbarPolicy(ScrollPane.ScrollBarPolicy.ALWAYS);
        setVgrow(scroll, Priority.ALWAYS);
        Sides<Label> heads = Sides.of(side -> Views.tint(Views.label(side.name(), "figure", "figure-head"), side));
        getChildren()
                .addAll(
                        line(
                                Views.label("Standing jump", "section-title"),
                                heads,
                                Views.label("B − A", "figure", "caption")),
                        scroll);

        PauseTransition wait = new PauseTransition(PATIENCE);
        wait.setOnFinished(event ->
                pseudoClassStateChanged(STALE, measurements.staleProperty().get()));
        measurements.staleProperty().addListener((property, old, stale) -> {
            pseudoClassStateChanged(STALE, false);
            wait.playFromStart();
        });
    }

    private static HBox row(Metric metric, Measurements measurements) {
        String unit = metric.unit().symbol();
        Label name = Views.label(unit.isEmpty() ? metric.label() : metric.label() + ", " + unit, "row-label");
        name.setTooltip(Views.tooltip(metric.meaning()));
        Sides<Label> values = Sides.of(side -> Views.label("", "figure"));
        values.forEach((side, label) -> label.setId(metric.key() + "-" + side));
        Label difference = Views.label("", "figure", "difference");
        measurements.resultsProperty().subscribe(results -> {
            values.forEach((side, label) -> label.setText(Figures.value(metric, results.get(side))));
            difference.setText(Figures.difference(metric, results));
            difference.pseudoClassStateChanged(
                    DIFFERS, !values.a().getText().equals(values.b().getText()));
        });
        return line(name, values, difference);
    }

    private static HBox line(Label name, Sides<Label> values, Label difference) {
        name.setMaxWidth(Double.MAX_VALUE);
        HBox.setHgrow(name, Priority.ALWAYS);
        HBox line = new HBox(name, values.a(), values.b(), difference);
        line.getStyleClass().add("feel-row");
        return line;
    }
}
