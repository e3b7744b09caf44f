package dev.footwork.workbench.model.effect;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.footwork.files.Library;
import dev.footwork.files.NamedTake;
import dev.footwork.motor.settings.Dial;
import dev.footwork.motor.settings.Setting;
import dev.footwork.motor.settings.Settings;
import dev.footwork.motor.settings.groups.Catalogue;
import dev.footwork.motor.settings.groups.GravitySettings;
import dev.footwork.motor.settings.groups.JumpSettings;
import dev.footwork.motor.settings.groups.LegSettings;
import dev.footwork.replay.Run;
import dev.footwork.replay.Side;
import dev.footwork.replay.Sides;
import dev.footwork.replay.Take;
import dev.footwork.replay.TakeKey;
import dev.footwork.replay.Trace;
import dev.footwork.workbench.ModelsFixture;
import dev.footwork.workbench.model.presets.Slot;
import dev.footwork.workbench.model.view.SettingsPanelModel;
import dev.footwork.workbench.model.view.Stretch;
import dev.footwork.workspace.EditScope;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class EffectsTest extends ModelsFixture {
    private static final double PRESS = 0.5;

    /** Of a 1.2 m jump under 20 m/s², in seconds. */
    private static final double RISE_TIME = Math.sqrt(2 * 1.2 / 20);

    private static final double TWO_TICKS = 2.0 / 60;

    private final SettingsPanelModel panel =
            new SettingsPanelModel(presets, models.measurements(), models.preferences());
    private final Effects effects = new Effects(panel, player, models.levels(), models.display(), models.threads());

    @BeforeEach
    void reviewOneJump() {
        player.reviewHere(new NamedTake("Jump", Take.of(3, TakeKey.at(PRESS).jumping(true)), Optional.empty()));
        finishWork();
    }

    @Test
    void dampingLightsOnlyTheLanding() {
        presets.load(Side.B, Slot.of(Library.builtInPreset("impulse-soft")));
        assertThat(pointAt(LegSettings.DAMPING)).isEqualTo("Damping changes only the landing.");
        double touchDown = PRESS + RISE_TIME + Math.sqrt(2 * (1.2 - 20.0 / 200) / 20);
        assertThat(lit()).hasSize(1);
        assertThat(lit().get(0).from()).isCloseTo(touchDown, within(TWO_TICKS));
    }

    @Test
    void aBounceIsPartOfTheLandingAndAJumpIsNot() {
        panel.set(LegSettings.DAMPING, 4.0);
        assertThat(pointAt(LegSettings.DAMPING)).isEqualTo("Damping changes only the landing.");
        assertThat(pointAt(JumpSettings.CROUCH_DEPTH)).contains("take-off, rise, fall and landing");
    }

    @Test
    void theFallsGravityLightsNothingBeforeTheApex() {
        panel.scopeProperty().set(EditScope.A);
        pointAt(GravitySettings.FALL_SCALE);
        assertThat(lit().get(0).from()).isCloseTo(PRESS + RISE_TIME, within(2 * TWO_TICKS));
    }

    @Test
    void anArcThatOnlyComesLaterIsNoChange() {
        Sides<Trace> traces = new Sides<>(PRESS, PRESS + 0.1)
                .map(press -> Run.play(
                        Settings.DEFAULTS,
                        models.levels().level(),
                        Take.of(2, TakeKey.at(press).jumping(true))));
        assertThat(Difference.between(traces.a(), traces.b()))
                .extracting(Difference::part)
                .doesNotContain(Part.RISE, Part.FALL);
    }

    @Test
    void aSettingThatTheTakeNeverMeetsSaysSo() {
        assertThat(pointAt(JumpSettings.COYOTE_TIME)).isEqualTo("Coyote time changes nothing in this take.");
        assertThat(lit()).isEmpty();
    }

    @Test
    void aLimitThatIsFarOffIsNotCalledIdle() {
        panel.set(LegSettings.TRAVEL, 1.2);
        assertThat(pointAt(LegSettings.TRAVEL)).endsWith("if you move it far.");
    }

    @Test
    void anAnswerThatComesAfterThePointerHasLeftIsDropped() {
        panel.point(subject(LegSettings.DAMPING), true);
        panel.point(subject(LegSettings.DAMPING), false);
        finishWork();
        assertThat(lit()).isEmpty();
        assertThat(effects.sentenceProperty().getValue()).isEmpty();
    }

    @Test
    void everySettingCanBeTried() {
        for (Setting<?> setting : Catalogue.ALL) {
            assertThat(pointAt(setting)).startsWith(setting.about().label() + " changes");
        }
    }

    private String pointAt(Setting<?> setting) {
        panel.point(subject(setting), true);
        finishWork();
        return effects.sentenceProperty().getValue();
    }

    private static SettingsPanelModel.Subject subject(Setting<?> setting) {
        return new SettingsPanelModel.Subject(
                setting, setting instanceof Dial dial ? Optional.of(dial) : Optional.empty());
    }

    private List<Stretch> lit() {
        return models.display().lit().get();
    }
}
