package dev.footwork.workbench.charts;

import dev.footwork.motor.settings.Decimals;
import dev.footwork.replay.Moment;
import dev.footwork.replay.Sides;
import dev.footwork.replay.Trace;
import dev.footwork.report.Quantity;
import dev.footwork.report.Stance;
import dev.footwork.workbench.style.Views;
import java.util.function.Function;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

/** A plot's title, with both sides' values at the cursor. */
final class Readout extends VBox {
    private final Function<Moment, String> reading;
    private final Sides<Label> values = Sides.of(side -> Views.tint(Views.label("", "readout-value"), side));

    private Readout(String title, Function<Moment, String> reading) {
        this.reading = reading;
        getStyleClass().add("readout");
        setManaged(false);
        getChildren().addAll(Views.label(title, "caption"), new HBox(values.a(), values.b()));
    }

    static Readout of(Quantity quantity) {
        return new Readout(quantity.title(), moment -> Decimals.fixed(moment.get(quantity.channel()), 2));
    }

    static Readout ofStance() {
        return new Readout(
                "Ground state",
                moment -> Stance.of(moment.trace(), moment.row()).word());
    }

    void show(Sides<Trace> traces, double time) {
        values.forEach(
                (side, label) -> label.setText(reading.apply(traces.get(side).at(time))));
    }
}
