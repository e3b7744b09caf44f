package dev.footwork.workbench.viewport;

import dev.footwork.replay.Side;
import dev.footwork.workbench.model.play.BlindTrial;
import dev.footwork.workbench.model.play.Player;
import dev.footwork.workbench.model.view.Display;
import dev.footwork.workbench.style.Views;
import dev.footwork.workspace.Layout;
import java.util.Collection;
import java.util.EnumMap;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.application.ConditionalFeature;
import javafx.application.Platform;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;

/** The 3D views: one for each side, or the leader's alone. */
public final class ViewArea extends HBox {
    private static final String NO_3D = "JavaFX cannot draw in 3D here, because it found no OpenGL or Direct3D driver. "
            + "Install your graphics driver; on Debian or Ubuntu, libgl1 and libgl1-mesa-dri will do. "
            + "The charts, metrics and sliders work without it.";

    private final Display display;
    private final Player player;
    private final BlindTrial trial;
    private final Map<Side, Viewport> viewports = new EnumMap<>(Side.class);

    public ViewArea(Display display, Player player, BlindTrial trial, Function<Side, Viewport> viewportOf) {
        this.display = display;
        this.player = player;
        this.trial = trial;
        getStyleClass().add("views");
        if (Platform.isSupported(ConditionalFeature.SCENE3D)) {
            Stream.of(Side.values()).forEach(side -> add(side, viewportOf.apply(side)));
        } else {
            Label message = Views.label(NO_3D, "placeholder");
            message.setWrapText(true);
            getChildren().add(message);
        }
        display.layout().subscribe(this::arrange);
        player.leadProperty().subscribe(this::arrange);
        trial.stageProperty().subscribe(this::arrange);
        arrange();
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
        boolean split = display.layout().get() == Layout.SPLIT && !trial.isPlaying();
        viewports.forEach((side, viewport) -> Views.show(viewport, split || side == player.leader()));
    }
}
