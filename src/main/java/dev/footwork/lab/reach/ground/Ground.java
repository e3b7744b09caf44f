package dev.footwork.lab.reach.ground;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.joml.Vector3dc;

/** All the fixed ground of a level that a body could stand on, whether or not it can get there. */
public final class Ground {
    /** The most ground that can be searched, in square metres. That much takes about 400 MB. */
    public static final double LARGEST_AREA = 150_000;

    /** A neighbour on a slope or a stair is within this many metres of where it would be on a plane. */
    private static final double SMOOTH = 0.3;

    private final List<Spot> spots;
    private final Map<Long, Spot> filed;

    Ground(List<Spot> spots, Map<Long, Spot> filed) {
        this.spots = spots;
        this.filed = filed;
    }

    public List<Spot> spots() {
        return Collections.unmodifiableList(spots);
    }

    /** The spots within so many metres of a place. */
    public List<Spot> near(Vector3dc place, double radius) {
        List<Spot> found = Grid.FINE.around(place, radius, filed);
        found.removeIf(spot -> spot.place().distance(place) > radius);
        return found;
    }

    /** Whether the ground ends beside this spot. A jump on to new ground nearly always lands at such a spot. */
    public boolean isRim(Spot spot) {
        return Stream.of(spot.step(0), spot.step(1))
                .anyMatch(step -> !goesOnAt(spot.place().add(step))
                        || !goesOnAt(spot.place().sub(step)));
    }

    /** Nearly always the neighbour is in the very cube, which spares a look at those around it. */
    private boolean goesOnAt(Vector3dc place) {
        Spot there = filed.get(Grid.FINE.cubeOf(place));
        return (there != null && there.place().distance(place) <= SMOOTH)
                || !near(place, SMOOTH).isEmpty();
    }
}
