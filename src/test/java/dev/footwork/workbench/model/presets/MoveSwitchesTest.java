package dev.footwork.workbench.model.presets;

import static org.assertj.core.api.Assertions.assertThat;

import dev.footwork.files.Library;
import dev.footwork.input.DrivingKey;
import dev.footwork.input.Hands;
import dev.footwork.level.builtin.BuiltInLevel;
import dev.footwork.motor.settings.groups.DashSettings;
import dev.footwork.motor.settings.groups.GlideSettings;
import dev.footwork.motor.settings.groups.MoveSwitch;
import dev.footwork.motor.state.Button;
import dev.footwork.motor.state.MoveKind;
import dev.footwork.replay.Run;
import dev.footwork.replay.Side;
import dev.footwork.replay.Stick;
import dev.footwork.replay.Trace;
import dev.footwork.workbench.ModelsFixture;
import dev.footwork.workbench.model.shelf.Blend;
import dev.footwork.workbench.model.view.SettingsPanelModel;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class MoveSwitchesTest extends ModelsFixture {
    private static final DrivingKey DASH = DrivingKey.of(Button.DASH);

    private final SettingsPanelModel panel =
            new SettingsPanelModel(presets, models.measurements(), models.preferences());

    @ParameterizedTest
    @EnumSource
    void aMovesSettingsShowOnlyWhileItIsOn(MoveSwitch move) {
        assertThat(MoveSettings.of(move)).isNotEmpty().noneMatch(panel::isOffered);
        panel.turn(move, true);
        assertThat(MoveSettings.of(move)).allMatch(panel::isOffered);
    }

    @Test
    void aMoveComesBackWithTheValueThatEachSideHad() {
        panel.turn(MoveSwitch.DASH, true);
        double usual = presets.settings().b().get(DashSettings.DISTANCE);
        presets.edit(List.of(Side.A), settings -> settings.with(DashSettings.DISTANCE, 7.0));
        panel.turn(MoveSwitch.DASH, false);
        assertThat(presets.settings().stream()).noneMatch(MoveSwitch.DASH::isOn);
        panel.turn(MoveSwitch.DASH, true);
        assertThat(presets.settings().stream().map(settings -> settings.get(DashSettings.DISTANCE)))
                .containsExactly(7.0, usual);
    }

    @Test
    void aGamepadsButtonStartsPlayOnlyIfItsMoveIsOn() {
        Hands dashing = new Hands(Stick.REST, Stick.REST, Set.of(Button.DASH));
        pilot.setGamepad(dashing);
        assertThat(player.isLive()).isFalse();
        pilot.setGamepad(Hands.IDLE);
        panel.turn(MoveSwitch.DASH, true);
        pilot.setGamepad(dashing);
        play(0.1);
        assertThat(player.leaderNow().move()).isEqualTo(MoveKind.DASH);
    }

    @Test
    void aDashIsRecordedInTheTake() {
        panel.turn(MoveSwitch.DASH, true);
        pilot.press(DASH);
        pilot.release(DASH);
        play(1);
        Trace replayed = Run.play(presets.settings().a(), BuiltInLevel.FLAT.level(), player.takeSoFar());
        assertThat(replayed.at(1).feet().length())
                .isGreaterThan(presets.settings().a().get(DashSettings.DISTANCE));
    }

    @Test
    void aBlendSwitchesAMoveThatOnlyOneEndHas() {
        Blend blend = new Blend(Library.builtInPreset("impulse"), Library.builtInPreset("acrobat"));
        assertThat(Stream.of(10, 90).map(percent -> blend.at(percent).settings().get(GlideSettings.FALL_SPEED)))
                .containsExactly(0.0, 2.2);
    }
}
