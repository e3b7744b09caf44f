package dev.footwork.workbench.model.measure;

import static org.assertj.core.api.Assertions.assertThat;

import dev.footwork.lab.Metric;
import dev.footwork.motor.settings.Settings;
import dev.footwork.motor.settings.groups.JumpSettings;
import dev.footwork.motor.settings.groups.WalkSettings;
import dev.footwork.replay.Side;
import dev.footwork.testing.Tuning;
import dev.footwork.workbench.ModelsFixture;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class ShapingTest extends ModelsFixture {
    private final Shaping shaping = models.solving().shaping();

    private String news() {
        return models.notices().newsProperty().get();
    }

    /** An apex h after a time t needs g = 2 h / t^2. */
    @Test
    void aDragEndsOnItsLastWishAndIsOneUndo() {
        shaping.drag(Side.A, Map.of(Metric.APEX, 1.5, Metric.TIME_TO_APEX, 0.3));
        finishWork();
        shaping.drag(Side.A, Map.of(Metric.APEX, 1.8, Metric.TIME_TO_APEX, 0.3));
        shaping.drag(Side.A, Map.of(Metric.APEX, 2.0, Metric.TIME_TO_APEX, 0.4));
        shaping.release();
        finishWork();
        assertThat(presets.settings().a()).isEqualTo(Tuning.of("jump.height=2 gravity.acceleration=25"));
        assertThat(models.solving().pins(Side.A)).isEmpty();
        assertThat(models.history().isInGesture()).isFalse();
        models.history().undo();
        assertThat(presets.settings().a()).isEqualTo(Settings.DEFAULTS);
        assertThat(models.history().nothingToUndo().get()).isTrue();
    }

    /** An apex of 2 m in 0.3 s needs g = 4 / 0.09. */
    @Test
    void theNewsNamesSettingsAsThePanelDoes() {
        shaping.drag(Side.A, Map.of(Metric.APEX, 2.0, Metric.TIME_TO_APEX, 0.3));
        finishWork();
        assertThat(news()).matches("Solved A: gravity acceleration 20 → 44\\.\\d\\d?, jump height 1\\.2 → 2\\.");
    }

    /** A stepped jump strays by half a tick at its launch speed, which is over a tenth of a jump of 0.3 s. */
    @Test
    void theNewsExplainsAWarningThatASteppedJumpGains() {
        presets.edit(List.of(Side.A), any -> Tuning.preset("rigidbody"));
        shaping.drag(Side.A, Map.of(Metric.AIR_TIME, 0.3));
        finishWork();
        assertThat(news()).endsWith("The apex is right, despite the warning on Height.");
    }

    @Test
    void aHandleStopsAtAPin() {
        models.solving().want(Side.A, Metric.APEX, "<1.5");
        finishWork();
        shaping.drag(Side.A, Map.of(Metric.APEX, 3.0));
        finishWork();
        assertThat(presets.settings().a().get(JumpSettings.HEIGHT)).isBetween(0.995 * 1.5, 1.5);
        assertThat(news()).startsWith("Apex is pinned ≤ 1.5 m.");
    }

    /** An apex of 1.2 m in 0.4 s needs g = 8 x 1.2 / 0.16. */
    @Test
    void aHandleSaysItsLimitAndComesBackFromIt() {
        for (double seconds : new double[] {0.05, 0.02}) {
            shaping.drag(Side.A, Map.of(Metric.AIR_TIME, seconds));
            finishWork();
            assertThat(news()).startsWith("The shortest air time");
        }
        shaping.drag(Side.A, Map.of(Metric.AIR_TIME, 0.4));
        finishWork();
        assertThat(presets.settings().a()).isEqualTo(Tuning.of("gravity.acceleration=60"));
    }

    @Test
    void anotherEditWinsOverALateAnswer() {
        shaping.drag(Side.A, Map.of(Metric.APEX, 2.0));
        shaping.release();
        presets.edit(List.of(Side.A), settings -> settings.with(WalkSettings.SPEED, 3.0));
        finishWork();
        assertThat(presets.settings().a()).isEqualTo(Tuning.of("walk.speed=3"));
        assertThat(models.history().isInGesture()).isFalse();
    }
}
