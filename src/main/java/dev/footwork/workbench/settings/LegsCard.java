package dev.footwork.workbench.settings;

import dev.footwork.replay.Side;
import dev.footwork.replay.Sides;
import dev.footwork.workbench.model.spring.Dip;
import dev.footwork.workbench.model.spring.LegsPreview;
import dev.footwork.workbench.model.spring.StandingJump;
import dev.footwork.workbench.style.Views;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import javafx.css.PseudoClass;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;

/** The legs' depth in a take-off and a landing, with a line of figures for each side. */
final class LegsCard extends VBox {
    private static final PseudoClass BOTH = PseudoClass.getPseudoClass("both");

    private static final double DIMMED_OPACITY = 0.4;

    private final LegsPreview preview;
    private final DipPlot takeOff = new DipPlot("Take-off");
    private final DipPlot landing = new DipPlot("Landing");
    private final Sides<Label> summaries = Sides.of(side -> Views.tint(Views.label("", "legs-summary"), side));

    LegsCard(LegsPreview preview) {
        this.preview = preview;
        HBox plots = new HBox(takeOff, landing);
        plots.getStyleClass().add("legs-plots");
        plots.getChildren().forEach(plot -> HBox.setHgrow(plot, Priority.ALWAYS));
        getStyleClass().add("legs-card");
        getChildren().addAll(plots, summaries.a(), summaries.b());
        Views.explain(
                this,
                "How far the body sinks below its standing height (the dashed line) in one standing jump. "
                        + "A flat top means that the feet are off the ground. "
                        + "The overshoot is how far it comes back above that line after landing, "
                        + "and the number in brackets is the damping ratio.");
        preview.sidesProperty().addListener((property, old, sides) -> refresh());
        preview.jumpsProperty().subscribe(jumps -> refresh());
        preview.failedProperty().subscribe(failed -> setOpacity(failed ? DIMMED_OPACITY : 1));
    }

    private void refresh() {
        List<Side> sides = preview.sidesProperty().getValue();
        Map<Side, StandingJump> jumps = new HashMap<>(preview.jumpsProperty().getValue());
        jumps.keySet().retainAll(sides);
        Views.show(this, !sides.isEmpty());
        pseudoClassStateChanged(BOTH, sides.size() > 1);
        summaries.forEach((side, label) -> {
            StandingJump jump = jumps.get(side);
            Views.show(label, sides.contains(side));
            label.setText(jump == null ? "" : side + "  " + jump.summary());
        });
        takeOff.show(dips(jumps, StandingJump::takeOff));
        landing.show(dips(jumps, StandingJump::landing));
    }

    private static Sides<Dip> dips(Map<Side, StandingJump> jumps, Function<StandingJump, Dip> part) {
        return Sides.of(side -> Optional.ofNullable(jumps.get(side)).map(part).orElse(Dip.NONE));
    }
}
