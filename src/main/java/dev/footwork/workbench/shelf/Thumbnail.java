package dev.footwork.workbench.shelf;

import dev.footwork.motor.settings.Decimals;
import dev.footwork.motor.settings.Preset;
import dev.footwork.motor.settings.Range;
import dev.footwork.workbench.model.shelf.JumpCurve;
import dev.footwork.workbench.model.shelf.JumpCurves;
import dev.footwork.workbench.style.Views;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.control.Label;
import javafx.scene.layout.Region;
import javafx.scene.shape.Line;
import javafx.scene.shape.Polyline;

/** A small picture of a preset's jump, on the scale of its family. The curve appears once it is ready. */
final class Thumbnail extends Region {
    private final Preset preset;
    private final Polyline line = new Polyline();
    private final Line ground = new Line();

    /** A binding listens weakly, so a thumbnail that is no longer shown can be collected. */
    private final ObjectProperty<JumpCurves.Family> family = new SimpleObjectProperty<>();

    Thumbnail(Preset preset, JumpCurves curves) {
        this.preset = preset;
        getStyleClass().add("thumbnail");
        line.getStyleClass().add("jump");
        ground.getStyleClass().add("ground");
        line.setManaged(false);
        ground.setManaged(false);
        getChildren().addAll(ground, line);
        setMinSize(USE_PREF_SIZE, USE_PREF_SIZE);
        setMaxSize(USE_PREF_SIZE, USE_PREF_SIZE);
        family.bind(curves.familyProperty());
        family.subscribe(this::requestLayout);
    }

    /** The height of the jump, such as "1.20 m". */
    Label apexLabel() {
        Label label = Views.label("", "caption", "apex");
        label.textProperty()
                .bind(family.map(all -> all.find(preset)
                        .map(curve -> Decimals.fixed(curve.apex(), 2) + " m")
                        .orElse("")));
        return label;
    }

    @Override
    protected void layoutChildren() {
        ground.setStartX(snappedLeftInset());
        ground.setEndX(getWidth() - snappedRightInset());
        ground.setStartY(yOf(0));
        ground.setEndY(yOf(0));
        List<Double> points = family.get().find(preset).map(this::pointsOf).orElse(List.of());
        if (!points.equals(line.getPoints())) {
            line.getPoints().setAll(points);
        }
    }

    private List<Double> pointsOf(JumpCurve curve) {
        return IntStream.range(0, curve.heights().size())
                .boxed()
                .flatMap(step ->
                        Stream.of(xOf(curve.time(step)), yOf(curve.heights().get(step))))
                .toList();
    }

    private double xOf(double seconds) {
        double room = getWidth() - snappedLeftInset() - snappedRightInset();
        return snappedLeftInset() + room * seconds / family.get().seconds();
    }

    private double yOf(double metres) {
        Range scale = family.get().metres();
        double room = getHeight() - snappedTopInset() - snappedBottomInset();
        return snappedTopInset() + room * (scale.max() - metres) / scale.length();
    }
}
