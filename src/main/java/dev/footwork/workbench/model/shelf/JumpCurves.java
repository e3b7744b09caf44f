package dev.footwork.workbench.model.shelf;

import dev.footwork.motor.settings.Preset;
import dev.footwork.motor.settings.Range;
import dev.footwork.motor.settings.Settings;
import dev.footwork.workbench.model.jobs.LatestJob;
import dev.footwork.workbench.model.jobs.Memo;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;

/** Works out the jump curves of some presets on a worker, together with one scale that fits them all. */
public final class JumpCurves {
    /** Keeps the scale from collapsing when nothing leaves the ground. */
    private static final double LEAST_METRES = 0.1;

    /**
     * The curves that are ready.
     *
     * @param seconds the length of the longest
     * @param metres from the deepest dip to the highest apex
     */
    public record Family(Map<Settings, JumpCurve> curves, double seconds, Range metres) {
        static Family of(Map<Settings, JumpCurve> curves) {
            DoubleSummaryStatistics heights = curves.values().stream()
                    .flatMap(curve -> curve.heights().stream())
                    .collect(Collectors.summarizingDouble(Double::doubleValue));
            return new Family(
                    curves,
                    curves.values().stream()
                            .mapToDouble(JumpCurve::seconds)
                            .max()
                            .orElse(0),
                    new Range(Math.min(0, heights.getMin()), Math.max(LEAST_METRES, heights.getMax())));
        }

        public Optional<JumpCurve> find(Preset preset) {
            return Optional.ofNullable(curves.get(preset.settings()));
        }
    }

    private final ReadOnlyObjectWrapper<Family> family = new ReadOnlyObjectWrapper<>(Family.of(Map.of()));
    private final Memo<Settings, JumpCurve> memo = new Memo<>(JumpCurve::of);
    private final LatestJob<Family> job;

    public JumpCurves(LatestJob.Threads threads) {
        job = new LatestJob<>(threads, family::set);
    }

    public ReadOnlyObjectProperty<Family> familyProperty() {
        return family.getReadOnlyProperty();
    }

    /** Only the presets that are new since the last request are played. */
    public void request(List<Preset> presets) {
        List<Settings> asked = presets.stream().map(Preset::settings).distinct().toList();
        job.request(() ->
                Family.of(asked.stream().collect(Collectors.toMap(Function.identity(), memo.answer(asked.stream())))));
    }
}
