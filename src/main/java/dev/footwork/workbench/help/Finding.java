package dev.footwork.workbench.help;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/**
 * A command or a setting that the search can find.
 *
 * @param place the menu that holds it, "Moves" or "Setting"
 * @param key the command's shortcut, or the setting's name in files
 * @param note what it does, or why it cannot be chosen now
 * @param action empty if it cannot be chosen now
 */
public record Finding(String title, String place, String key, String note, Optional<Runnable> action) {
    /** How well a finding answers a query, best first. */
    private enum Fit {
        WHOLE_TITLE,
        WORDS_OF_TITLE,
        WORDS_OF_ANY_NAME,
        INSIDE_A_NAME,
        WORDS_OF_NOTE,
        NONE
    }

    /** Those that hold every word of the query: the best fit first, and among equals those that can be chosen. */
    static List<Finding> matching(List<Finding> all, String query) {
        List<String> typed = words(query);
        return all.stream()
                .filter(finding -> finding.fit(typed) != Fit.NONE)
                .sorted(Comparator.comparing((Finding finding) -> finding.fit(typed))
                        .thenComparing(finding -> finding.action.isEmpty()))
                .toList();
    }

    private Fit fit(List<String> typed) {
        String names = String.join(" ", title, place, key);
        if (words(title).equals(typed)) {
            return Fit.WHOLE_TITLE;
        }
        if (startWordsOf(title, typed)) {
            return Fit.WORDS_OF_TITLE;
        }
        if (startWordsOf(names, typed)) {
            return Fit.WORDS_OF_ANY_NAME;
        }
        if (typed.stream().allMatch(String.join(" ", words(names))::contains)) {
            return Fit.INSIDE_A_NAME;
        }
        return startWordsOf(names + " " + note, typed) ? Fit.WORDS_OF_NOTE : Fit.NONE;
    }

    private static boolean startWordsOf(String text, List<String> typed) {
        List<String> words = words(text);
        return typed.stream().allMatch(start -> words.stream().anyMatch(word -> word.startsWith(start)));
    }

    /** Accents are dropped, so that "mobius" finds the Möbius strip. */
    private static List<String> words(String text) {
        return Stream.of(StringUtils.stripAccents(text).toLowerCase(Locale.ROOT).split("[^\\p{L}\\p{N}]+"))
                .filter(word -> !word.isEmpty())
                .toList();
    }
}
