package dev.footwork.motor.settings;

import java.util.Locale;

/** A setting that is on or off. */
public record FlagSetting(About about, Boolean defaultValue) implements Setting<Boolean> {

    /** Reads true or false in any letter case. A failure's message calls it {@code subject}. */
    public static boolean parse(String subject, String text) throws InvalidSettingException {
        return switch (text.strip().toLowerCase(Locale.ROOT)) {
            case "true" -> true;
            case "false" -> false;
            default ->
                throw new InvalidSettingException(
                        "%s is \"%s\", but it must be true or false.".formatted(subject, text));
        };
    }

    @Override
    public Boolean parse(String text) throws InvalidSettingException {
        return parse(key(), text);
    }

    @Override
    public Class<Boolean> type() {
        return Boolean.class;
    }

    @Override
    public String format(Boolean value) {
        return value.toString();
    }
}
