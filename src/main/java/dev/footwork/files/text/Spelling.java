package dev.footwork.files.text;

import dev.footwork.motor.settings.InvalidSettingException;
import dev.footwork.motor.settings.NumberSetting;
import dev.footwork.motor.settings.Setting;
import dev.footwork.motor.settings.groups.Catalogue;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import org.apache.commons.text.similarity.LevenshteinDistance;

/** Helps a user who has mistyped a name. */
public final class Spelling {
    private static final int MAX_SLIP_EDITS = 2;

    private Spelling() {}

    /** The known name that needs the fewest edits, in any letter case. */
    public static String nearest(String typed, Collection<String> known) {
        LevenshteinDistance edits = LevenshteinDistance.getDefaultInstance();
        String lower = typed.toLowerCase(Locale.ROOT);
        return Collections.min(known, Comparator.comparing(name -> edits.apply(lower, name.toLowerCase(Locale.ROOT))));
    }

    /** Finds a setting by its key. A failure's message names the nearest. */
    public static Setting<?> setting(String typed) throws InvalidSettingException {
        String key = typed.strip();
        return Catalogue.find(key)
                .orElseThrow(() -> new InvalidSettingException(
                        "\"%s\" is not a setting. Did you mean \"%s\"?".formatted(key, nearestSetting(key))));
    }

    public static NumberSetting numberSetting(String typed) throws InvalidSettingException {
        if (setting(typed) instanceof NumberSetting number) {
            return number;
        }
        throw new InvalidSettingException(
                typed + " is not a number, so it cannot be varied. Choose its value with --set.");
    }

    /** The nearest setting's key. A right name under the wrong group, or under none, counts as nearest. */
    public static String nearestSetting(String typed) {
        List<String> keys = Catalogue.ALL.stream().map(Setting::key).toList();
        String name = typed.substring(typed.lastIndexOf('.') + 1);
        List<String> sameName = Catalogue.ALL.stream()
                .filter(setting -> setting.about().name().equalsIgnoreCase(name))
                .map(Setting::key)
                .toList();
        return nearest(typed, sameName.isEmpty() ? keys : sameName);
    }

    /** Whether a slip or two of the fingers would turn one into the other. */
    public static boolean isSlipOf(String typed, String meant) {
        return LevenshteinDistance.getDefaultInstance().apply(typed.toLowerCase(Locale.ROOT), meant) <= MAX_SLIP_EDITS;
    }
}
