package dev.footwork.workbench.model.shelf;

import dev.footwork.motor.settings.Preset;
import dev.footwork.motor.settings.Settings;
import dev.footwork.replay.Side;
import dev.footwork.report.text.TextTable;
import dev.footwork.workbench.model.History;
import dev.footwork.workbench.model.Notices;
import dev.footwork.workbench.model.presets.PresetEditor;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.value.ObservableValue;

/** The variations: presets that are kept to come back to. Every change to them can be undone. */
public final class Shelf {
    private final PresetEditor presets;
    private final History history;
    private final Notices notices;
    private final ReadOnlyObjectWrapper<List<Preset>> variations = new ReadOnlyObjectWrapper<>(List.of());
    private final ReadOnlyObjectWrapper<Side> tunedSide = new ReadOnlyObjectWrapper<>(Side.A);

    /** What each side was last given. A blend can be made again, so replacing one loses nothing. */
    private final Map<Side, Settings> given = new EnumMap<>(Side.class);

    public Shelf(PresetEditor presets, Notices notices) {
        this.presets = presets;
        this.notices = notices;
        history = presets.history();
    }

    public ReadOnlyObjectProperty<List<Preset>> variationsProperty() {
        return variations.getReadOnlyProperty();
    }

    public List<Preset> variations() {
        return variations.get();
    }

    /** The first variation that has exactly these settings. */
    public Optional<Preset> find(Settings settings) {
        return variations().stream()
                .filter(variation -> variation.settings().equals(settings))
                .findFirst();
    }

    /** The variation that a side plays with, if it plays with one. */
    public Optional<Preset> on(Side side) {
        return find(presets.settings().get(side));
    }

    /** Whether a side is being tuned, and has settings that the shelf lacks. */
    public ObservableValue<Boolean> worthKeeping(Side side) {
        return Bindings.createBooleanBinding(
                () -> on(side).isEmpty()
                        && (presets.isModified(side) || !variations().isEmpty()),
                variations,
                presets.slotsProperty(),
                presets.editedProperty());
    }

    /** The side whose settings were last kept, which is the one that is being tuned. */
    ReadOnlyObjectProperty<Side> tunedSideProperty() {
        return tunedSide.getReadOnlyProperty();
    }

    public void keep(Side side) {
        tunedSide.set(side);
        on(side).ifPresentOrElse(
                        kept -> notices.inform(side + " is on the shelf already, as " + title(kept) + "."),
                        () -> add(side, variationOf(side)));
    }

    /** Gives a side a variation or a blend. Edits that this would lose are kept on the shelf, in the same step. */
    public void put(Side side, Preset variation) {
        Optional<Preset> rescued = wouldLoseEdits(side) ? Optional.of(variationOf(side)) : Optional.empty();
        given.put(side, variation.settings());
        inOneStep(() -> {
            presets.tryOn(side, variation);
            rescued.ifPresent(edits -> add(side, edits));
        });
    }

    /** Notes that a side's settings are a blend, which can be made again. */
    void noteGiven(Side side) {
        given.put(side, presets.settings().get(side));
    }

    /** Gives a side the variation after the one that it has, or else the first. */
    public void flip(Side side) {
        List<Settings> order =
                variations().stream().map(Preset::settings).distinct().toList();
        if (order.isEmpty()) {
            notices.inform("The shelf is empty. Choose Edit > Keep " + side + " on the shelf first.");
            return;
        }
        int next = (order.indexOf(presets.settings().get(side)) + 1) % order.size();
        put(side, find(order.get(next)).orElseThrow());
    }

    /** A blank name changes nothing. A side that shows the old name takes the new one. */
    public void rename(Preset variation, String name) {
        if (name.isBlank()) {
            return;
        }
        Preset renamed = variation.named(name.strip(), variation.description());
        inOneStep(() -> {
            setAll(variations().stream().map(each -> each.equals(variation) ? renamed : each));
            Stream.of(Side.values())
                    .filter(side -> presets.slot(side).preset().equals(variation))
                    .forEach(side -> presets.tryOn(side, renamed));
        });
    }

    public void remove(Preset variation) {
        setAll(variations().stream().filter(each -> !each.equals(variation)));
        notices.inform("Removed " + title(variation) + " from the shelf. Undo brings it back.");
    }

    /** Adds the variations of a workspace or a session. Those that are here already stay. */
    public void addAll(List<Preset> more) {
        setAll(Stream.concat(variations().stream(), more.stream()));
    }

    /** A drag is one step already, and must not be ended early. */
    void inOneStep(Runnable changes) {
        if (history.isInGesture()) {
            changes.run();
        } else {
            history.asOneStep(changes);
        }
    }

    /** A variation's name, on one line. */
    public static String title(Preset variation) {
        return TextTable.oneLine(variation.name());
    }

    /** Settings that are in a file count too, because a live link writes over that file at once. */
    private boolean wouldLoseEdits(Side side) {
        return (presets.isModified(side) || presets.slot(side).hasHome())
                && on(side).isEmpty()
                && !presets.settings().get(side).equals(given.get(side));
    }

    private void add(Side side, Preset variation) {
        addAll(List.of(variation));
        notices.inform("Kept " + side + " on the shelf as " + title(variation) + ".");
    }

    private void setAll(Stream<Preset> all) {
        history.set(variations, all.distinct().toList());
    }

    private Preset variationOf(Side side) {
        Preset preset = presets.slot(side).preset();
        return presets.isModified(side) || isTaken(preset.name())
                ? preset.named(numbered(preset.name()), presets.titled(side).description())
                : preset;
    }

    /** "Crouch" and "Crouch 2" both give "Crouch 3" if that is the first free name. The original counts as 1. */
    private String numbered(String name) {
        String stem = isTaken(name) ? name.replaceFirst(" \\d+$", "") : name;
        return IntStream.iterate(2, number -> number + 1)
                .mapToObj(number -> stem + " " + number)
                .filter(candidate -> !isTaken(candidate))
                .findFirst()
                .orElseThrow();
    }

    private boolean isTaken(String name) {
        return variations().stream().anyMatch(variation -> variation.name().equals(name));
    }
}
