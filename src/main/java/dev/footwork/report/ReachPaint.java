package dev.footwork.report;

import dev.footwork.lab.reach.Access;
import dev.footwork.lab.reach.ReachMap;
import dev.footwork.lab.reach.ground.Spot;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The colours of the ground, on a map and in the window. The first three mean what they do on the course's ledges. */
public enum ReachPaint {
    EASY(Access.EASY.label(), "Every jump on the way allows for the press window", 0x4c8ee6),
    TIMED(Access.TIMED.label(), "Some jump on the way has less than the press window", 0xe8c04a),
    UNREACHED(Access.UNREACHED.label(), "The search found no way there, though a player still might", 0xd9534f),
    TRAP(Access.TRAP.label(), "It was reached, but no way back was found, short of a respawn", 0xd466d9),
    BOTH("Both", "Both presets get there", 0x9db8e8),
    ONLY_A("Only A", "A way was found for A, and none for B", 0xff9f2e),
    ONLY_B("Only B", "A way was found for B, and none for A", 0x2ccfd6),
    NEITHER("Neither", "No way was found for either preset", 0x4a4f59);

    public static final List<ReachPaint> OF_ONE = List.of(EASY, TIMED, TRAP, UNREACHED);
    public static final List<ReachPaint> OF_TWO = List.of(ONLY_A, ONLY_B, BOTH, NEITHER);

    private final String label;
    private final String meaning;
    private final int rgb;

    ReachPaint(String label, String meaning, int rgb) {
        this.meaning = meaning;
        this.label = label;
        this.rgb = rgb;
    }

    public static Map<ReachPaint, List<Spot>> of(ReachMap map) {
        return group(map.spots(), spot -> of(map.of(spot)));
    }

    /** A's ground, and any more that only B's body fits on. */
    public static Map<ReachPaint, List<Spot>> of(ReachMap a, ReachMap b) {
        Map<ReachPaint, List<Spot>> paints = group(
                a.spots().filter(spot -> a.of(spot).isReached() || !b.reaches(spot)),
                spot -> !a.of(spot).isReached() ? NEITHER : b.comesNear(spot) ? BOTH : ONLY_A);
        group(
                        b.spots().filter(spot -> b.of(spot).isReached() && !a.reaches(spot)),
                        spot -> a.comesNear(spot) ? BOTH : ONLY_B)
                .forEach((paint, spots) ->
                        paints.computeIfAbsent(paint, any -> new ArrayList<>()).addAll(spots));
        return paints;
    }

    public static ReachPaint of(Access access) {
        return switch (access) {
            case EASY -> EASY;
            case TIMED -> TIMED;
            case TRAP -> TRAP;
            case UNREACHED -> UNREACHED;
        };
    }

    public String label() {
        return label;
    }

    public String meaning() {
        return meaning;
    }

    public int rgb() {
        return rgb;
    }

    private static Map<ReachPaint, List<Spot>> group(Stream<Spot> spots, Function<Spot, ReachPaint> paint) {
        return spots.collect(Collectors.groupingBy(
                paint, () -> new EnumMap<>(ReachPaint.class), Collectors.toCollection(ArrayList::new)));
    }
}
