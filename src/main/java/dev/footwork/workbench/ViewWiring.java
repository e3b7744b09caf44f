package dev.footwork.workbench;

import dev.footwork.workbench.style.Skin;
import dev.footwork.workbench.viewport.BlockPointer;
import dev.footwork.workbench.viewport.ViewArea;
import dev.footwork.workbench.viewport.Viewport;
import dev.footwork.workbench.viewport.scenery.LevelShapes;
import dev.footwork.workbench.viewport.shot.Actors;
import dev.footwork.workbench.viewport.shot.Shots;
import javafx.beans.value.ObservableValue;

/** Builds the 3D views, and hands them the models that they use. */
final class ViewWiring {
    private ViewWiring() {}

    static ViewArea area(Models models, Skin skin) {
        Actors actors = new Actors(models.player(), models.charts(), models.presets(), models.measurements());
        Shots shots = new Shots(actors, models.display(), models.trial(), models.tools(), models.probes());
        ObservableValue<LevelShapes> shapes =
                LevelShapes.following(models.levels().currentProperty(), skin.palette());
        ViewArea area = new ViewArea(
                models.display(),
                models.player(),
                models.trial(),
                side -> new Viewport(
                        side,
                        shots,
                        models.pilot(),
                        models.threads(),
                        shapes,
                        models.levels().currentProperty()));
        BlockPointer.watch(area, models.tools().blocks());
        return area;
    }
}
