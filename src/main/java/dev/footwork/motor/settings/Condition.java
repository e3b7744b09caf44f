package dev.footwork.motor.settings;

import java.util.function.Predicate;

/** When a setting has any effect, as a test and in words. The words are empty for a setting that always has. */
public record Condition(String words, Predicate<Settings> test) {
    static final Condition ALWAYS = new Condition("", settings -> true);

    public boolean holdsFor(Settings settings) {
        return test.test(settings);
    }

    Condition and(Condition other) {
        return new Condition(words + " and " + other.words, test.and(other.test));
    }

    public Condition or(Condition other) {
        return new Condition(words + ", or " + other.words, test.or(other.test));
    }
}
