package dev.footwork.workbench.lab;

import dev.footwork.lab.Metric;
import dev.footwork.lab.MetricGroup;
import dev.footwork.replay.Side;
import dev.footwork.workbench.model.Notices;
import dev.footwork.workbench.model.measure.Measurements;
import dev.footwork.workbench.model.measure.Probes;
import dev.footwork.workbench.model.measure.Solving;
import dev.footwork.workbench.style.Views;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import javafx.animation.PauseTransition;
import javafx.beans.value.ObservableValue;
import javafx.css.PseudoClass;
import javafx.fxml.FXML;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.util.Duration;
import org.controlsfx.control.SegmentedButton;

/** The metrics by group, and the probes. Figures are dimmed while newer ones are on their way. */
public final class FeelPane {
    private static final PseudoClass STALE = PseudoClass.getPseudoClass("stale");

    /** Results that come sooner than this are not dimmed first, which would only flicker. */
    private static final Duration PATIENCE = Duration.millis(150);

    private final Solving solving;
    private final VBox root;

    @FXML
    private SegmentedButton tabs;

    @FXML
    private StackPane heads;

    @FXML
    private ScrollPane scroll;

    public FeelPane(Measurements measurements, Probes probes, Solving solving, Notices notices, ProbeRows probeRows) {
        this.solving = solving;
        root = (VBox) Views.load(this);
        Views.repaintInParts(scroll);
        root.getChildren().add(new PinChips(solving, probes, measurements));
        for (MetricGroup group : MetricGroup.values()) {
            ToggleButton tab = addTab(
                    group.title(),
                    new MetricRows(group, measurements, solving, notices),
                    measurements.staleProperty(group),
                    Rows.line(
                            hint(),
                            Rows.head(Side.A, "figure"),
                            Rows.head(Side.B, "figure"),
                            Views.label("B − A", "figure", "caption")));
            if (group == MetricGroup.MOVES) {
                measurements.shownProperty().subscribe(shown -> offer(tab, group, shown));
            }
        }
        ToggleButton probesTab = addTab(
                "Probes",
                probeRows,
                probes.staleProperty(),
                Rows.line(new Label(), Rows.head(Side.A, "verdict"), Rows.head(Side.B, "verdict")));
        probes.allProperty().addListener((property, old, all) -> {
            if (all.size() > old.size()) {
                probesTab.fire();
            }
        });
        tabs.getButtons().get(0).fire();
    }

    public Pane root() {
        return root;
    }

    @FXML
    void matchA() {
        solving.match(Side.B);
    }

    /** A group's tab is there only while one of its metrics is. */
    private void offer(ToggleButton tab, MetricGroup group, List<Metric> shown) {
        boolean wanted = !Collections.disjoint(shown, group.metrics());
        if (wanted && !tabs.getButtons().contains(tab)) {
            tabs.getButtons().add(group.ordinal(), tab);
        } else if (!wanted) {
            if (tab.isSelected()) {
                tabs.getButtons().get(0).fire();
            }
            tabs.getButtons().remove(tab);
        }
    }

    private ToggleButton addTab(String title, Region rows, ObservableValue<Boolean> stale, HBox head) {
        ToggleButton button = new ToggleButton(title);
        button.setId("feel-" + title.toLowerCase(Locale.ROOT));
        Views.addSegment(tabs, button, () -> {
            heads.getChildren().setAll(head);
            scroll.setContent(rows);
            scroll.setVvalue(0);
        });
        PauseTransition wait = new PauseTransition(PATIENCE);
        wait.setOnFinished(event -> rows.pseudoClassStateChanged(STALE, stale.getValue()));
        stale.subscribe(now -> {
            rows.pseudoClassStateChanged(STALE, false);
            wait.playFromStart();
        });
        rows.getStyleClass().add("feel-rows");
        return button;
    }

    private static Label hint() {
        Label hint = Views.label("Click a figure to set it", "caption");
        Views.explain(
                hint,
                "Type a value such as 1.5, or a limit such as >3, and the settings follow."
                        + " It stays pinned while you set others.");
        return hint;
    }
}
