package dev.footwork.workbench.charts;

import dev.footwork.replay.Alignment;
import dev.footwork.report.Comparison;
import dev.footwork.report.chart.Quantity;
import dev.footwork.workbench.model.view.ChartModel;
import dev.footwork.workbench.style.Views;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.fxml.FXML;
import javafx.scene.control.Button;
import javafx.scene.control.CheckMenuItem;
import javafx.scene.control.MenuButton;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.Region;

/** The strip over the charts, which chooses what they show. */
public final class ChartBar {
    final Region root;

    private final ChartModel charts;

    @FXML
    private MenuButton channels;

    @FXML
    private ToggleButton arc;

    @FXML
    private ToggleButton rates;

    @FXML
    private MenuButton align;

    @FXML
    private Button fit;

    @FXML
    private MenuButton export;

    @FXML
    private Button fill;

    public ChartBar(ChartModel charts, Consumer<Comparison.Format> exporter, Runnable fillWindow) {
        this.charts = charts;
        root = Views.load(this);
        Stream.of(Quantity.values()).forEach(this::offer);
        arc.selectedProperty().bindBidirectional(charts.arcProperty());
        rates.selectedProperty().bindBidirectional(charts.ratesProperty());
        Views.offer(align, List.of(Alignment.values()), ChartBar::describe, charts.alignmentProperty()::set);
        align.textProperty().bind(charts.alignmentProperty().map(ChartBar::describe));
        align.disableProperty().bind(charts.ratesProperty());
        charts.zoomProperty().subscribe(zoom -> fit.setVisible(zoom.isPresent()));
        Views.offer(export, List.of(Comparison.Format.values()), format -> format.label() + "…", exporter);
        fill.setOnAction(event -> fillWindow.run());
    }

    private void offer(Quantity channel) {
        CheckMenuItem item = new CheckMenuItem(channel.label());
        Runnable refresh =
                () -> item.setSelected(charts.channelsProperty().get().contains(channel));
        item.setOnAction(event -> {
            charts.toggle(channel);
            refresh.run();
        });
        charts.channelsProperty().subscribe(refresh);
        refresh.run();
        channels.getItems().add(item);
    }

    private static String describe(Alignment alignment) {
        return alignment == Alignment.PRESS ? "Align on press" : "Align on lift-off";
    }

    @FXML
    void fit() {
        charts.fit();
    }
}
