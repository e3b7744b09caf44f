package dev.footwork.lab.reach;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * Which stops lead to which. Stops that can be walked between in both directions form a region, and drops and jumps
 * are one-way links between regions.
 */
final class Regions {
    private final List<Integer> parents = new ArrayList<>();

    /** For each stop, the stops that have a one-way link to it. */
    private Map<Integer, Set<Integer>> sources = new HashMap<>();

    /** The regions from which the spawn can be reached, once {@link #findHome} has been called. */
    private final BitSet home = new BitSet();

    void addStop() {
        parents.add(parents.size());
    }

    /** It changes nothing, so any number of threads may ask. */
    int of(int stop) {
        int root = stop;
        while (parents.get(root) != root) {
            root = parents.get(root);
        }
        return root;
    }

    /** The older root stays, and both stops are hung straight from it, which keeps the paths short. */
    void merge(int one, int other) {
        int first = of(one);
        int second = of(other);
        Integer root = Math.min(first, second);
        IntStream.of(one, other, first, second).forEach(stop -> parents.set(stop, root));
    }

    void link(int from, int to) {
        int source = of(from);
        int target = of(to);
        if (source != target) {
            sources.computeIfAbsent(target, any -> new HashSet<>()).add(source);
        }
        if (home.get(target)) {
            spreadHome(source);
        }
    }

    boolean isLinked(int from, int to) {
        return of(from) == of(to) || sources.getOrDefault(of(to), Set.of()).contains(of(from));
    }

    /** From now on, regions may be linked but no longer merged. */
    void findHome() {
        // A parent is older than its child, so it hangs from its root by the time that the child is reached.
        parents.replaceAll(parents::get);
        Map<Integer, Set<Integer>> links = sources;
        sources = new HashMap<>();
        links.forEach((target, all) -> all.forEach(source -> link(source, target)));
        spreadHome(0);
    }

    boolean leadsHome(int stop) {
        return home.get(of(stop));
    }

    private void spreadHome(int start) {
        Deque<Integer> open = new ArrayDeque<>(List.of(start));
        while (!open.isEmpty()) {
            int region = open.pop();
            if (!home.get(region)) {
                home.set(region);
                open.addAll(sources.getOrDefault(region, Set.of()));
            }
        }
    }
}
