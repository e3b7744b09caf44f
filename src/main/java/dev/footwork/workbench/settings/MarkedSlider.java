package dev.footwork.workbench.settings;

import dev.footwork.motor.settings.Dial;
import dev.footwork.motor.settings.Range;
import dev.footwork.motor.settings.Unit;
import dev.footwork.replay.Side;
import dev.footwork.workbench.style.Views;
import java.math.BigDecimal;
import java.util.function.DoubleConsumer;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.SimpleDoubleProperty;
import javafx.geometry.Pos;
import javafx.scene.control.Slider;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;

/** A slider that stops on round numbers, with a mark under its track for the other side's value. */
final class MarkedSlider extends StackPane {
    /** A slider has at least this many stops, and fewer than ten times as many. */
    private static final double LEAST_STOPS = 35;

    private final Slider slider;
    private final Range range;
    private final BigDecimal step;
    private final Region mark = new Region();
    private final DoubleProperty markShare = new SimpleDoubleProperty();
    private boolean showing;

    MarkedSlider(Dial dial, DoubleConsumer moved) {
        range = dial.slider();
        int magnitude = (int) Math.floor(Math.log10((range.max() - range.min()) / LEAST_STOPS));
        step = dial.unit() == Unit.COUNT ? BigDecimal.ONE : BigDecimal.ONE.scaleByPowerOfTen(magnitude);
        slider = new Slider(range.min(), range.max(), range.min());
        slider.setBlockIncrement(step.doubleValue());
        slider.setAccessibleText(dial.label());
        slider.setPrefWidth(0);
        slider.setMinWidth(0);
        slider.valueProperty().addListener((property, old, value) -> {
            if (!showing) {
                moved.accept(range.clamp(
                        step.multiply(BigDecimal.valueOf(Math.round(value.doubleValue() / step.doubleValue())))
                                .doubleValue()));
            }
        });
        mark.getStyleClass().add("other-mark");
        mark.setMouseTransparent(true);
        mark.translateXProperty()
                .bind(widthProperty().subtract(2 * Views.THUMB_RADIUS).multiply(markShare.subtract(0.5)));
        setAlignment(mark, Pos.BOTTOM_CENTER);
        getChildren().addAll(slider, mark);
    }

    /** Moves the thumb without telling anyone. */
    void show(double value) {
        if (!slider.isValueChanging()) {
            showing = true;
            slider.setValue(value);
            showing = false;
        }
    }

    void mark(Side side, double value, boolean shown) {
        Views.tint(mark, side).setVisible(shown);
        markShare.set((range.clamp(value) - range.min()) / (range.max() - range.min()));
    }
}
