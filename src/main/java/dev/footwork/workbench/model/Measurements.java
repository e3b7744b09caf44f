package dev.footwork.workbench.model;

import dev.footwork.lab.Measurement;
import dev.footwork.replay.Sides;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;

/** Keeps the metrics and warnings of both presets up to date, off the UI thread. */
public final class Measurements {
    private final ReadOnlyObjectWrapper<Sides<Measurement>> results;
    private final LatestJob<Sides<Measurement>> job;

    public Measurements(PresetEditor presets, LatestJob.Threads threads) {
        results = new ReadOnlyObjectWrapper<>(presets.settings().map(Measurement::of));
        job = new LatestJob<>(threads, results::set);
        presets.settingsProperty()
                .addListener((property, old, settings) -> job.request(() -> settings.map(Measurement::of)));
    }

    public ReadOnlyObjectProperty<Sides<Measurement>> resultsProperty() {
        return results.getReadOnlyProperty();
    }

    /** Whether the results are still those of earlier settings. */
    public ReadOnlyBooleanProperty staleProperty() {
        return job.busyProperty();
    }
}
