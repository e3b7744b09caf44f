package dev.footwork.files.mesh;

import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What Godot's suffixes and Unreal's collision prefixes say about an object. Neither minds the letter case. */
final class NameRules {
    private static final Pattern UNREAL_COLLIDER = Pattern.compile("(?i)(UCX|UBX|UCP|USP)_");
    private static final int UNREAL_PREFIX_LENGTH = "UCX_".length();
    private static final Pattern LAST_NUMBER = Pattern.compile("[_.]\\d{1,9}$");
    private static final Pattern CONTROL = Pattern.compile("\\p{Cc}");

    /** The suffixes that remove a mesh in Godot. The others, such as -col and -rigid, leave it as it is. */
    private enum Suffix {
        NOIMP("marked not to be imported"),
        NAVMESH("a navigation mesh"),
        OCCONLY("only an occluder"),
        COLONLY(""),
        CONVCOLONLY("");

        /** Empty for one that becomes a collider. */
        private final String whyLeftOut;

        private final String word = name().toLowerCase(Locale.ROOT);

        Suffix(String whyLeftOut) {
            this.whyLeftOut = whyLeftOut;
        }

        /** Where its separator is in a name, or -1. After a dollar sign it need not end the name. */
        int findIn(String name) {
            for (int at = name.indexOf('$'); at >= 0; at = name.indexOf('$', at + 1)) {
                if (follows(name, at)) {
                    return at;
                }
            }
            int at = lengthWithoutNumber(name) - word.length() - 1;
            return at >= 0 && "-_".indexOf(name.charAt(at)) >= 0 && follows(name, at) ? at : -1;
        }

        private boolean follows(String name, int separator) {
            return name.regionMatches(true, separator + 1, word, 0, word.length());
        }
    }

    private NameRules() {}

    /** A name as it can be shown on one line, and read back as a key of a JSON file. */
    static String tidy(String name) {
        return CONTROL.matcher(name).replaceAll(" ").strip();
    }

    /** What is under a node that is not imported goes with it, so it counts as a part of that node. */
    static String nameUnder(String parent, String own) {
        return own.isBlank() || Suffix.NOIMP.findIn(parent) >= 0 ? parent : own;
    }

    static boolean isMarked(String name) {
        return suffixOf(name).isPresent() || UNREAL_COLLIDER.matcher(name).lookingAt();
    }

    /**
     * The reason for each of a file's objects that is left out.
     *
     * @param names a set that ignores the letter case
     */
    static Map<String, String> leftOut(Set<String> names) {
        Map<String, String> reasons = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        for (String name : names) {
            String own = suffixOf(name).map(suffix -> suffix.whyLeftOut).orElse("");
            if (own.isEmpty()) {
                standsInFor(name)
                        .filter(names::contains)
                        .findFirst()
                        .ifPresent(visible -> reasons.putIfAbsent(visible, "replaced by " + name));
            } else {
                reasons.put(name, own);
            }
        }
        return reasons;
    }

    private static Optional<Suffix> suffixOf(String name) {
        return Stream.of(Suffix.values())
                .filter(suffix -> suffix.findIn(name) >= 0)
                .findFirst();
    }

    /** The names that a collider's visible mesh may have, the likeliest first. */
    private static Stream<String> standsInFor(String name) {
        if (UNREAL_COLLIDER.matcher(name).lookingAt()) {
            return withFewerNumbers(name.substring(UNREAL_PREFIX_LENGTH));
        }
        return suffixOf(name).stream().flatMap(suffix -> {
            int at = suffix.findIn(name);
            String stem = name.substring(0, at);
            return Stream.of(stem + name.substring(at + 1 + suffix.word.length()), stem);
        });
    }

    /** A collider may have a number of its own, and after that the one that Blender gives to a copy. */
    private static Stream<String> withFewerNumbers(String name) {
        return Stream.iterate(name, longer -> LAST_NUMBER.matcher(longer).replaceFirst(""))
                .limit(3);
    }

    /** Modelling programs number their copies, as in Guide-noimp.001. */
    private static int lengthWithoutNumber(String name) {
        int end = name.length();
        while (end > 0 && "0123456789._ ".indexOf(name.charAt(end - 1)) >= 0) {
            end--;
        }
        return end;
    }
}
