package dev.footwork.lab.reach;

import dev.footwork.lab.reach.ground.Ground;
import dev.footwork.lab.reach.ground.Place;
import dev.footwork.lab.reach.ground.Spot;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** What a search has found so far: how each spot of the ground can be reached. It never changes. */
public final class ReachMap {
    /** This many metres take in the four neighbours of a spot on level ground, and none on a ledge. */
    private static final double BESIDE = 0.55;

    private final Ground ground;
    private final Access[] access;

    /** Until the ways back have been looked for, nothing is a trap. */
    ReachMap(Roadmap roadmap, boolean knowsTraps) {
        ground = roadmap.ground;
        access = ground.spots().stream()
                .map(spot -> roadmap.claimOf(spot)
                        .map(stop -> knowsTraps && !roadmap.regions.leadsHome(stop.index())
                                ? Access.TRAP
                                : stop.easy() ? Access.EASY : Access.TIMED)
                        .orElse(Access.UNREACHED))
                .toArray(Access[]::new);
    }

    /** The spots that count as ground. */
    public Stream<Spot> spots() {
        return ground.spots().stream().filter(spot -> spot.kind() == Spot.Kind.OPEN || of(spot).isReached());
    }

    public Access of(Spot spot) {
        return access[spot.index()];
    }

    /** In square metres. */
    public double area(Predicate<Access> counts) {
        return spots().filter(spot -> counts.test(of(spot)))
                .mapToDouble(Spot::area)
                .sum();
    }

    /** Whether the ground at a spot, which may be of another map of the same level, is reached. */
    public boolean reaches(Spot spot) {
        return reachesWithin(spot, Spot.SPACING / 2);
    }

    /** The same, or the ground right beside it. Two searches may well differ by one spot along a wall. */
    public boolean comesNear(Spot spot) {
        return reachesWithin(spot, BESIDE);
    }

    private boolean reachesWithin(Spot spot, double metres) {
        return ground.near(spot.place(), metres).stream().anyMatch(own -> of(own).isReached());
    }

    /** The places that this map reaches and the other does not, largest first. */
    public List<Place> beyond(ReachMap other) {
        return Place.among(
                spots().filter(spot -> of(spot).isReached() && !other.comesNear(spot))
                        .toList(),
                ground);
    }

    /** The places of one kind, largest first. */
    public List<Place> places(Access kind) {
        return Place.among(spots().filter(spot -> of(spot) == kind).toList(), ground);
    }
}
