package dev.footwork.workbench.model.effect;

import dev.footwork.motor.settings.ChoiceSetting;
import dev.footwork.motor.settings.Dial;
import dev.footwork.motor.settings.Range;
import dev.footwork.motor.settings.Setting;
import dev.footwork.motor.settings.Settings;
import dev.footwork.motor.settings.Unit;
import dev.footwork.motor.settings.groups.MoveSwitch;
import dev.footwork.workbench.model.view.SettingsPanelModel;
import java.util.List;
import java.util.function.UnaryOperator;

/**
 * The changes by which a setting is tried.
 *
 * @param small a little each way, or every choice
 * @param large each end of the slider
 */
record Nudges(List<UnaryOperator<Settings>> small, List<UnaryOperator<Settings>> large) {
    /** A small nudge is this share of the value. */
    private static final double SHARE_OF_VALUE = 0.15;

    /** It is at least this share of the slider, so that a value of 0 moves too. */
    private static final double SHARE_OF_SLIDER = 0.02;

    static Nudges of(SettingsPanelModel.Subject subject) {
        return subject.dial()
                .map(Nudges::ofDial)
                .or(() -> subject.switched().map(Nudges::ofSwitch))
                .orElseGet(() -> new Nudges(choices(subject.setting()), List.of()));
    }

    private static Nudges ofSwitch(MoveSwitch move) {
        return new Nudges(List.of(settings -> move.turn(settings, !move.isOn(settings))), List.of());
    }

    private static Nudges ofDial(Dial dial) {
        return new Nudges(
                List.of(settings -> step(dial, settings, -1), settings -> step(dial, settings, 1)),
                List.of(
                        settings -> dial.turn(settings, dial.slider().min()),
                        settings -> dial.turn(settings, dial.slider().max())));
    }

    private static Settings step(Dial dial, Settings settings, int sign) {
        double value = dial.read(settings);
        Range slider = dial.slider();
        double step = dial.unit() == Unit.COUNT
                ? 1
                : Math.max(SHARE_OF_VALUE * Math.abs(value), SHARE_OF_SLIDER * slider.length());
        // A typed value may lie beyond the slider.
        Range allowed = new Range(Math.min(slider.min(), value), Math.max(slider.max(), value));
        return dial.turn(settings, allowed.clamp(value + sign * step));
    }

    private static <T> List<UnaryOperator<Settings>> choices(Setting<T> setting) {
        List<?> values = setting instanceof ChoiceSetting<?> choice ? choice.choices() : List.of(false, true);
        return values.stream()
                .map(setting.type()::cast)
                .<UnaryOperator<Settings>>map(value -> settings -> settings.with(setting, value))
                .toList();
    }
}
