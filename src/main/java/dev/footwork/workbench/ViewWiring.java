package dev.footwork.workbench;

import dev.footwork.lab.reach.Reach;
import dev.footwork.workbench.model.reach.Overview;
import dev.footwork.workbench.model.reach.ReachTool;
import dev.footwork.workbench.style.Skin;
import dev.footwork.workbench.viewport.BlockPointer;
import dev.footwork.workbench.viewport.ViewArea;
import dev.footwork.workbench.viewport.Viewport;
import dev.footwork.workbench.viewport.scenery.LevelMeshes;
import dev.footwork.workbench.viewport.scenery.LevelShapes;
import dev.footwork.workbench.viewport.shot.Actors;
import dev.footwork.workbench.viewport.shot.Shots;
import javafx.beans.value.ObservableValue;

/** Builds the 3D views, and hands them the models that they use. */
final class ViewWiring {
    private ViewWiring() {}

    static ReachTool reach(Models models) {
        // Both sides search at once, and the window needs a core too.
        int threads = Math.max(1, Runtime.getRuntime().availableProcessors() / 2);
        Overview.follow(models.tools(), models.pilot());
        return new ReachTool(
                () -> models.presets()
                        .settings()
                        .map(settings -> new Reach.Question(
                                settings,
                                models.levels().level(),
                                models.measurements().window(),
                                threads)),
                models.tools(),
                models.player(),
                models.review(),
                models.solving(),
                models.errands());
    }

    static ViewArea area(Models models, ObservableValue<LevelMeshes> meshes, ReachTool reach, Skin skin) {
        Actors actors = new Actors(models.player(), models.charts(), models.presets(), models.measurements());
        Shots shots = new Shots(actors, models.display(), models.trial(), models.tools(), models.probes(), reach);
        ObservableValue<LevelShapes> shapes = LevelShapes.following(meshes, skin.palette());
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
