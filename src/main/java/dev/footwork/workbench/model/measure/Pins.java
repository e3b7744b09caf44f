package dev.footwork.workbench.model.measure;

import dev.footwork.lab.Gauge;
import dev.footwork.lab.Probe;
import dev.footwork.lab.ProbeGauge;
import dev.footwork.lab.solve.Target;
import dev.footwork.lab.trial.Pace;
import dev.footwork.replay.Side;
import dev.footwork.replay.Sides;
import dev.footwork.workbench.model.History;
import dev.footwork.workbench.model.play.Levels;
import dev.footwork.workspace.Pin;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.SimpleObjectProperty;

/** The targets that are pinned on each side. A pin on a probe is in force only while that probe is in the level. */
public final class Pins {
    private final Probes probes;
    private final Levels levels;
    private final History history;
    private final ObjectProperty<List<Pin>> all = new SimpleObjectProperty<>(List.of());
    private final ReadOnlyObjectWrapper<Sides<List<Target>>> targets =
            new ReadOnlyObjectWrapper<>(Sides.of(side -> List.of()));

    public Pins(Probes probes, Levels levels, History history) {
        this.probes = probes;
        this.levels = levels;
        this.history = history;
        Stream.of(all, probes.allProperty(), levels.currentProperty())
                .forEach(cause -> cause.addListener((property, old, changed) -> targets.set(Sides.of(this::inForce))));
    }

    ReadOnlyObjectProperty<Sides<List<Target>>> targetsProperty() {
        return targets.getReadOnlyProperty();
    }

    ProbeGauge gauge(Probe probe, Pace pace) {
        return new ProbeGauge(probe, levels.level(), pace);
    }

    /** The added targets replace any of the side's pins on the same gauges. */
    void add(Side side, List<Target> added) {
        setAll(Stream.concat(
                        without(side, added.stream().map(Target::gauge).toList()),
                        added.stream().map(target -> Pin.of(side, target)))
                .toList());
    }

    void remove(Side side, Gauge gauge) {
        setAll(without(side, List.of(gauge)).toList());
    }

    void swap() {
        setAll(all.get().stream().map(Pin::swapped).toList());
    }

    /** Replaces the pins that are in force. Pins on the probes of other levels stay. */
    public void restore(List<Pin> saved) {
        setAll(Stream.concat(all.get().stream().filter(pin -> target(pin).isEmpty()), saved.stream())
                .distinct()
                .toList());
    }

    /** Adds pins on the probes of another level. They come into force when that level opens. */
    public void recall(List<Pin> waiting) {
        setAll(Stream.concat(all.get().stream(), waiting.stream()).distinct().toList());
    }

    public List<Pin> on(List<Probe> some) {
        return all.get().stream().flatMap(pin -> pin.among(some).stream()).toList();
    }

    private void setAll(List<Pin> pins) {
        history.set(all, pins);
    }

    /** The pins that are in force, under the names that their probes have now. */
    public List<Pin> capture() {
        return all.get().stream()
                .flatMap(pin -> target(pin).map(target -> Pin.of(pin.side(), target)).stream())
                .toList();
    }

    private Stream<Pin> without(Side side, List<Gauge> gauges) {
        return all.get().stream()
                .filter(pin -> pin.side() != side
                        || target(pin)
                                .map(Target::gauge)
                                .filter(gauges::contains)
                                .isEmpty());
    }

    private List<Target> inForce(Side side) {
        return all.get().stream()
                .filter(pin -> pin.side() == side)
                .flatMap(pin -> target(pin).stream())
                .toList();
    }

    private Optional<Target> target(Pin pin) {
        return pin.targetIn(levels.level(), probes.all());
    }
}
