package dev.footwork.workbench.lab;

import dev.footwork.lab.Probe;
import dev.footwork.lab.ProbeGauge;
import dev.footwork.lab.ProbeResult;
import dev.footwork.lab.trial.Pace;
import dev.footwork.replay.Side;
import dev.footwork.replay.Sides;
import dev.footwork.report.text.TextTable;
import dev.footwork.workbench.model.measure.Measurements;
import dev.footwork.workbench.model.measure.Probes;
import dev.footwork.workbench.model.measure.Solving;
import dev.footwork.workbench.model.play.Levels;
import dev.footwork.workbench.model.play.Review;
import dev.footwork.workbench.model.view.LevelTools;
import dev.footwork.workbench.style.Views;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javafx.css.PseudoClass;
import javafx.scene.control.Button;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

/** Each probe, with how it goes for A and B at each pace. */
public final class ProbeRows extends VBox {
    private static final PseudoClass MISSED = PseudoClass.getPseudoClass("missed");

    private final Probes probes;
    private final Solving solving;
    private final Measurements measurements;
    private final LevelTools tools;
    private final Review review;
    private final List<Runnable> refreshers = new ArrayList<>();

    public ProbeRows(
            Probes probes, Levels levels, Solving solving, Measurements measurements, LevelTools tools, Review review) {
        this.probes = probes;
        this.solving = solving;
        this.measurements = measurements;
        this.tools = tools;
        this.review = review;
        probes.allProperty().subscribe(this::rebuild);
        levels.currentProperty().subscribe(this::rebuild);
        probes.reportsProperty().subscribe(this::refresh);
        solving.pinsProperty().subscribe(this::refresh);
        rebuild();
    }

    private void rebuild() {
        refreshers.clear();
        getChildren().clear();
        for (Probe probe : probes.all()) {
            getChildren().add(title(probe));
            Pace.BOTH.forEach(pace -> getChildren().addAll(row(probe, pace), aids(probe, pace)));
        }
        Label hint = Views.label(
                getChildren().isEmpty()
                        ? "A probe finds how one jump of the level goes. Click its take-off, and then its landing."
                        : "Click a result to set it.",
                "caption");
        hint.setWrapText(true);
        Button add = new Button("Add a probe");
        add.setId("addProbe");
        add.setMinWidth(USE_PREF_SIZE);
        add.setOnAction(event -> tools.toolProperty().set(LevelTools.Tool.PROBE));
        HBox last = Rows.line(hint, add);
        last.getStyleClass().add("probe-title");
        getChildren().add(last);
        refresh();
    }

    private void refresh() {
        refreshers.forEach(Runnable::run);
    }

    private HBox title(Probe probe) {
        Editable name = new Editable("probe-name", probe::name, text -> probes.rename(probe, text));
        name.face.setText(TextTable.oneLine(probe.name()));
        name.setMinWidth(0);
        HBox line = Rows.line(
                name,
                action("Watch A", () -> watch(probe, Side.A)),
                action("Watch B", () -> watch(probe, Side.B)),
                action("Remove", () -> probes.remove(probe)));
        line.getStyleClass().add("probe-title");
        return line;
    }

    private HBox row(Probe probe, Pace pace) {
        ProbeGauge gauge = solving.gauge(probe, pace);
        Sides<Editable> cells = Sides.of(side -> Rows.figure(
                solving, side, gauge, "verdict", () -> measurements.window().text()));
        cells.forEach((side, cell) -> refreshers.add(() -> {
            Optional<ProbeResult> result = probes.reportOn(probe).map(report -> report.get(side, pace));
            cell.face.setText(result.map(ProbeResult::brief).orElse("…"));
            cell.pseudoClassStateChanged(
                    MISSED, result.filter(found -> !found.isMade()).isPresent());
            Rows.markPin(cell, solving, side, gauge);
        }));
        cells.forEach((side, cell) ->
                Views.explain(cell.face, "Type the least press window in ms, or \"fail\" for a barrier"));
        return Rows.line(Views.label(pace.label(), "row-label"), cells.a(), cells.b());
    }

    /** Names the moves that each side needs, under the row of its results. It is hidden while neither needs any. */
    private Label aids(Probe probe, Pace pace) {
        Label label = Views.label("", "caption", "feel-row");
        label.setWrapText(true);
        refreshers.add(() -> {
            label.setText(
                    probes.reportOn(probe).map(report -> report.aids(pace)).orElse(""));
            Views.show(label, !label.getText().isEmpty());
        });
        return label;
    }

    private void watch(Probe probe, Side side) {
        probes.reportOn(probe)
                .flatMap(report -> report.best(side).attempt())
                .ifPresent(attempt -> review.watch(probe.name() + ", as " + side + " tries it", attempt.take(), side));
    }

    private static Hyperlink action(String text, Runnable action) {
        Hyperlink link = new Hyperlink(text);
        link.setMinWidth(USE_PREF_SIZE);
        link.setOnAction(event -> action.run());
        return link;
    }
}
