package dev.footwork.workbench.model;

import dev.footwork.files.BadInputException;
import dev.footwork.files.Library;
import dev.footwork.files.PresetFile;
import dev.footwork.motor.settings.Preset;
import dev.footwork.motor.settings.Settings;
import dev.footwork.replay.Side;
import dev.footwork.replay.Sides;
import java.nio.file.Path;
import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.value.ObservableValue;

/** The two presets. Every change to them goes through here, so that every change can be undone. */
public final class PresetEditor {
    private final History history;

    private final ReadOnlyObjectWrapper<Sides<Slot>> slots;
    private final ObservableValue<Sides<Settings>> settings;

    /** What each file held when it was last read or written. Undo cannot take that back. */
    private final Map<Path, Preset> onDisk = new HashMap<>();

    PresetEditor(Sides<Preset> presets, History history) {
        this.history = history;
        slots = new ReadOnlyObjectWrapper<>(presets.map(Slot::of));
        settings = slots.map(PresetEditor::settingsOf);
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
        Slot slot = slot(side);
        return !slot.preset().equals(slot.file().map(onDisk::get).orElse(slot.original()));
    }

    /** The preset under a name that says so if it is no longer as it came. */
    public Preset titled(Side side) {
        Preset preset = slot(side).preset();
        return isModified(side)
                ? preset.named(preset.name() + " (edited)", "Tuned from " + preset.name() + ".")
                : preset;
    }

    /** Whether the latest change went on from an earlier one of the same gesture. */
    boolean isMidGesture() {
        return history.isMidGesture();
    }

    /** Changes the given sides, as one step. */
    public void edit(Collection<Side> sides, UnaryOperator<Settings> change) {
        commit(Sides.of(side -> sides.contains(side)
                ? slot(side).with(change.apply(slot(side).preset().settings()))
                : slot(side)));
    }

    public void load(Side side, Preset preset) {
        commit(slots.get().with(side, Slot.of(preset)));
    }

    /** One that has a built-in preset's name and other settings shows as edited. */
    void loadBoth(Sides<Preset> presets) {
        commit(presets.map(preset -> new Slot(
                preset,
                Library.PRESETS.stream()
                        .map(Library::builtInPreset)
                        .filter(builtIn -> builtIn.name().equals(preset.name()))
                        .findFirst()
                        .orElse(preset),
                Optional.empty())));
    }

    public void swap() {
        commit(Sides.of(side -> slot(side.other())));
    }

    /** The copy has no file, so that saving it cannot replace the original by accident. */
    public void copyToOther(Side from) {
        commit(slots.get()
                .with(from.other(), new Slot(slot(from).preset(), slot(from).original(), Optional.empty())));
    }

    /** If the file is bad, nothing changes. */
    public void open(Side side, Path file) throws BadInputException {
        Preset preset = PresetFile.read(file);
        onDisk.put(file, preset);
        commit(slots.get().with(side, new Slot(preset, preset, Optional.of(file))));
    }

    /** A preset that is saved to a new file takes that file's name. */
    public void save(Side side, Path file) throws BadInputException {
        Slot slot = slot(side);
        Preset preset = slot.preset();
        if (!slot.file().equals(Optional.of(file))) {
            String description = isModified(side) ? "Tuned from " + preset.name() + "." : preset.description();
            preset = preset.named(PresetFile.nameOf(file), description);
        }
        PresetFile.write(file, preset);
        onDisk.put(file, preset);
        slots.set(slots.get().with(side, new Slot(preset, preset, Optional.of(file))));
    }

    public History history() {
        return history;
    }

    /** The built-in name or the path that gives this very preset, if one does. */
    public Optional<String> link(Side side) {
        Slot slot = slot(side);
        if (slot.file().isPresent()) {
            return slot.file().filter(any -> !isModified(side)).map(Path::toString);
        }
        return Library.PRESETS.stream()
                .filter(name -> Library.builtInPreset(name).equals(slot.preset()))
                .findFirst();
    }

    private static Sides<Settings> settingsOf(Sides<Slot> both) {
        return both.map(slot -> slot.preset().settings());
    }

    private void commit(Sides<Slot> changed) {
        history.set(slots, changed);
    }
}
