package dev.footwork.workbench.model.effect;

import dev.footwork.workbench.model.view.Stretch;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;

/**
 * What a setting changes in a take.
 *
 * @param stretches in order of time, and apart from each other
 * @param needsLargeChange whether a small change does nothing, as with a limit that the take does not come near
 */
record Effect(List<Stretch> stretches, List<Part> parts, boolean needsLargeChange) {
    /** When no difference is plain to see, those of at least this share of the largest one count. */
    private static final double SHARE_OF_LARGEST = 0.25;

    /** Two curves that cross are the same for a moment, so a gap of up to this many seconds is closed. */
    private static final double LONGEST_GAP = 0.15;

    static Effect of(List<Difference> differences, boolean needsLargeChange) {
        double largest =
                differences.stream().mapToDouble(Difference::size).max().orElse(0);
        List<Difference> plain = differences.stream()
                .filter(difference -> difference.size() >= Math.min(1, SHARE_OF_LARGEST * largest))
                .toList();
        return new Effect(join(plain), partsOf(plain), needsLargeChange);
    }

    /** As in "Damping changes only the landing." */
    String sentence(String label) {
        if (parts.isEmpty()) {
            return label + " changes nothing in this take.";
        }
        List<String> names = parts.stream().map(Part::label).toList();
        int last = names.size() - 1;
        String listed = last == 0
                ? "only the " + names.get(0)
                : "the " + String.join(", ", names.subList(0, last)) + " and " + names.get(last);
        return label + " changes " + listed + (needsLargeChange ? ", if you move it far." : ".");
    }

    private static List<Part> partsOf(List<Difference> differences) {
        List<Part> parts =
                differences.stream().map(Difference::part).distinct().sorted().toList();
        // Beside other parts, a bob is only the tail of one of them.
        return parts.size() == 1
                ? parts
                : parts.stream().filter(part -> part != Part.BOB).toList();
    }

    private static List<Stretch> join(List<Difference> differences) {
        Deque<Stretch> joined = new ArrayDeque<>();
        differences.stream()
                .map(Difference::tick)
                .sorted(Comparator.comparingDouble(Stretch::from))
                .forEachOrdered(tick -> {
                    Stretch before =
                            joined.isEmpty() || tick.from() - joined.getLast().to() > LONGEST_GAP
                                    ? tick
                                    : joined.removeLast();
                    joined.add(new Stretch(before.from(), Math.max(before.to(), tick.to())));
                });
        return List.copyOf(joined);
    }
}
