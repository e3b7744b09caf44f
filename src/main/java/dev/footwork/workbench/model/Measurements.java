package dev.footwork.workbench.model;

import dev.footwork.lab.Measurement;
import dev.footwork.lab.Metric;
import dev.footwork.lab.PressWindow;
import dev.footwork.motor.settings.Settings;
import dev.footwork.replay.Sides;
import java.util.List;
import java.util.stream.Stream;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;

/** Keeps the metrics and warnings of both presets up to date, off the UI thread. The slow ones come on their own. */
public final class Measurements {
    private static final List<Metric> QUICK = Stream.of(Metric.Group.JUMP, Metric.Group.RUN)
            .flatMap(group -> group.metrics().stream())
            .toList();

    private record Question(Settings settings, PressWindow window) {}

    private final PresetEditor presets;
    private final History history;
    private final ReadOnlyObjectWrapper<PressWindow> window = new ReadOnlyObjectWrapper<>(PressWindow.DEFAULT);
    private final ReadOnlyObjectWrapper<Sides<Measurement>> quick =
            new ReadOnlyObjectWrapper<>(Sides.of(side -> Measurement.NONE));
    private final ReadOnlyObjectWrapper<Sides<Measurement>> reach = new ReadOnlyObjectWrapper<>(quick.get());
    private final LatestJob<Sides<Measurement>> quickJob;
    private final LatestJob<Sides<Measurement>> reachJob;
    private final Memo<Settings, Measurement> quickAnswers =
            new Memo<>(settings -> Measurement.of(settings, PressWindow.DEFAULT, QUICK));
    private final Memo<Question, Measurement> reachAnswers =
            new Memo<>(asked -> Measurement.of(asked.settings(), asked.window(), Metric.Group.REACH.metrics()));

    Measurements(PresetEditor presets, History history, LatestJob.Threads threads) {
        this.presets = presets;
        this.history = history;
        quickJob = new LatestJob<>(threads, quick::set);
        reachJob = new LatestJob<>(threads, reach::set);
        presets.settingsProperty().subscribe(settings -> {
            quickJob.request(() -> quickAnswers.answer(settings));
            measureReach();
        });
        window.addListener((property, old, changed) -> measureReach());
    }

    /** The warnings, and the metrics of jumping and running. */
    public ReadOnlyObjectProperty<Sides<Measurement>> resultsProperty() {
        return quick.getReadOnlyProperty();
    }

    public ReadOnlyObjectProperty<Sides<Measurement>> resultsProperty(Metric.Group group) {
        return (group == Metric.Group.REACH ? reach : quick).getReadOnlyProperty();
    }

    /** Whether a group's results are still those of earlier settings. */
    public ReadOnlyBooleanProperty staleProperty(Metric.Group group) {
        return (group == Metric.Group.REACH ? reachJob : quickJob).busyProperty();
    }

    public ReadOnlyObjectProperty<PressWindow> windowProperty() {
        return window.getReadOnlyProperty();
    }

    public PressWindow window() {
        return window.get();
    }

    public void setWindow(PressWindow changed) {
        history.set(window, changed);
    }

    private void measureReach() {
        Sides<Question> questions = presets.settings().map(settings -> new Question(settings, window.get()));
        reachJob.request(() -> reachAnswers.answer(questions));
    }
}
