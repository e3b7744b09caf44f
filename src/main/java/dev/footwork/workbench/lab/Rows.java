package dev.footwork.workbench.lab;

import dev.footwork.lab.Gauge;
import dev.footwork.lab.solve.Target;
import dev.footwork.replay.Side;
import dev.footwork.workbench.model.measure.Solving;
import dev.footwork.workbench.style.Views;
import java.util.function.Supplier;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;

/** The parts that the metrics' and the probes' rows share. */
final class Rows {
    private static final PseudoClass PINNED = PseudoClass.getPseudoClass("pinned");

    private Rows() {}

    /** The first part takes the width that the others leave. */
    static HBox line(Region name, Node... cells) {
        name.setMaxWidth(Double.MAX_VALUE);
        HBox.setHgrow(name, Priority.ALWAYS);
        HBox line = new HBox(name);
        line.getChildren().addAll(cells);
        line.getStyleClass().add("feel-row");
        return line;
    }

    static Label head(Side side, String styleClass) {
        return Views.tint(Views.label(side.name(), styleClass, "figure-head"), side);
    }

    /** A figure that a target can be typed into. */
    static Editable figure(Solving solving, Side side, Gauge gauge, String styleClass, Supplier<String> present) {
        Editable cell = new Editable(
                styleClass,
                () -> solving.pinOn(side, gauge).map(Target::typed).orElseGet(present),
                text -> solving.want(side, gauge, text));
        cell.face.setAccessibleText(gauge.label() + " of " + side);
        return Views.tint(cell, side);
    }

    static void markPin(Editable cell, Solving solving, Side side, Gauge gauge) {
        cell.pseudoClassStateChanged(PINNED, solving.pinOn(side, gauge).isPresent());
    }
}
