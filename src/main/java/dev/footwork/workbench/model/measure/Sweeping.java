package dev.footwork.workbench.model.measure;

import dev.footwork.lab.Metric;
import dev.footwork.lab.solve.Sweep;
import dev.footwork.motor.settings.InvalidSettingException;
import dev.footwork.motor.settings.NumberSetting;
import dev.footwork.motor.settings.Preset;
import dev.footwork.motor.settings.groups.AnimationSettings;
import dev.footwork.motor.settings.groups.CameraSettings;
import dev.footwork.motor.settings.groups.Catalogue;
import dev.footwork.replay.Side;
import dev.footwork.report.chart.SweepResult;
import dev.footwork.workbench.model.jobs.Errand;
import dev.footwork.workbench.model.jobs.Errands;
import dev.footwork.workbench.model.presets.PresetEditor;
import java.util.List;
import java.util.Optional;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.value.ObservableValue;

/** One sweep of one side at a time, on all cores. */
public final class Sweeping {
    private final PresetEditor presets;
    private final Measurements measurements;
    private final Errands errands;
    private final ReadOnlyObjectWrapper<Optional<SweepResult>> result = new ReadOnlyObjectWrapper<>(Optional.empty());
    private final ReadOnlyObjectWrapper<Optional<Errand>> errand = new ReadOnlyObjectWrapper<>(Optional.empty());
    private Side side = Side.A;

    public Sweeping(PresetEditor presets, Measurements measurements, Errands errands) {
        this.presets = presets;
        this.measurements = measurements;
        this.errands = errands;
    }

    /** The last sweep that ran to its end. */
    public ReadOnlyObjectProperty<Optional<SweepResult>> resultProperty() {
        return result.getReadOnlyProperty();
    }

    /** The sweep that is running, if there is one. */
    public ReadOnlyObjectProperty<Optional<Errand>> errandProperty() {
        return errand.getReadOnlyProperty();
    }

    /** The side that the result belongs to. */
    public Side side() {
        return side;
    }

    /** The metrics that there are to choose from. */
    public ObservableValue<List<Metric>> metricsProperty() {
        return measurements.shownProperty();
    }

    /** The settings that do something on a side. */
    public List<NumberSetting> choices(Side swept) {
        return Catalogue.ALL.stream()
                .filter(setting -> !CameraSettings.GROUP.settings().contains(setting)
                        && !AnimationSettings.GROUP.settings().contains(setting))
                .filter(NumberSetting.class::isInstance)
                .map(NumberSetting.class::cast)
                .filter(setting -> setting.appliesTo(presets.settings().get(swept)))
                .toList();
    }

    public Sweep start(Side swept, Metric metric, List<Sweep.Axis> axes) throws InvalidSettingException {
        Preset preset = presets.titled(swept);
        Sweep sweep = Sweep.of(preset.settings(), axes, List.of(metric), measurements.window());
        cancel();
        Errand started = errands.start(
                "Sweeping", progress -> sweep.run(Runtime.getRuntime().availableProcessors(), progress), points -> {
                    side = swept;
                    result.set(Optional.of(new SweepResult(preset.name(), sweep, points)));
                });
        started.runningProperty().subscribe(running -> errand.set(running ? Optional.of(started) : Optional.empty()));
        return sweep;
    }

    public void cancel() {
        errand.get().ifPresent(Errand::cancel);
    }

    /** Sets the swept settings to a point's, and leaves all others. */
    public void apply(Sweep.Point point) {
        result.get()
                .ifPresent(shown ->
                        presets.edit(List.of(side), settings -> shown.sweep().moved(settings, point)));
    }

    /** Whether a setting that is not on an axis has changed since the sweep. */
    public boolean isStale() {
        return result.get()
                .filter(shown -> !shown.sweep()
                        .moved(presets.settings().get(side), shown.points().get(0))
                        .equals(shown.points().get(0).settings()))
                .isPresent();
    }
}
