package dev.footwork.motor.settings;

import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A setting that picks one of an enum's constants. Files spell {@code SMOOTH_DAMP} as {@code smoothDamp}. */
public record ChoiceSetting<E extends Enum<E>>(About about, E defaultValue) implements Setting<E> {
    private static final Pattern WORD_BREAK = Pattern.compile("_(.)");

    @Override
    public Class<E> type() {
        return defaultValue.getDeclaringClass();
    }

    public List<E> choices() {
        return List.of(type().getEnumConstants());
    }

    @Override
    public E parse(String text) throws InvalidSettingException {
        return parse(key(), type(), text);
    }

    /** Reads a constant in any letter case. A failure's message calls it {@code subject}. */
    public static <E extends Enum<E>> E parse(String subject, Class<E> type, String text)
            throws InvalidSettingException {
        for (E choice : type.getEnumConstants()) {
            if (spell(choice).equalsIgnoreCase(text.strip())) {
                return choice;
            }
        }
        String names =
                Stream.of(type.getEnumConstants()).map(ChoiceSetting::spell).collect(Collectors.joining(", "));
        throw new InvalidSettingException("%s is \"%s\", but it must be one of: %s.".formatted(subject, text, names));
    }

    @Override
    public String format(E value) {
        return spell(value);
    }

    public static String spell(Enum<?> value) {
        return WORD_BREAK
                .matcher(value.name().toLowerCase(Locale.ROOT))
                .replaceAll(match -> match.group(1).toUpperCase(Locale.ROOT));
    }

    public Condition is(E value) {
        return isAnyOf(EnumSet.of(value));
    }

    public Condition isAnyOf(EnumSet<E> values) {
        String names = values.stream().map(value -> "`" + format(value) + "`").collect(Collectors.joining(" or "));
        return new Condition("`" + key() + "` is " + names, settings -> values.contains(settings.get(this)));
    }
}
