package dev.footwork.workbench.viewport.shot;

import dev.footwork.camera.CameraPose;
import dev.footwork.files.GameTrace;
import dev.footwork.lab.Measurement;
import dev.footwork.motor.settings.Settings;
import dev.footwork.motor.settings.groups.BodySettings;
import dev.footwork.workbench.model.measure.ProbeReport;
import dev.footwork.workbench.model.reach.Painting;
import dev.footwork.workbench.model.view.BlockTool;
import dev.footwork.workbench.model.view.Ruler;
import java.util.List;
import java.util.Optional;

/**
 * Everything that one picture of a view depends on. While it stays equal, nothing is drawn again.
 *
 * @param ghost the other side, if it shares this view
 * @param judge what the level is coloured for. In a blind trial it is not what is played, which would give that away.
 */
public record Shot(
        Actor actor,
        Optional<Actor> ghost,
        Optional<GamePath> game,
        CameraPose camera,
        Marks marks,
        boolean showOverlay,
        Optional<Ruler> ruler,
        Optional<BlockTool.Outline> block,
        List<ProbeReport> probes,
        Painting reach,
        Judge judge) {
    /** What a game recorded of this take, and where the cursor is in it. */
    public record GamePath(GameTrace trace, double time) {}

    /** A preset, and how far it jumps. */
    public record Judge(Settings settings, Measurement reach) {}

    /** How much is drawn of a figure's path. */
    public enum Marks {
        /** Nothing that would tell A from B. */
        NONE,
        PAST,
        PAST_AND_FUTURE
    }

    /** Whether the camera is clear of an actor's figure, which then shows. */
    public boolean sees(Actor one) {
        double apart = one.now().feet().distance(actor.now().feet());
        return !camera.insideFigure() || apart > 2 * one.settings().get(BodySettings.RADIUS);
    }

    public Optional<Apex> apexOf(Actor one) {
        return marks == Marks.NONE || camera.insideFigure() ? Optional.empty() : Apex.of(one);
    }
}
