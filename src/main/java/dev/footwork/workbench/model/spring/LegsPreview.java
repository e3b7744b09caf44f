package dev.footwork.workbench.model.spring;

import dev.footwork.motor.settings.Settings;
import dev.footwork.motor.settings.groups.LegSettings;
import dev.footwork.replay.Side;
import dev.footwork.workbench.model.jobs.LatestJob;
import dev.footwork.workbench.model.jobs.Memo;
import dev.footwork.workbench.model.view.SettingsPanelModel;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;

/** Keeps a standing jump for each edited side that has spring legs. The jumps are played off the UI thread. */
public final class LegsPreview {
    private final SettingsPanelModel panel;
    private final Memo<Settings, StandingJump> memo = new Memo<>(StandingJump::of);
    private final ObjectProperty<List<Side>> sides = new SimpleObjectProperty<>(List.of());
    private final ObjectProperty<Map<Side, StandingJump>> jumps = new SimpleObjectProperty<>(Map.of());
    private final LatestJob<Map<Side, StandingJump>> job;
    private Map<Side, Settings> asked = Map.of();

    public LegsPreview(SettingsPanelModel panel, LatestJob.Threads threads) {
        this.panel = panel;
        job = new LatestJob<>(threads, jumps::set);
        panel.onChange(this::follow);
        panel.followedSettingsProperty().addListener((property, old, settings) -> follow());
        follow();
    }

    /** The sides to draw. It changes at once, so that the panel does not shift later, when the jumps arrive. */
    public ObservableValue<List<Side>> sidesProperty() {
        return sides;
    }

    public ObservableValue<Map<Side, StandingJump>> jumpsProperty() {
        return jumps;
    }

    /** Whether the jumps are those of earlier settings, because playing the latest has failed. */
    public ObservableValue<Boolean> failedProperty() {
        return job.failedProperty();
    }

    private void follow() {
        sides.set(panel.editedSides(LegSettings.STIFFNESS));
        Map<Side, Settings> wanted =
                forEach(sides.get(), panel.followedSettingsProperty().getValue()::get);
        if (!wanted.equals(asked)) {
            asked = wanted;
            job.request(() -> {
                Function<Settings, StandingJump> played = memo.answer(wanted.values().stream());
                return forEach(wanted.keySet(), played.compose(wanted::get));
            });
        }
    }

    private static <T> Map<Side, T> forEach(Collection<Side> keys, Function<Side, T> value) {
        return keys.stream().collect(Collectors.toUnmodifiableMap(side -> side, value));
    }
}
