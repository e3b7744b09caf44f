package dev.footwork.workbench.model.presets;

import dev.footwork.engines.Prefab;
import dev.footwork.files.Library;
import dev.footwork.files.PresetFile;
import dev.footwork.files.text.BadInputException;
import dev.footwork.motor.settings.Destination;
import dev.footwork.motor.settings.Preset;
import dev.footwork.motor.settings.Settings;
import dev.footwork.replay.Side;
import dev.footwork.replay.Sides;
import dev.footwork.workbench.model.History;
import java.nio.file.Path;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.value.ObservableValue;

/** The two presets. Every change to them goes through here, so that every change can be undone. */
public final class PresetEditor {
    private final History history;

    private final ReadOnlyObjectWrapper<Sides<Slot>> slots;
    private final ObservableValue<Sides<Settings>> settings;
    private final ReadOnlyObjectWrapper<Sides<Boolean>> edited = new ReadOnlyObjectWrapper<>(Sides.of(side -> false));

    /** What each file held when it was last read or written. Undo cannot take that back. */
    private final Map<Path, Preset> onDisk = new HashMap<>();

    public PresetEditor(Sides<Preset> presets, History history) {
        this.history = history;
        slots = new ReadOnlyObjectWrapper<>(presets.map(Slot::of));
        settings = slots.map(PresetEditor::settingsOf);
        slots.subscribe(() -> edited.set(Sides.of(this::isModified)));
    }

    public ReadOnlyObjectProperty<Sides<Slot>> slotsProperty() {
        return slots.getReadOnlyProperty();
    }

    public ObservableValue<Sides<Settings>> settingsProperty() {
        return settings;
    }

    public Sides<Settings> settings() {
        return settingsOf(slots.get());
    }

    public Slot slot(Side side) {
        return slots.get().get(side);
    }

    public boolean isModified(Side side) {
        return !slot(side).preset().equals(original(side));
    }

    /** Which sides have unsaved edits. */
    public ReadOnlyObjectProperty<Sides<Boolean>> editedProperty() {
        return edited.getReadOnlyProperty();
    }

    /** The preset as it is in its file or, if it has no file, as it was loaded. */
    public Preset original(Side side) {
        return slot(side).file().map(onDisk::get).orElse(slot(side).original());
    }

    /** The preset, with "(edited)" after its name if it has unsaved edits. */
    public Preset titled(Side side) {
        Preset preset = slot(side).preset();
        return isModified(side)
                ? preset.named(preset.name() + " (edited)", "Tuned from " + preset.name() + ".")
                : preset;
    }

    /** Whether the latest change continued a gesture that had already changed something. */
    public boolean isMidGesture() {
        return history.isMidGesture();
    }

    /** Changes the given sides, as one step. */
    public void edit(Collection<Side> sides, UnaryOperator<Settings> change) {
        editEach(sides, side -> change.apply(settings().get(side)));
    }

    /** Gives each of the sides settings of its own, as one step. */
    void editEach(Collection<Side> sides, Function<Side, Settings> changed) {
        change(sides, side -> slot(side).preset().with(changed.apply(side)));
    }

    public void aim(Collection<Side> sides, Optional<Destination> target) {
        change(sides, side -> slot(side).preset().aimedAt(target));
    }

    public void revert(Side side) {
        change(List.of(side), this::original);
    }

    public void load(Side side, Slot slot) {
        commit(slots.get().with(side, slot));
    }

    /**
     * Gives a side a variation. A side that has a file or a prefab takes only the settings, as an edit, so that it can
     * still be saved there.
     */
    public void tryOn(Side side, Preset variation) {
        Slot slot = slot(side);
        if (slot.hasHome()) {
            edit(List.of(side), any -> variation.settings());
        } else if (!slot.preset().equals(variation)) {
            load(side, Slot.of(variation));
        }
    }

    /** Puts back what a session had, with no step to undo. */
    public void restore(Sides<Slot> both) {
        both.forEach((side, slot) -> slot.file().ifPresent(file -> onDisk.put(file, slot.original())));
        slots.set(both);
    }

    /** A preset that has the name of a built-in one but different settings shows as edited. */
    public void loadBoth(Sides<Preset> presets) {
        commit(presets.map(preset -> new Slot(
                preset,
                Library.PRESETS.stream()
                        .map(Library::builtInPreset)
                        .filter(builtIn -> builtIn.name().equals(preset.name()))
                        .findFirst()
                        .orElse(preset),
                Optional.empty(),
                Optional.empty())));
    }

    public void swap() {
        commit(Sides.of(side -> slot(side.other())));
    }

    /** The copy has no file, so that saving it cannot replace the original by accident. */
    public void copyToOther(Side from) {
        commit(slots.get()
                .with(
                        from.other(),
                        new Slot(
                                slot(from).preset(),
                                original(from),
                                Optional.empty(),
                                slot(from).prefab())));
    }

    /** Takes a preset that has just been read from a file. */
    public void open(Side side, Path file, Preset preset) {
        noteOnDisk(file, preset);
        load(side, new Slot(preset, preset, Optional.of(file), Optional.empty()));
    }

    /** Says what a file now holds, so that edits count from there and it is not reloaded. */
    public void noteOnDisk(Path file, Preset preset) {
        onDisk.put(file, preset);
        edited.set(Sides.of(this::isModified));
    }

    /**
     * Links the side to the prefab. If the preset has no file, the settings that the prefab now holds count as saved.
     */
    public void noteWrittenTo(Side side, Prefab prefab) {
        Preset held = slot(side).preset().with(prefab.preset().settings());
        relink(side, slot -> slot.heldAs(held).linkedTo(prefab.address()));
    }

    /** A preset that is saved to a new file takes that file's name. */
    public void save(Side side, Path file) throws BadInputException {
        Slot slot = slot(side);
        Preset now = slot.preset();
        String description = isModified(side) ? "Tuned from " + now.name() + "." : now.description();
        Preset saved = slot.file().equals(Optional.of(file)) ? now : now.named(PresetFile.nameOf(file), description);
        PresetFile.write(file, saved);
        noteOnDisk(file, saved);
        relink(side, each -> each.savedAs(saved, file));
    }

    public History history() {
        return history;
    }

    /** The built-in name or the path that would load exactly this preset. It is empty if there is none. */
    public Optional<String> link(Side side) {
        Slot slot = slot(side);
        Optional<String> own = slot.file().map(Path::toString).or(slot::prefab);
        if (own.isPresent()) {
            return own.filter(any -> !isModified(side));
        }
        return Library.PRESETS.stream()
                .filter(name -> Library.builtInPreset(name).equals(slot.preset()))
                .findFirst();
    }

    private static Sides<Settings> settingsOf(Sides<Slot> both) {
        return both.map(slot -> slot.preset().settings());
    }

    private void change(Collection<Side> sides, Function<Side, Preset> changed) {
        commit(Sides.of(side -> sides.contains(side) ? slot(side).with(changed.apply(side)) : slot(side)));
    }

    /**
     * Undo takes back edits but not saves. Otherwise Ctrl+S after an undo could overwrite the preset's previous file.
     */
    private void relink(Side side, UnaryOperator<Slot> change) {
        Object lineage = slot(side).lineage();
        history.amend(slots, both -> both.map(slot -> slot.lineage().equals(lineage) ? change.apply(slot) : slot));
    }

    private void commit(Sides<Slot> changed) {
        history.set(slots, changed);
    }
}
