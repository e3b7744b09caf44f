package dev.footwork.lab.reach;

import dev.footwork.geometry.Vectors;
import dev.footwork.lab.reach.ground.Grid;
import dev.footwork.lab.reach.ground.Ground;
import dev.footwork.lab.reach.ground.Spot;
import dev.footwork.level.Level;
import dev.footwork.level.Motion;
import dev.footwork.level.UniformGravity;
import dev.footwork.level.Volume;
import dev.footwork.motor.state.MotorState;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** The stops that have been found, and the ground that they prove. Threads may read it while nothing is added. */
final class Roadmap {
    /** Ground is reached when the feet have stood within this many metres of it. */
    static final double NEAR = 0.5;

    /** A swimmer proves no ground and takes long to stop, so it has a stop only in each cube of this grid. */
    private static final Grid WATER = new Grid(1);

    /** The feet of a swimmer are no more metres than this under its water. */
    private static final double DEEPEST_FEET = 2;

    /**
     * A rider is somewhere new when its platform has gone so far or turned so many degrees, or it has walked so far.
     */
    private static final Grid TRAVEL = new Grid(0.75);

    private static final double TURN = 20;
    private static final Grid DECK = new Grid(1.5);

    final Ground ground;
    final Regions regions = new Regions();

    private final Level level;
    private final Map<Long, Stop> filed = new HashMap<>();
    private final @Nullable Stop[] claims;
    private final Map<Integer, Stop> boarded = new HashMap<>();
    private final Map<Integer, Stop> bathed = new HashMap<>();
    private int claimed;

    Roadmap(Level level, Ground ground) {
        this.level = level;
        this.ground = ground;
        claims = new Stop[ground.spots().size()];
    }

    /** The stop that a camp would be a repeat of. */
    Optional<Stop> find(Camp camp) {
        return Optional.ofNullable(filed.get(keyOf(camp)));
    }

    /** Camps with the same key count as the same place. */
    long keyOf(Camp camp) {
        return camp.rides() ? keyOfRider(camp.state()) : keyOf(camp.place(), camp.floats());
    }

    /** The metres between the stops around a camp. */
    static double spacingAt(Camp camp) {
        return (camp.rides() ? DECK : camp.floats() ? WATER : Grid.FINE).metres();
    }

    /** The stop that stands, or else floats, at a place. */
    Optional<Stop> at(Vector3dc place, boolean afloat) {
        return Optional.ofNullable(filed.get(keyOf(place, afloat)));
    }

    private static long keyOf(Vector3dc place, boolean afloat) {
        return afloat ? Grid.join(WATER.cubeOf(place), 1) : Grid.FINE.cubeOf(place);
    }

    /** The stops on fixed ground that are within so many metres of a point of the ground, the nearest first. */
    Stream<Stop> standingNear(Vector3dc point, double radius) {
        return Grid.FINE.around(point, radius + NEAR, filed).stream()
                .filter(stop -> stop.stands() && stop.feet().distance(point) <= radius)
                .sorted(Comparator.comparingDouble(stop -> stop.feet().distance(point)));
    }

    Stop add(Camp camp, boolean easy) {
        Vector3dc up = level.gravity() instanceof UniformGravity field ? field.direction() : camp.state().body.up;
        Stop stop = new Stop(filed.size(), camp.feet(), up, camp.trail(), camp.tick(), easy, camp.isOnFixedGround());
        filed.put(keyOf(camp), stop);
        regions.addStop();
        if (camp.rides()) {
            boarded.putIfAbsent(camp.state().ride.carrier, stop);
        }
        watersAround(camp).forEach(water -> bathed.putIfAbsent(water, stop));
        for (Spot spot : provenBy(camp)) {
            if (claims[spot.index()] == null) {
                claims[spot.index()] = stop;
                claimed++;
            }
        }
        return stop;
    }

    /** The first stop that was found near a spot. */
    Optional<Stop> claimOf(Spot spot) {
        return Optional.ofNullable(claims[spot.index()]);
    }

    Optional<Stop> firstRiderOf(int platform) {
        return Optional.ofNullable(boarded.get(platform));
    }

    Optional<Stop> firstBatherIn(int water) {
        return Optional.ofNullable(bathed.get(water));
    }

    /** The indices of the waters that a camp wades or floats in. A swimmer's feet may hang out of a shallow one. */
    private IntStream watersAround(Camp camp) {
        Volume.Span span = new Volume.Span();
        return IntStream.range(0, level.waters().size())
                .filter(water -> level.waters()
                                .get(water)
                                .cut(camp.feet(), camp.state().body.up, 0, span)
                                .lengthWithin(0, camp.floats() ? DEEPEST_FEET : NEAR)
                        > 0);
    }

    /** Whether a camp is on ground, or on a platform, that nothing has reached yet. */
    boolean isNews(Camp camp) {
        if (find(camp).isPresent()) {
            return false;
        }
        if (camp.rides()) {
            return firstRiderOf(camp.state().ride.carrier).isEmpty();
        }
        List<Spot> proven = provenBy(camp);
        return proven.isEmpty()
                ? Grid.FINE.around(camp.place(), NEAR, filed).isEmpty()
                : proven.stream().anyMatch(spot -> claimOf(spot).isEmpty());
    }

    /** The stop that a camp has come to, or else one beside it. */
    Optional<Stop> beside(Camp camp) {
        return find(camp)
                .or(() -> camp.rides()
                        ? firstRiderOf(camp.state().ride.carrier)
                        : standingNear(camp.feet(), NEAR).findFirst());
    }

    double shareClaimed() {
        return (double) claimed / Math.max(1, claims.length);
    }

    private List<Spot> provenBy(Camp camp) {
        List<Spot> near = camp.isOnFixedGround() ? ground.near(camp.place(), NEAR) : new ArrayList<>();
        near.removeIf(spot -> spot.point().distance(camp.feet()) > NEAR);
        return near;
    }

    /** A rider is told apart by where it is on its platform, and by where that is in its cycle. */
    private long keyOfRider(MotorState state) {
        Motion motion = level.geometry().platforms().get(state.ride.carrier).motion();
        Vector3d onDeck =
                motion.placementAt(state.time).invertAffine().transformPosition(new Vector3d(state.body.feet));
        Vector3d going = Vectors.resize(motion.track().velocityAt(state.time, new Vector3d()), 1);
        long turn = (long) (motion.spin().length() * state.time % 360 / TURN);
        return LongStream.of(
                        state.ride.carrier + 1L,
                        turn,
                        TRAVEL.cubeOf(going),
                        TRAVEL.cubeOf(motion.track().offsetAt(state.time, new Vector3d())))
                .reduce(DECK.cubeOf(onDeck), Grid::join);
    }
}
