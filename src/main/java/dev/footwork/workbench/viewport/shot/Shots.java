package dev.footwork.workbench.viewport.shot;

import dev.footwork.camera.CameraPose;
import dev.footwork.replay.Side;
import dev.footwork.workbench.model.measure.Probes;
import dev.footwork.workbench.model.play.BlindTrial;
import dev.footwork.workbench.model.reach.Painting;
import dev.footwork.workbench.model.reach.ReachTool;
import dev.footwork.workbench.model.view.BlockTool;
import dev.footwork.workbench.model.view.Display;
import dev.footwork.workbench.model.view.LevelTools;
import dev.footwork.workspace.Layout;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** Decides what a side's view shows. In a blind trial it leaves out whatever would tell A from B. */
public final class Shots {
    private final Actors actors;
    private final Display display;
    private final BlindTrial trial;
    private final LevelTools tools;
    private final Probes probes;
    private final ReachTool reach;

    public Shots(Actors actors, Display display, BlindTrial trial, LevelTools tools, Probes probes, ReachTool reach) {
        this.reach = reach;
        this.actors = actors;
        this.display = display;
        this.trial = trial;
        this.tools = tools;
        this.probes = probes;
    }

    public boolean isDraggingBlock() {
        return tools.blocks().outline().flatMap(BlockTool.Outline::dragged).isPresent();
    }

    public Shot of(Side side, Function<Actor, CameraPose> placeCamera) {
        Actor actor = actors.of(side);
        CameraPose camera = placeCamera.apply(actor);
        Shot.Judge judge = actors.judgeOf(side);
        if (trial.isPlaying()) {
            return new Shot(
                    actor,
                    Optional.empty(),
                    Optional.empty(),
                    camera,
                    Shot.Marks.NONE,
                    false,
                    Optional.empty(),
                    Optional.empty(),
                    List.of(),
                    Painting.NONE,
                    judge);
        }
        Optional<Actor> ghost =
                display.layout().get() == Layout.GHOST ? Optional.of(actors.of(side.other())) : Optional.empty();
        return new Shot(
                actor,
                ghost,
                actors.gamePath(),
                camera,
                actors.knownPath(),
                display.overlay().get(),
                tools.rulerProperty().get(),
                tools.blocks().outline(),
                probes.reportsProperty().get(),
                reach.paintingOf(side),
                judge);
    }
}
