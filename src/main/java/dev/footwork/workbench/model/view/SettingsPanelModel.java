package dev.footwork.workbench.model.view;

import dev.footwork.engines.Capability;
import dev.footwork.motor.settings.Dial;
import dev.footwork.motor.settings.Preset;
import dev.footwork.motor.settings.Setting;
import dev.footwork.motor.settings.Settings;
import dev.footwork.motor.settings.groups.Catalogue;
import dev.footwork.motor.settings.groups.JumpSettings;
import dev.footwork.motor.settings.groups.LegSettings;
import dev.footwork.motor.settings.groups.MoveSwitch;
import dev.footwork.replay.Side;
import dev.footwork.replay.Sides;
import dev.footwork.workbench.model.Preferences;
import dev.footwork.workbench.model.measure.Measurements;
import dev.footwork.workbench.model.presets.MoveSettings;
import dev.footwork.workbench.model.presets.MoveSwitches;
import dev.footwork.workbench.model.presets.PresetEditor;
import dev.footwork.workbench.model.presets.Slot;
import dev.footwork.workspace.EditScope;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javafx.beans.InvalidationListener;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyBooleanWrapper;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.collections.ObservableSet;

/** Which sides the settings panel edits, and which of its rows are worth showing. */
public final class SettingsPanelModel {

    /** What a row edits: a setting, through a dial if it is a number, or else the switch of that setting's move. */
    public record Subject(Setting<?> setting, Optional<Dial> dial) {
        public static Subject of(MoveSwitch move) {
            return new Subject(move.setting(), Optional.empty());
        }

        /** The move, if this is its switch. */
        public Optional<MoveSwitch> switched() {
            return MoveSettings.moveOf(setting).filter(move -> equals(of(move)));
        }

        public String label() {
            return dial.map(Dial::label)
                    .or(() -> switched().map(MoveSwitch::title))
                    .orElse(setting.about().label());
        }
    }

    private final PresetEditor presets;
    private final MoveSwitches switches;
    private final Measurements measurements;
    private final ObjectProperty<EditScope> scope;
    private final StringProperty search = new SimpleStringProperty("");
    private final BooleanProperty onlyDiffering = new SimpleBooleanProperty();
    private final ObjectProperty<Optional<Subject>> pointed = new SimpleObjectProperty<>(Optional.empty());
    private final ReadOnlyBooleanWrapper dragging = new ReadOnlyBooleanWrapper();
    private final ObservableSet<String> expanded = FXCollections.observableSet(new HashSet<>());

    /**
     * Settings that have been away from their default. They stay on show, or else a row would vanish as its slider
     * passed the default.
     */
    private final Set<Setting<?>> revealed = new HashSet<>();

    /** Settings that have differed between A and B. They stay on show too, because a drag on both makes them equal. */
    private final Set<Setting<?>> differed = new HashSet<>();

    public SettingsPanelModel(PresetEditor presets, Measurements measurements, Preferences preferences) {
        scope = preferences.editScopeProperty();
        this.presets = presets;
        switches = new MoveSwitches(presets);
        this.measurements = measurements;
        presets.slotsProperty().addListener((property, old, slots) -> {
            if (!old.map(Slot::original).equals(slots.map(Slot::original))) {
                forgetReasons();
            }
        });
        onlyDiffering.addListener((property, old, only) -> forgetReasons());
    }

    public ObjectProperty<EditScope> scopeProperty() {
        return scope;
    }

    public StringProperty searchProperty() {
        return search;
    }

    public BooleanProperty onlyDifferingProperty() {
        return onlyDiffering;
    }

    /** The row under the pointer. */
    public ObservableValue<Optional<Subject>> pointedProperty() {
        return pointed;
    }

    /** Notes that the pointer has come to a row, or has left it. */
    public void point(Subject subject, boolean there) {
        if (there) {
            pointed.set(Optional.of(subject));
        } else if (pointed.get().equals(Optional.of(subject))) {
            pointed.set(Optional.empty());
        }
    }

    public ReadOnlyBooleanProperty draggingProperty() {
        return dragging.getReadOnlyProperty();
    }

    /** All changes until {@link #endDrag} are one step to undo. */
    public void beginDrag() {
        presets.history().beginGesture();
        dragging.set(true);
    }

    public void endDrag() {
        presets.history().endGesture();
        dragging.set(false);
    }

    /** The names of the groups and moves that show all their settings. */
    public ObservableSet<String> expanded() {
        return expanded;
    }

    public PresetEditor presets() {
        return presets;
    }

    /**
     * Calls the listener whenever anything that the panel shows may have changed. During a drag that is only as often
     * as the metrics change, so the dragged row has to refresh itself.
     */
    public void onChange(Runnable listener) {
        presets.slotsProperty().addListener((property, old, slots) -> {
            if (!dragging.get()) {
                listener.run();
            }
        });
        measurements.resultsProperty().addListener((property, old, results) -> listener.run());
        scope.addListener((property, old, chosen) -> listener.run());
        search.addListener((property, old, text) -> listener.run());
        onlyDiffering.addListener((property, old, only) -> listener.run());
        dragging.addListener((property, old, held) -> listener.run());
        expanded.addListener((InvalidationListener) set -> listener.run());
    }

    /** The presets' settings, which during a drag change only as often as the metrics do. */
    public ObservableValue<Sides<Settings>> followedSettingsProperty() {
        return measurements.followedSettingsProperty();
    }

    /** The sides in scope on which the setting has any effect. */
    public List<Side> editedSides(Setting<?> setting) {
        return scope.get().sides().stream()
                .filter(side -> MoveSettings.applies(setting, presets.settings().get(side)))
                .toList();
    }

    /** A move's switch acts on every side in scope. */
    public List<Side> editedSides(Subject subject) {
        return subject.switched().isPresent() ? scope.get().sides() : editedSides(subject.setting());
    }

    public void turn(MoveSwitch move, boolean on) {
        switches.turn(move, scope.get().sides(), on);
    }

    public <T> void set(Setting<T> setting, T value) {
        edit(setting, settings -> withWhatItNeeds(settings.with(setting, value), setting));
    }

    /** Changes the sides on which {@code setting} is being edited. */
    public void edit(Setting<?> setting, UnaryOperator<Settings> change) {
        presets.edit(editedSides(setting), change);
    }

    /** Whether the setting applies and passes the filters. A search also finds the settings of a move that is off. */
    public boolean isOffered(Setting<?> setting) {
        boolean sought = !search.get().isBlank() && MoveSettings.moveOf(setting).isPresent();
        return passesFilters(setting) && (sought || !editedSides(setting).isEmpty());
    }

    /** Whether a move's switch passes the filters, or stands over a setting that does. */
    public boolean isOffered(MoveSwitch move) {
        return passesFilters(move.setting()) || MoveSettings.of(move).stream().anyMatch(this::isOffered);
    }

    private boolean passesFilters(Setting<?> setting) {
        Sides<Settings> both = presets.settings();
        if (!both.a().get(setting).equals(both.b().get(setting))) {
            differed.add(setting);
        }
        String move =
                MoveSettings.moveOf(setting).map(its -> "moves " + its.title()).orElse("");
        String text = String.join(" ", move, Catalogue.fullLabel(setting), setting.key())
                .toLowerCase(Locale.ROOT);
        return (!onlyDiffering.get() || differed.contains(setting))
                && Pattern.compile(" ")
                        .splitAsStream(search.get().toLowerCase(Locale.ROOT))
                        .allMatch(text::contains);
    }

    /**
     * Whether an offered setting shows only while its group is expanded. A warning does not bring it out, because a new
     * row would move the slider that caused the warning.
     */
    public boolean isTuckedAway(Setting<?> setting) {
        boolean atDefault = presets.settings().stream()
                .allMatch(settings -> settings.get(setting).equals(setting.defaultValue()));
        if (!atDefault) {
            revealed.add(setting);
        }
        return !setting.about().prominent()
                && !revealed.contains(setting)
                && search.get().isBlank();
    }

    /** Whether the target of an edited side cannot hold the setting. */
    public boolean isBeyondTarget(Setting<?> setting) {
        return editedSides(setting).stream()
                .anyMatch(
                        side -> !Capability.freeIn(presets.slot(side).preset()).test(setting));
    }

    /** The warnings that blame this setting. Each starts with the sides that it applies to. */
    public List<String> warnings(Setting<?> setting) {
        Map<String, String> sidesByText = new LinkedHashMap<>();
        for (Side side : scope.get().sides()) {
            measurements.resultsProperty().get().get(side).warnings().stream()
                    .filter(warning -> warning.setting().equals(setting))
                    .forEach(warning -> sidesByText.merge(warning.text(), side.name(), (a, b) -> a + " and " + b));
        }
        for (Side side : editedSides(setting)) {
            Preset preset = presets.slot(side).preset();
            preset.target()
                    .map(Capability::of)
                    .filter(capability ->
                            capability.replaces(setting, preset.settings()) && setting.appliesTo(capability.stock()))
                    .ifPresent(capability -> sidesByText.merge(
                            "The target cannot hold this, and would use "
                                    + capability.stock().text(setting) + ".",
                            side.name(),
                            (a, b) -> a + " and " + b));
        }
        return sidesByText.entrySet().stream()
                .map(entry -> entry.getValue() + ": " + entry.getKey())
                .toList();
    }

    /** Every warning, after the name of its setting. Those of the row under the pointer come first. */
    public List<String> allWarnings() {
        return Stream.concat(pointed.get().map(Subject::setting).stream(), Catalogue.ALL.stream())
                .distinct()
                .flatMap(setting ->
                        warnings(setting).stream().map(text -> setting.about().label() + ", " + text))
                .toList();
    }

    private void forgetReasons() {
        revealed.clear();
        differed.clear();
    }

    /** Choosing the crouch jump brings the spring legs that it needs. */
    private static Settings withWhatItNeeds(Settings settings, Setting<?> changed) {
        boolean choseCrouch =
                changed.equals(JumpSettings.MODEL) && settings.get(JumpSettings.MODEL) == JumpSettings.Model.CROUCH;
        return choseCrouch ? settings.with(LegSettings.MODEL, LegSettings.Model.SPRING) : settings;
    }
}
