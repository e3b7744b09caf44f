package dev.footwork.lab.reach.ground;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import org.joml.Vector3d;

/**
 * A connected piece of ground.
 *
 * @param middle the spot of it that is nearest to its centre
 * @param area in square metres
 */
public record Place(Spot middle, double area) {
    /** Spots within so many metres of each other are neighbours, even on a diagonal up a slope. */
    private static final double NEIGHBOURS = 0.9;

    /** Groups spots into places, largest first. */
    public static List<Place> among(List<Spot> spots, Ground ground) {
        BitSet left = new BitSet();
        spots.forEach(spot -> left.set(spot.index()));
        List<Place> places = new ArrayList<>();
        for (Spot first : spots) {
            if (left.get(first.index())) {
                places.add(of(takeConnected(first, left, ground)));
            }
        }
        places.sort(Comparator.comparingDouble(Place::area).reversed());
        return places;
    }

    private static List<Spot> takeConnected(Spot first, BitSet left, Ground ground) {
        List<Spot> piece = new ArrayList<>(List.of(first));
        left.clear(first.index());
        for (int i = 0; i < piece.size(); i++) {
            for (Spot next : ground.near(piece.get(i).place(), NEIGHBOURS)) {
                if (left.get(next.index())) {
                    left.clear(next.index());
                    piece.add(next);
                }
            }
        }
        return piece;
    }

    private static Place of(List<Spot> piece) {
        Vector3d centre = new Vector3d();
        piece.forEach(spot -> centre.fma(1.0 / piece.size(), spot.point()));
        return new Place(
                Collections.min(
                        piece, Comparator.comparingDouble(spot -> spot.point().distance(centre))),
                piece.stream().mapToDouble(Spot::area).sum());
    }
}
