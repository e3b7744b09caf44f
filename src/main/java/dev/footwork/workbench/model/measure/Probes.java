package dev.footwork.workbench.model.measure;

import dev.footwork.files.LevelSource;
import dev.footwork.lab.Probe;
import dev.footwork.lab.ProbeResult;
import dev.footwork.lab.trial.Pace;
import dev.footwork.level.Level;
import dev.footwork.level.Spawn;
import dev.footwork.motor.settings.Settings;
import dev.footwork.replay.Sides;
import dev.footwork.workbench.model.History;
import dev.footwork.workbench.model.jobs.LatestJob;
import dev.footwork.workbench.model.jobs.Memo;
import dev.footwork.workbench.model.play.Levels;
import dev.footwork.workbench.model.presets.PresetEditor;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.SimpleObjectProperty;

/**
 * The jump probes of the open level, which are run again whenever the settings change. The probes of other levels are
 * kept until those levels open.
 */
public final class Probes {
    private record Question(Probe probe, Settings settings, Level level) {}

    private final PresetEditor presets;
    private final Levels levels;
    private final History history;
    private final ObjectProperty<Map<LevelSource, List<Probe>>> byLevel = new SimpleObjectProperty<>(Map.of());
    private final ReadOnlyObjectWrapper<List<Probe>> here = new ReadOnlyObjectWrapper<>(List.of());
    private final ReadOnlyObjectWrapper<List<ProbeReport>> reports = new ReadOnlyObjectWrapper<>(List.of());
    private final Memo<Question, Map<Pace, ProbeResult>> answers =
            new Memo<>(asked -> asked.probe().run(asked.settings(), asked.level()));
    private final LatestJob<List<ProbeReport>> job;

    public Probes(PresetEditor presets, Levels levels, History history, LatestJob.Threads threads) {
        this.presets = presets;
        this.levels = levels;
        this.history = history;
        job = new LatestJob<>(threads, reports::set);
        byLevel.addListener((property, old, changed) -> relist());
        levels.currentProperty().addListener((property, old, changed) -> relist());
        presets.settingsProperty().addListener((property, old, changed) -> search());
    }

    public ReadOnlyObjectProperty<List<Probe>> allProperty() {
        return here.getReadOnlyProperty();
    }

    public List<Probe> all() {
        return here.get();
    }

    /** A new probe has no report until its search has ended. */
    public ReadOnlyObjectProperty<List<ProbeReport>> reportsProperty() {
        return reports.getReadOnlyProperty();
    }

    public ReadOnlyBooleanProperty staleProperty() {
        return job.staleProperty();
    }

    public Optional<ProbeReport> reportOn(Probe probe) {
        return reports.get().stream()
                .filter(report -> report.probe().hasEndsOf(probe))
                .findFirst();
    }

    public void add(Spawn from, Spawn to) {
        String name = IntStream.iterate(1, number -> number + 1)
                .mapToObj(number -> "Probe " + number)
                .filter(free -> all().stream().noneMatch(probe -> probe.name().equals(free)))
                .findFirst()
                .orElseThrow();
        setAll(Stream.concat(all().stream(), Stream.of(new Probe(name, from, to)))
                .toList());
    }

    public void rename(Probe probe, String name) {
        if (!name.isBlank()) {
            setAll(all().stream()
                    .map(each -> each.equals(probe) ? each.named(name.strip()) : each)
                    .toList());
        }
    }

    public void remove(Probe probe) {
        setAll(all().stream().filter(each -> !each.equals(probe)).toList());
    }

    public void setAll(List<Probe> probes) {
        setAll(levels.source(), probes);
    }

    public void setAll(LevelSource level, List<Probe> probes) {
        Map<LevelSource, List<Probe>> changed = new HashMap<>(byLevel.get());
        changed.put(level.place(), probes);
        changed.values().removeIf(List::isEmpty);
        history.set(byLevel, Map.copyOf(changed));
    }

    /** Gives the open level the probes of the level that it was saved from. Undo does not take them away. */
    public void copyFrom(LevelSource origin) {
        history.amend(byLevel, probes -> {
            Map<LevelSource, List<Probe>> copied = new HashMap<>(probes);
            Optional.ofNullable(probes.get(origin.place()))
                    .ifPresent(own -> copied.put(levels.source().place(), own));
            return Map.copyOf(copied);
        });
    }

    public Map<LevelSource, List<Probe>> byLevel() {
        return byLevel.get();
    }

    private void relist() {
        here.set(byLevel.get().getOrDefault(levels.source().place(), List.of()));
        job.abandon();
        reports.set(reports.get().stream()
                .filter(report -> all().stream().anyMatch(report.probe()::hasEndsOf))
                .toList());
        search();
    }

    private void search() {
        List<Sides<Question>> questions = all().stream()
                .map(probe -> presets.settings().map(settings -> new Question(probe, settings, levels.level())))
                .toList();
        if (!questions.isEmpty()) {
            job.request(() -> {
                Function<Question, Map<Pace, ProbeResult>> answer =
                        answers.answer(questions.stream().flatMap(Sides::stream));
                return questions.stream()
                        .map(asked -> new ProbeReport(asked.a().probe(), asked.map(answer)))
                        .toList();
            });
        }
    }
}
