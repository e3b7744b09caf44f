package dev.footwork.workbench.model;

import dev.footwork.files.LevelSource;
import dev.footwork.files.NamedTake;
import dev.footwork.files.mesh.MeshImport;
import dev.footwork.files.text.BadInputException;
import dev.footwork.lab.Probe;
import dev.footwork.replay.Sides;
import dev.footwork.workspace.Session;
import dev.footwork.workspace.Visit;
import dev.footwork.workspace.Workspace;
import dev.footwork.workspace.WorkspaceFile;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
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
        List<NamedTake> kept = takes.own().stream()
                .filter(own -> !takes.isRecording(own))
                .collect(Collectors.toCollection(ArrayList::new));
        if (!takes.isBuiltIn(take) && !kept.contains(take)) {
            kept.add(take);
        }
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
                visits(),
                models.preferences().capture());
    }

    /** Where a file has probes at several scales, the one that it last had comes last. */
    private List<Visit> visits() {
        Map<LevelSource, List<Probe>> probes = models.probes().byLevel();
        List<LevelSource.FromFile> files = models.levels().files();
        return Stream.concat(
                        probes.keySet().stream().filter(level -> !files.contains(level)),
                        files.stream()
                                .filter(file -> probes.containsKey(file)
                                        || !file.options().equals(MeshImport.AS_IT_IS)))
                .map(level -> {
                    List<Probe> own = probes.getOrDefault(level, List.of());
                    return new Visit(level, own, models.solving().pins().on(own));
                })
                .toList();
    }

    /** What is open already keeps its own scale and probes. */
    void recall(List<Visit> visits) {
        for (Visit visit : visits) {
            models.levels().remember(visit.level());
            if (!models.probes().byLevel().containsKey(visit.level())) {
                models.probes().setAll(visit.level(), visit.probes());
                models.solving().pins().recall(visit.pins());
            }
        }
        models.levels().remember(models.levels().source());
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
                models.solving().pins().capture(),
                models.measurements().window());
    }

    /** A workspace that is saved keeps its takes from being dropped. */
    public void save(Path file) throws BadInputException {
        Workspace workspace = workspace();
        WorkspaceFile.write(file, workspace);
        workspace.takes().forEach(models.player().takes()::keep);
    }

    /** Nothing changes, and there is no call back, unless its level loads. */
    public void open(Workspace workspace, Runnable opened) {
        models.levels().open(workspace.level(), () -> {
            restore(workspace);
            opened.run();
        });
    }

    /** Its level must be open. The takes that were here stay, and undo brings back the rest. */
    public void restore(Workspace workspace) {
        Player player = models.player();
        Workspace.View view = workspace.view();
        models.history().asOneStep(() -> {
            models.presets().loadBoth(workspace.presets());
            models.probes().setAll(workspace.probes());
            models.solving().pins().restore(workspace.pins());
            models.levels().placeSpawn(workspace.spawn());
            models.measurements().setWindow(workspace.window());
        });

        workspace.takes().forEach(player.takes()::keep);
        player.leadProperty().set(view.lead());
        player.reviewHere(workspace.take());
        player.transport().restore(workspace.cursor(), player.duration());
        models.pilot().restore(view.aim(), view.locked());
        models.display().layout().set(view.layout());
        models.display().overlay().set(view.overlay());
        models.charts().restore(workspace.charts());
    }
}
