package dev.footwork.workbench.lab;

import dev.footwork.lab.MetricGroup;
import dev.footwork.lab.solve.Target;
import dev.footwork.replay.Side;
import dev.footwork.workbench.model.measure.Measurements;
import dev.footwork.workbench.model.measure.Probes;
import dev.footwork.workbench.model.measure.Solving;
import dev.footwork.workbench.style.Views;
import java.util.List;
import java.util.stream.Stream;
import javafx.css.PseudoClass;
import javafx.scene.control.Button;
import javafx.scene.layout.FlowPane;
import org.apache.commons.lang3.StringUtils;

/** The pinned targets. One that no longer holds is marked, and its side is offered another solve. */
final class PinChips extends FlowPane {
    private static final PseudoClass MISSED = PseudoClass.getPseudoClass("missed");

    private record Chip(Side side, Target pin, boolean holds) {}

    private final Solving solving;
    private List<Chip> shown = List.of();

    PinChips(Solving solving, Probes probes, Measurements measurements) {
        this.solving = solving;
        getStyleClass().add("pins");
        Views.show(this, false);
        solving.pinsProperty().subscribe(this::refresh);
        probes.reportsProperty().subscribe(this::refresh);
        measurements.resultsProperty().subscribe(this::refresh);
        measurements.resultsProperty(MetricGroup.REACH).subscribe(this::refresh);
        refresh();
    }

    private void refresh() {
        List<Chip> chips = Stream.of(Side.values())
                .flatMap(side -> solving.pins(side).stream().map(pin -> new Chip(side, pin, solving.holds(side, pin))))
                .toList();
        if (!chips.equals(shown)) {
            shown = chips;
            getChildren().setAll(chips.stream().map(this::button).toList());
            chips.stream()
                    .filter(chip -> !chip.holds())
                    .map(Chip::side)
                    .distinct()
                    .forEach(side -> getChildren().add(solveAgain(side)));
            Views.show(this, !chips.isEmpty());
        }
    }

    private Button button(Chip chip) {
        String wish = StringUtils.abbreviate(chip.pin().gauge().label(), "…", 28) + " "
                + chip.pin().wish();
        Button button = Views.tint(new Button(wish + "  ×"), chip.side());
        button.setMnemonicParsing(false);
        button.getStyleClass().add("pin");
        button.pseudoClassStateChanged(MISSED, !chip.holds());
        button.setAccessibleText("Unpin " + wish + " from " + chip.side());
        button.setTooltip(Views.tooltip(
                (chip.holds() ? "This holds for " : "This does not hold for ") + chip.side() + ". Click to unpin it."));
        button.setOnAction(event -> solving.unpin(chip.side(), chip.pin().gauge()));
        return button;
    }

    private Button solveAgain(Side side) {
        Button button = new Button("Solve " + side);
        button.getStyleClass().add("accent");
        button.setOnAction(event -> solving.solve(side));
        return button;
    }
}
