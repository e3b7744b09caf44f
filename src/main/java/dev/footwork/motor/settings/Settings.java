package dev.footwork.motor.settings;

import java.util.HashMap;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** An immutable, legal value for every setting. */
public final class Settings {
    public static final Settings DEFAULTS = new Settings(Map.of());

    /** The values that differ from their defaults. */
    private final Map<Setting<?>, Object> changed;

    private Settings(Map<Setting<?>, Object> changed) {
        this.changed = changed;
    }

    public <T> T get(Setting<T> setting) {
        return setting.type().cast(changed.getOrDefault(setting, setting.defaultValue()));
    }

    /** The value as files spell it. */
    public <T> String text(Setting<T> setting) {
        return setting.format(get(setting));
    }

    /** Takes a value that the caller knows to be legal; text from a user goes through {@link #withText}. */
    public <T> Settings with(Setting<T> setting, T value) {
        if (setting instanceof NumberSetting number && !number.accepts((Double) value)) {
            throw new IllegalArgumentException(setting.key() + " cannot be " + value);
        }
        Map<Setting<?>, Object> next = new HashMap<>(changed);
        if (value.equals(setting.defaultValue())) {
            next.remove(setting);
        } else {
            next.put(setting, value);
        }
        return new Settings(next);
    }

    public <T> Settings withText(Setting<T> setting, String text) throws InvalidSettingException {
        return with(setting, setting.parse(text));
    }

    public <T> Settings withValueOf(Setting<T> setting, Settings other) {
        return with(setting, other.get(setting));
    }

    /** As in "jump.height 1.2 → 2". */
    public String changeFrom(Settings old, Setting<?> setting) {
        return setting.key() + " " + old.text(setting) + " → " + text(setting);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Settings settings && changed.equals(settings.changed);
    }

    @Override
    public int hashCode() {
        return changed.hashCode();
    }

    @Override
    public String toString() {
        return changed.keySet().stream()
                .map(setting -> setting.key() + "=" + text(setting))
                .sorted()
                .collect(Collectors.joining(" "));
    }
}
