package dev.footwork.motor.settings;

/** One tunable value of a preset. */
public sealed interface Setting<T> permits NumberSetting, ChoiceSetting, FlagSetting {

    /**
     * What every kind of setting says of itself.
     *
     * @param group the first part of the key
     * @param name the second part of the key
     * @param label in a designer's words
     * @param feel a sentence on what the player feels
     * @param condition when the setting has any effect
     * @param prominent whether the panel shows it before it is asked for more
     */
    record About(String group, String name, String label, String feel, Condition condition, boolean prominent) {
        /** Settings are looked up far too often to compare all their words, and the key alone tells them apart. */
        @Override
        public boolean equals(Object other) {
            return other instanceof About that && group.equals(that.group) && name.equals(that.name);
        }

        @Override
        public int hashCode() {
            return 31 * group.hashCode() + name.hashCode();
        }
    }

    About about();

    T defaultValue();

    Class<T> type();

    /** Reads a value as a person would type it, and checks it. */
    T parse(String text) throws InvalidSettingException;

    /** The value as files spell it. */
    String format(T value);

    /** The name in files and on the command line, such as {@code jump.height}. */
    default String key() {
        return about().group() + "." + about().name();
    }

    default boolean appliesTo(Settings settings) {
        return about().condition().holdsFor(settings);
    }
}
