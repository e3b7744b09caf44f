package dev.footwork.workbench.model.presets;

import dev.footwork.motor.settings.Decimals;
import dev.footwork.motor.settings.NumberSetting;
import dev.footwork.motor.settings.Setting;
import dev.footwork.motor.settings.Settings;
import dev.footwork.motor.settings.groups.Catalogue;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/** Settings as the window writes them, with labels for keys and with no more digits than can be felt. */
public final class SettingWords {
    private static final int DIGITS = 4;

    /** From this size on, all the digits that are shown lie before the point. */
    private static final double LEAST_WHOLE = 1000;

    /** With more changes than this, the old values would not fit into the status bar. */
    private static final int MOST_WITH_OLD_VALUES = 3;

    private SettingWords() {}

    public static String number(double value) {
        return Decimals.shortest(Math.abs(value) < LEAST_WHOLE ? Decimals.round(value, DIGITS) : Math.rint(value));
    }

    /** As in "jump height 1.2 → 2, stiffness 200 → 720". It is empty if nothing differs. */
    public static String changes(Settings old, Settings now) {
        List<Setting<?>> changed = Catalogue.differences(old, now);
        boolean roomy = changed.size() <= MOST_WITH_OLD_VALUES;
        return changed.stream()
                .map(setting -> name(setting) + " " + (roomy ? value(old, setting) + " → " : "") + value(now, setting))
                .collect(Collectors.joining(", "));
    }

    /** A label that several groups use comes after its group's title. */
    private static String name(Setting<?> setting) {
        String label = setting.about().label();
        long uses = Catalogue.ALL.stream()
                .filter(other -> other.about().label().equals(label))
                .count();
        return (uses > 1 ? Catalogue.fullLabel(setting).replace(":", "") : label).toLowerCase(Locale.ROOT);
    }

    private static String value(Settings settings, Setting<?> setting) {
        return setting instanceof NumberSetting dial ? number(settings.get(dial)) : settings.text(setting);
    }
}
