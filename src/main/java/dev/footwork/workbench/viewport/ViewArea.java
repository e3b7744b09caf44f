package dev.footwork.workbench.viewport;

import dev.footwork.replay.Side;
import dev.footwork.workbench.model.Models;
import dev.footwork.workbench.style.Palette;
import dev.footwork.workbench.style.Views;
import dev.footwork.workspace.Layout;
import java.util.Collection;
import java.util.EnumMap;
import java.util.Map;
import java.util.stream.Stream;
import javafx.application.ConditionalFeature;
import javafx.application.Platform;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;

/** The 3D views: one for each side, or the leader's alone. */
public final class ViewArea extends HBox {
    private static final String NO_3D = "JavaFX cannot draw in 3D here, because it found no OpenGL or Direct3D driver. "
            + "Install your graphics driver; on Debian or Ubuntu, libgl1 and libgl1-mesa-dri will do. "
            + "The charts, metrics and sliders work without it.";

    private final Models models;
    private final Map<Side, Viewport> viewports = new EnumMap<>(Side.class);

    public ViewArea(Models models, ObservableValue<Palette> palette) {
        this.models = models;
        getStyleClass().add("views");
        if (Platform.isSupported(ConditionalFeature.SCENE3D)) {
            Stream.of(Side.values()).forEach(side -> add(side, new Viewport(side, models, palette)));
        } else {
            Label message = Views.label(NO_3D, "placeholder");
            message.setWrapText(true);
            getChildren().add(message);
        }
        models.display().layout().subscribe(this::arrange);
        models.player().leadProperty().subscribe(this::arrange);
        models.trial().stageProperty().subscribe(this::arrange);
    }

    /** Returns whether any picture changed. */
    public boolean draw(double frameSeconds) {
        boolean changed = false;
        for (Viewport viewport : viewports.values()) {
            changed |= viewport.isVisible() && viewport.draw(frameSeconds);
        }
        return changed;
    }

    Collection<Viewport> viewports() {
        return viewports.values();
    }

    private void add(Side side, Viewport viewport) {
        viewports.put(side, viewport);
        setHgrow(viewport, Priority.ALWAYS);
        getChildren().add(viewport);
    }

    private void arrange() {
        boolean split = models.display().layout().get() == Layout.SPLIT
                && !models.trial().isPlaying();
        viewports.forEach((side, viewport) ->
                Views.show(viewport, split || side == models.player().leader()));
    }
}
