package dev.footwork.workbench.charts;

import dev.footwork.motor.settings.Decimals;
import dev.footwork.replay.Channel;
import dev.footwork.replay.Moment;
import dev.footwork.replay.Sides;
import dev.footwork.replay.Trace;
import dev.footwork.workbench.style.Views;
import java.util.function.Function;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

/** A plot's title, with both sides' values at the cursor. */
final class Readout extends VBox {
    private final Function<Moment, String> reading;
    private final Sides<Label> values = Sides.of(side -> Views.tint(Views.label("", "readout-value"), side));

    Readout(String title, Function<Moment, String> reading) {
        this.reading = reading;
        getStyleClass().add("readout");
        setManaged(false);
        getChildren().addAll(Views.label(title, "caption"), new HBox(values.a(), values.b()));
    }

    static Readout of(String title, Channel channel) {
        return new Readout(title, moment -> Decimals.fixed(moment.get(channel), 2));
    }

    void show(Sides<Trace> traces, double time) {
        values.forEach(
                (side, label) -> label.setText(reading.apply(traces.get(side).at(time))));
    }
}
