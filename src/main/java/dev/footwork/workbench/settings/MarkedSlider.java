package dev.footwork.workbench.settings;

import dev.footwork.motor.settings.Dial;
import dev.footwork.motor.settings.Range;
import dev.footwork.motor.settings.Unit;
import dev.footwork.replay.Side;
import dev.footwork.workbench.style.Views;
import java.math.BigDecimal;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleConsumer;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.SimpleDoubleProperty;
import javafx.geometry.Pos;
import javafx.scene.control.Label;
import javafx.scene.control.Slider;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;

/** A slider that stops on round numbers, with a mark under its track for the other side's value. */
final class MarkedSlider extends StackPane {
    /** A slider has at least this many stops, and fewer than ten times as many. */
    private static final double LEAST_STOPS = 35;

    /** Where the mark's value may stand, with the share of the track that lies over each place. */
    private static final List<Map.Entry<Pos, Double>> VALUE_PLACES = List.of(
            Map.entry(Pos.BOTTOM_RIGHT, 0.85), Map.entry(Pos.BOTTOM_LEFT, 0.15), Map.entry(Pos.BOTTOM_CENTER, 0.5));

    private final Slider slider;
    private final Range range;
    private final BigDecimal step;
    private final Region mark = new Region();
    private final Label markValue = Views.label("", "other-value");
    private final DoubleProperty markShare = new SimpleDoubleProperty();
    private boolean showing;

    /** Where 0 would turn a move off and take the slider away, {@code skipsZero} leaves that stop out. */
    MarkedSlider(Dial dial, boolean skipsZero, DoubleConsumer moved) {
        int magnitude = (int) Math.floor(Math.log10(dial.slider().length() / LEAST_STOPS));
        step = dial.unit() == Unit.COUNT ? BigDecimal.ONE : BigDecimal.ONE.scaleByPowerOfTen(magnitude);
        range = skipsZero ? new Range(step.doubleValue(), dial.slider().max()) : dial.slider();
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
        markValue.setMouseTransparent(true);
        getChildren().addAll(slider, mark, markValue);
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
        Views.tint(markValue, side);
        markShare.set(shareOf(value));
    }

    /** Writes the mark's value under the track, clear of the thumb and the mark. It takes no room of its own. */
    void nameMark(String text) {
        markValue.setText(text);
        if (!text.isEmpty()) {
            setAlignment(
                    markValue,
                    Collections.max(VALUE_PLACES, Comparator.comparingDouble(place -> roomAt(place.getValue())))
                            .getKey());
        }
    }

    private double roomAt(double share) {
        return Math.min(Math.abs(share - shareOf(slider.getValue())), Math.abs(share - markShare.get()));
    }

    private double shareOf(double value) {
        return (range.clamp(value) - range.min()) / range.length();
    }
}
