package dev.footwork.workbench.model.shelf;

import dev.footwork.motor.settings.Decimals;
import dev.footwork.motor.settings.Dial;
import dev.footwork.motor.settings.NumberSetting;
import dev.footwork.motor.settings.Preset;
import dev.footwork.motor.settings.Setting;
import dev.footwork.motor.settings.Settings;
import dev.footwork.motor.settings.Unit;
import dev.footwork.motor.settings.groups.Catalogue;
import dev.footwork.motor.settings.groups.LegResponse;
import dev.footwork.motor.settings.groups.LegSettings;
import dev.footwork.motor.settings.groups.TimingSettings;
import dev.footwork.workbench.model.presets.MoveSettings;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The settings that lie between two variations. */
public record Blend(Preset from, Preset to) {
    public static final int WHOLE_PERCENT = 100;

    /** Enough for a smooth drag, and few enough to read in the settings' fields. */
    private static final int DIGITS = 4;

    /** At 0 and 100 this is exactly one of the two variations. */
    public Preset at(int percent) {
        double share = percent / (double) WHOLE_PERCENT;
        Preset nearer = 2 * percent < WHOLE_PERCENT ? from : to;
        if (percent == 0 || percent == WHOLE_PERCENT) {
            return nearer;
        }
        Settings mixed = nearer.settings();
        for (Setting<?> setting : Catalogue.differences(from.settings(), to.settings())) {
            if (setting instanceof NumberSetting number && !isSwitched(number)) {
                mixed = mixed.with(number, valueOf(number, share));
            }
        }
        return nearer.with(withDampingRatio(mixed, share))
                .named(
                        "Blend " + percent + " %",
                        percent + " % of the way from " + from.name() + " to " + to.name() + ".");
    }

    /** The percentage at which the blend has exactly these settings, if it has them between its ends. */
    Optional<Integer> percentOf(Settings mixed) {
        return Catalogue.differences(from.settings(), to.settings()).stream()
                .flatMap(setting -> setting instanceof NumberSetting number ? Stream.of(number) : Stream.empty())
                .map(number -> (number.read(mixed) - between(number, 0)) / (between(number, 1) - between(number, 0)))
                .map(share -> (int) Math.round(share * WHOLE_PERCENT))
                .filter(percent -> percent > 0 && percent < WHOLE_PERCENT)
                .filter(percent -> at(percent).settings().equals(mixed))
                .findFirst();
    }

    /** The settings that differ between the ends and have no values in between. */
    List<Setting<?>> switches() {
        return Catalogue.differences(from.settings(), to.settings()).stream()
                .filter(this::isSwitched)
                .toList();
    }

    /**
     * No game runs at a rate between two usual ones, so the tick rate switches as a choice does. So does a move that
     * only one end has: a glide that is nearly off would hardly fall at all.
     */
    private boolean isSwitched(Setting<?> setting) {
        boolean turnsMove = MoveSettings.isSwitch(setting)
                && MoveSettings.applies(setting, from.settings()) != MoveSettings.applies(setting, to.settings());
        return !(setting instanceof NumberSetting) || setting.equals(TimingSettings.TICK_RATE) || turnsMove;
    }

    /** A number that only one end uses keeps that end's value, because the other end's was never felt. */
    private double valueOf(NumberSetting number, double share) {
        boolean usedAtStart = number.appliesTo(from.settings());
        if (usedAtStart != number.appliesTo(to.settings())) {
            return (usedAtStart ? from : to).settings().get(number);
        }
        double value = between(number, share);
        return number.unit() == Unit.COUNT ? Math.round(value) : tidy(number, value);
    }

    /** Blending the damping itself would make a different kind of spring out of two that are damped alike. */
    private Settings withDampingRatio(Settings mixed, double share) {
        if (!LegSettings.areSprung(from.settings())
                || !LegSettings.areSprung(to.settings())
                || from.settings()
                        .get(LegSettings.STIFFNESS)
                        .equals(to.settings().get(LegSettings.STIFFNESS))) {
            return mixed;
        }
        Settings turned = LegResponse.DAMPING_RATIO.turn(mixed, between(LegResponse.DAMPING_RATIO, share));
        return turned.with(LegSettings.DAMPING, tidy(LegSettings.DAMPING, turned.get(LegSettings.DAMPING)));
    }

    private double between(Dial dial, double share) {
        return (1 - share) * dial.read(from.settings()) + share * dial.read(to.settings());
    }

    private static double tidy(NumberSetting number, double value) {
        return number.legal().clamp(Decimals.round(value, DIGITS));
    }
}
