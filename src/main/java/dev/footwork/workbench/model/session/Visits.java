package dev.footwork.workbench.model.session;

import dev.footwork.files.LevelSource;
import dev.footwork.files.mesh.MeshImport;
import dev.footwork.lab.Probe;
import dev.footwork.workbench.model.measure.Pins;
import dev.footwork.workbench.model.measure.Probes;
import dev.footwork.workbench.model.play.Levels;
import dev.footwork.workspace.Visit;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** What is remembered of every level that has been open: its import options, spawn, probes and their pins. */
public final class Visits {
    private final Levels levels;
    private final Probes probes;
    private final Pins pins;

    public Visits(Levels levels, Probes probes, Pins pins) {
        this.levels = levels;
        this.probes = probes;
        this.pins = pins;
    }

    /** If a file has probes at several scales, its latest scale is listed last, so that recalling ends on that one. */
    List<Visit> capture() {
        Map<LevelSource, List<Probe>> byLevel = probes.byLevel();
        List<LevelSource.FromFile> files = levels.files();
        List<LevelSource> marked = Stream.concat(byLevel.keySet().stream(), levels.withMovedSpawns())
                .distinct()
                .toList();
        return Stream.concat(
                        marked.stream()
                                .filter(level ->
                                        files.stream().map(LevelSource::place).noneMatch(level::equals)),
                        files.stream()
                                .filter(file ->
                                        marked.contains(file) || !file.options().equals(MeshImport.AS_IT_IS)))
                .map(level -> {
                    List<Probe> own = byLevel.getOrDefault(level.place(), List.of());
                    return new Visit(level, levels.movedSpawn(level), own, pins.on(own));
                })
                .toList();
    }

    /** The level that is open already keeps its own scale, spawn and probes. */
    void recall(List<Visit> visits) {
        for (Visit visit : visits) {
            levels.remember(visit.level());
            visit.spawn().ifPresent(spawn -> levels.recallSpawn(visit.level(), spawn));
            if (!probes.byLevel().containsKey(visit.level().place())) {
                probes.setAll(visit.level(), visit.probes());
                pins.recall(visit.pins());
            }
        }
        levels.remember(levels.source());
    }
}
