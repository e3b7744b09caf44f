package dev.footwork.lab.reach;

import dev.footwork.lab.reach.ground.Spot;
import dev.footwork.motor.Motor;
import dev.footwork.motor.state.Button;
import dev.footwork.motor.state.MotorState;
import dev.footwork.replay.TakeKey;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.joml.Vector3d;

/** Everything that can be found from one post without a jump. It reads the roadmap, and changes nothing. */
final class Scouting {
    /** At a wall or an edge, a walk is also aimed at unreached ground within so many metres. */
    private static final double NOOK = 1.1;

    /** A rider waits no longer than so many seconds for its platform to take it somewhere new. */
    private static final double LONGEST_WAIT = 30;

    final Post post;
    final List<Stroll> strolls = new ArrayList<>();

    /** Where a platform takes a rider who stands still. */
    final List<Camp> rides = new ArrayList<>();

    /** The looks in which a wall or an edge is right ahead. */
    final List<Double> deadEnds = new ArrayList<>();

    private final Abilities abilities;
    private final Roadmap roadmap;
    private final Motor motor;
    private final MotorState state;

    Scouting(Post post, Abilities abilities, Roadmap roadmap, Motor motor) {
        this.post = post;
        this.abilities = abilities;
        this.roadmap = roadmap;
        this.motor = motor;
        state = post.camp().state();
        strollAround(0, false);
        if (!deadEnds.isEmpty()) {
            List<Double> straight = List.copyOf(deadEnds);
            // A fall off the edge of the world is slow to play, and any ground below is a goal for the jumps anyway.
            strollAround(45, isOverTheVoid());
            deadEnds.retainAll(straight);
            lookIntoNooks();
        }
        if (post.camp().rides()) {
            ride();
        }
    }

    private void strollAround(double firstDegrees, boolean shy) {
        for (int quarter = 0; quarter < 4; quarter++) {
            double yaw = Compass.yaw(state, firstDegrees + 90 * quarter);
            if (!isKnownAhead(yaw) && stroll(yaw, shy).metAnEnd()) {
                deadEnds.add(yaw);
            }
        }
    }

    private boolean isOverTheVoid() {
        List<Stroll> falls = strolls.stream().filter(Stroll::leftTheGround).toList();
        return !falls.isEmpty() && falls.stream().allMatch(Stroll::metTheVoid);
    }

    /** A ducked walk is tried only where an upright one gets nowhere. */
    private Stroll stroll(double yaw, boolean shy) {
        Stroll upright = walk(Scout.leaving(post.camp(), yaw, motor), shy);
        if (!abilities.ducks() || !upright.metAnEnd() || upright.leftTheGround()) {
            return upright;
        }
        return walk(Scout.leaving(post.camp(), yaw, motor).apply(TakeKey.at(0).holding(Button.DUCK, true)), shy);
    }

    private Stroll walk(Scout walker, boolean shy) {
        Stroll stroll = new Stroll(abilities, walker);
        (shy ? stroll.shyOfEdges() : stroll)
                .until(
                        camp -> roadmap.find(camp)
                                .filter(stop -> stop.index() != post.stop().index())
                                .isPresent(),
                        Stroll.STRIDE);
        strolls.add(stroll);
        return stroll;
    }

    /** Whether the next cube has a stop that is known to be a plain walk away. */
    private boolean isKnownAhead(double yaw) {
        boolean afloat = post.camp().floats();
        Vector3d ahead = Compass.directionOf(state, yaw)
                .mul(afloat ? Roadmap.spacingAt(post.camp()) : Spot.SPACING)
                .add(post.camp().place());
        int region = roadmap.regions.of(post.stop().index());
        for (int layer = -1; layer <= 1; layer++) {
            Optional<Stop> stop = roadmap.at(ahead.fma(layer * Spot.SPACING, state.body.up, new Vector3d()), afloat);
            if (stop.isPresent()
                    && stop.get().index() != post.stop().index()
                    && roadmap.regions.of(stop.get().index()) == region) {
                return true;
            }
        }
        return false;
    }

    private void lookIntoNooks() {
        Vector3d place = post.camp().place();
        roadmap.ground.near(place, NOOK).stream()
                .filter(spot -> roadmap.claimOf(spot).isEmpty())
                .filter(spot -> strolls.stream()
                        .flatMap(stroll -> stroll.legs.stream())
                        .noneMatch(leg -> leg.camp().feet().distance(spot.point()) < Roadmap.NEAR))
                .min(Comparator.comparingDouble(spot -> spot.place().distance(place)))
                .ifPresent(spot -> stroll(Compass.yawTo(state, spot.point()), false));
    }

    private void ride() {
        Scout rider = Scout.leaving(post.camp(), 0, motor);
        long here = roadmap.keyOf(post.camp());
        for (int left = rider.ticksIn(LONGEST_WAIT); left > 0 && rider.tick(); left--) {
            if (roadmap.keyOf(rider.asItIs()) != here) {
                rider.halt().ifPresent(rides::add);
                return;
            }
        }
    }
}
