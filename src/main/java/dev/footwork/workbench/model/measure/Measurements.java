package dev.footwork.workbench.model.measure;

import dev.footwork.lab.Measurement;
import dev.footwork.lab.Metric;
import dev.footwork.lab.MetricGroup;
import dev.footwork.lab.PressWindow;
import dev.footwork.motor.settings.Settings;
import dev.footwork.replay.Sides;
import dev.footwork.workbench.model.History;
import dev.footwork.workbench.model.jobs.Interval;
import dev.footwork.workbench.model.jobs.LatestJob;
import dev.footwork.workbench.model.jobs.Memo;
import dev.footwork.workbench.model.presets.PresetEditor;
import java.util.List;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.value.ObservableValue;

/**
 * Keeps the metrics and warnings of both presets up to date, off the UI thread. The slow metrics of reach and of the
 * moves have a job of their own, so that they do not hold up the others.
 */
public final class Measurements {
    private static final List<Metric> QUICK = Stream.of(MetricGroup.JUMP, MetricGroup.RUN)
            .flatMap(group -> group.metrics().stream())
            .toList();

    private static final List<Metric> SLOW =
            Metric.ALL.stream().filter(metric -> !QUICK.contains(metric)).toList();

    private record Question(Settings settings, PressWindow window) {}

    private final PresetEditor presets;
    private final History history;
    private final ReadOnlyObjectWrapper<PressWindow> window = new ReadOnlyObjectWrapper<>(PressWindow.DEFAULT);
    private final ReadOnlyObjectWrapper<Sides<Measurement>> quick =
            new ReadOnlyObjectWrapper<>(Sides.of(side -> Measurement.NONE));
    private final ReadOnlyObjectWrapper<Sides<Measurement>> reach = new ReadOnlyObjectWrapper<>(quick.get());
    private final ReadOnlyObjectWrapper<Sides<Settings>> followed = new ReadOnlyObjectWrapper<>();
    private final LatestJob<Sides<Measurement>> quickJob;
    private final LatestJob<Sides<Measurement>> reachJob;
    private final BooleanProperty awaitingRest = new SimpleBooleanProperty();
    private final ObservableValue<Boolean> reachIsStale;
    private final Memo<Settings, Measurement> quickAnswers =
            new Memo<>(settings -> Measurement.of(settings, PressWindow.DEFAULT, QUICK));
    private final Memo<Question, Measurement> reachAnswers =
            new Memo<>(asked -> Measurement.of(asked.settings(), asked.window(), SLOW));

    /** Measuring reach takes longer than a frame, so during a drag it waits until the slider has rested this long. */
    private final Interval rest = new Interval(0.25, 6);

    /** During a drag the other figures follow at this interval, which is as fast as they can be read. */
    private final Interval following = new Interval(0.15, 8);

    private boolean quickIsDue;

    public Measurements(PresetEditor presets, History history, LatestJob.Threads threads) {
        this.presets = presets;
        this.history = history;
        quickJob = new LatestJob<>(threads, quick::set);
        reachJob = new LatestJob<>(threads, reach::set);
        reachIsStale = awaitingRest.or(reachJob.staleProperty());
        presets.settingsProperty().subscribe(settings -> {
            rest.restart();
            quickIsDue = true;
            awaitingRest.set(true);
            measureWhatIsDue();
        });
        window.addListener((property, old, changed) -> measureReach());
    }

    /** The warnings, and the metrics of jumping and running. */
    public ReadOnlyObjectProperty<Sides<Measurement>> resultsProperty() {
        return quick.getReadOnlyProperty();
    }

    public ReadOnlyObjectProperty<Sides<Measurement>> resultsProperty(MetricGroup group) {
        return (isSlow(group) ? reach : quick).getReadOnlyProperty();
    }

    /** The presets' settings, which during a drag change only as often as the figures do. */
    public ObservableValue<Sides<Settings>> followedSettingsProperty() {
        return followed.getReadOnlyProperty();
    }

    /** The metrics that A or B has. Those of a move that is off in both are out of sight. */
    public ObservableValue<List<Metric>> shownProperty() {
        return followed.map(both -> Metric.of(both.stream()));
    }

    /** Whether a group's results are still those of earlier settings. */
    public ObservableValue<Boolean> staleProperty(MetricGroup group) {
        return isSlow(group) ? reachIsStale : quickJob.staleProperty();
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

    /** Lets one frame's time pass. */
    public void advance(double frameSeconds) {
        rest.advance(frameSeconds);
        following.advance(frameSeconds);
        measureWhatIsDue();
    }

    private static boolean isSlow(MetricGroup group) {
        return SLOW.containsAll(group.metrics());
    }

    /** Outside a drag, a measurement is due at once. */
    private void measureWhatIsDue() {
        if (quickIsDue && (following.isDue() || !history.isInGesture())) {
            measureQuickly();
        }
        if (awaitingRest.get() && (rest.isDue() || !history.isInGesture())) {
            measureReach();
        }
    }

    private void measureQuickly() {
        Sides<Settings> settings = presets.settings();
        quickJob.request(() -> quickAnswers.answer(settings));
        followed.set(settings);
        quickIsDue = false;
        following.restart();
    }

    private void measureReach() {
        Sides<Question> questions = presets.settings().map(settings -> new Question(settings, window.get()));
        reachJob.request(() -> reachAnswers.answer(questions));
        awaitingRest.set(false);
    }
}
