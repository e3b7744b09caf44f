package dev.footwork.workbench.model;

import dev.footwork.checks.Baseline;
import dev.footwork.checks.Check;
import dev.footwork.checks.Checklist;
import dev.footwork.files.BadInputException;
import dev.footwork.files.LevelSource;
import dev.footwork.files.NamedTake;
import dev.footwork.lab.Measurement;
import dev.footwork.lab.Metric;
import dev.footwork.lab.PressWindow;
import dev.footwork.lab.Probe;
import dev.footwork.lab.Target;
import dev.footwork.motor.settings.Preset;
import dev.footwork.replay.Side;
import dev.footwork.replay.Sides;
import dev.footwork.report.ChartPicture;
import dev.footwork.report.Comparison;
import dev.footwork.report.Line;
import dev.footwork.report.Tally;
import dev.footwork.workspace.Session;
import dev.footwork.workspace.Workspace;
import dev.footwork.workspace.WorkspaceFile;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Turns what the window shows into values that can be written to a file, and back. */
public record Snapshots(Models models) {
    /** Live play is paused, since only a finished take can be seen again. */
    public Workspace workspace() {
        NamedTake take = models.review().paused();
        return workspace(
                models.player().takes().own(), take, models.player().transport().capture());
    }

    /** It leaves live play running, and of the recordings it has only the one on show. */
    Session session() {
        Player player = models.player();
        NamedTake take = player.takeProperty().get();
        TakeList takes = player.takes();
        List<NamedTake> kept = Stream.concat(
                        takes.own().stream().filter(own -> !takes.isRecording(own)),
                        Stream.of(take).filter(shown -> !takes.isBuiltIn(shown)))
                .distinct()
                .toList();
        Workspace.Cursor cursor = player.transport().capture();
        Sides<Session.Origin> origins = Sides.of(side -> new Session.Origin(
                models.presets().original(side),
                models.presets().slot(side).file(),
                models.presets().slot(side).prefab()));
        return new Session(
                workspace(
                        kept,
                        take,
                        cursor.running() ? new Workspace.Cursor(0, true, cursor.speed(), cursor.loop()) : cursor),
                takes.isRecording(take),
                origins,
                models.preferences().capture());
    }

    private Workspace workspace(List<NamedTake> takes, NamedTake take, Workspace.Cursor cursor) {
        Player player = models.player();
        Pilot pilot = models.pilot();
        return new Workspace(
                models.presets().slotsProperty().get().map(Slot::preset),
                models.levels().source(),
                models.levels().movedSpawn(),
                takes,
                take,
                new Workspace.View(
                        models.display().layout().get(),
                        player.leadProperty().get(),
                        pilot.aim(),
                        pilot.lockedProperty().get(),
                        models.display().overlay().get()),
                cursor,
                models.charts().capture(),
                models.probes().all(),
                models.solving().capture(),
                models.measurements().window());
    }

    /** A workspace that is saved keeps its takes from being dropped. */
    public void save(Path file) throws BadInputException {
        Workspace workspace = workspace();
        WorkspaceFile.write(file, workspace);
        workspace.takes().forEach(models.player().takes()::keep);
    }

    /** Nothing changes, and there is no call back, unless the file and its level both load. */
    public void open(Path file, Runnable opened) throws BadInputException {
        Workspace workspace = WorkspaceFile.read(file);
        models.levels().open(workspace.level(), () -> {
            restore(workspace);
            opened.run();
        });
    }

    /** Its level must be open. The takes that were here stay, and undo brings the presets, probes and pins back. */
    public void restore(Workspace workspace) {
        Player player = models.player();
        Workspace.View view = workspace.view();
        models.history().asOneStep(() -> {
            models.presets().loadBoth(workspace.presets());
            models.probes().setAll(workspace.probes());
            models.solving().restore(workspace.pins());
            models.measurements().setWindow(workspace.window());
        });
        models.levels().restoreSpawn(workspace.spawn());
        workspace.takes().forEach(player.takes()::keep);
        player.leadProperty().set(view.lead());
        player.reviewHere(workspace.take());
        player.transport().restore(workspace.cursor(), player.duration());
        models.pilot().restore(view.aim(), view.locked());
        models.display().layout().set(view.layout());
        models.display().overlay().set(view.overlay());
        models.charts().restore(workspace.charts());
    }

    /** Takes what it needs at once, and leaves the measuring to whichever thread asks for the result. */
    public Supplier<Comparison> comparison() {
        models.review().paused();
        Sides<Preset> presets = Sides.of(models.presets()::titled);
        Sides<Line> sides = models.charts().sides(models.player().settledTraces());
        ChartPicture picture = models.charts().picture();
        Tally tally = models.trial().tally();
        PressWindow window = models.measurements().window();
        return () -> new Comparison(
                presets,
                presets.map(preset -> Measurement.of(preset.settings(), window, Metric.ALL)),
                sides,
                picture,
                tally);
    }

    /** A side's pins, the probes and the take, as checks on the preset of that name or path. */
    public Supplier<Checklist> checklist(Side side, String preset) {
        Baseline baseline = new Baseline(
                models.presets().settings().get(side),
                models.levels().level(),
                models.measurements().window());
        List<Target> pins = models.solving().pins(side);
        List<Probe> probes = models.probes().all();
        NamedTake take = models.review().paused();
        LevelSource level = models.levels().source();
        return () -> {
            List<Check> checks = baseline.checks(pins, probes, take);
            return new Checklist(preset, level, baseline.ratesFor(checks), baseline.window(), checks);
        };
    }
}
