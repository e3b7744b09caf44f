package dev.footwork.workbench.panes;

import dev.footwork.motor.settings.Range;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.SimpleDoubleProperty;
import javafx.geometry.Point2D;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;

/**
 * The line before a pane that ends a row or a column. A drag changes the share of the whole that the pane takes, and a
 * double click gives back its first share. The panes' least sizes still hold.
 *
 * <p>Unlike a SplitPane's, it lets a pane be hidden and shown again without losing its size.
 */
final class Divider extends Region {
    final DoubleProperty share;

    private Divider(String styleClass, double firstShare) {
        share = new SimpleDoubleProperty(firstShare);
        getStyleClass().addAll("divider", styleClass);
        // The grip is wider than the line, and so it must lie over both neighbours.
        setViewOrder(-1);
        setPickOnBounds(true);
        setOnMouseClicked(event -> {
            if (event.getClickCount() == 2) {
                share.set(firstShare);
            }
        });
    }

    /** Fills the row with a pane that takes what is left, a divider, and a pane that takes a share. */
    static Divider inRow(HBox row, Region rest, Region sized, double firstShare) {
        Divider divider = new Divider("upright", firstShare);
        row.getChildren().setAll(rest, divider, sized);
        rest.setPrefWidth(0);
        HBox.setHgrow(rest, Priority.ALWAYS);
        HBox.setHgrow(sized, Priority.SOMETIMES);
        sized.prefWidthProperty().bind(row.widthProperty().multiply(divider.share));
        divider.setOnMouseDragged(event -> divider.moveTo(pointerIn(row, event).getX() / row.getWidth()));
        return divider;
    }

    /** As {@link #inRow}, from the top down. */
    static Divider inColumn(VBox column, Region rest, Region sized, double firstShare) {
        Divider divider = new Divider("level", firstShare);
        column.getChildren().setAll(rest, divider, sized);
        rest.setPrefHeight(0);
        VBox.setVgrow(rest, Priority.ALWAYS);
        VBox.setVgrow(sized, Priority.SOMETIMES);
        sized.prefHeightProperty().bind(column.heightProperty().multiply(divider.share));
        divider.setOnMouseDragged(
                event -> divider.moveTo(pointerIn(column, event).getY() / column.getHeight()));
        return divider;
    }

    private static Point2D pointerIn(Region whole, MouseEvent event) {
        return whole.sceneToLocal(event.getSceneX(), event.getSceneY());
    }

    private void moveTo(double shareBefore) {
        share.set(new Range(0, 1).clamp(1 - shareBefore));
    }
}
