package dev.footwork.lab.reach;

import dev.footwork.geometry.Vectors;
import dev.footwork.lab.reach.ground.Spot;
import dev.footwork.mover.Body;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * Walks straight ahead from a camp, and finds a new camp about every half metre. Each is made by a copy of the walker
 * that lets go of the stick, so the walker itself never slows down, and a route has few halts. Pushing ahead also
 * climbs ladders, swims, drops off edges and steps on pads.
 */
final class Stroll {
    /** Camps are a little closer than the cubes are wide, in metres, so that none is skipped. */
    static final double STRIDE = 0.9 * Spot.SPACING;

    /** A longer stroll would keep many camps waiting in memory. */
    private static final int MOST_CAMPS = 24;

    /** A walker that stays within so many metres for so many seconds is blocked. */
    private static final double STUCK_METRES = 0.02;

    private static final double STUCK_SECONDS = 0.15;
    private static final double LONGEST_SECONDS = 60;

    /** The cosine of 35 degrees. Any wall turns one of four walks at right angles by more than that. */
    private static final double TURNED_ASIDE = 0.82;

    /** Metres by which a tick may drop further than the slope allows. */
    private static final double ROUNDING = 1e-3;

    /**
     * The walk to a camp from the one before.
     *
     * @param reversible whether it can surely be walked back
     * @param flown whether the feet left the ground on the way
     */
    record Leg(Camp camp, boolean reversible, boolean flown) {}

    /** The camps along the way. */
    final List<Leg> legs = new ArrayList<>();

    /** The camp of a walker that lets go of the stick as the ground ends. */
    final List<Camp> drops = new ArrayList<>();

    private final Abilities abilities;
    private final Scout walker;
    private final Vector3dc start;
    private final Vector3dc ahead;
    private final Vector3d before = new Vector3d();
    private final Vector3d anchor = new Vector3d();
    private final Vector3d coming = new Vector3d();
    private Vector3dc last;

    /** Metres of skid for each metre a second. It is learnt from each halt, because ice and slopes change it. */
    private double skidSeconds;

    private double anchorSeconds;
    private boolean gentle = true;
    private boolean plain = true;
    private boolean leftTheGround;
    private boolean shy;

    Stroll(Abilities abilities, Scout walker) {
        this.abilities = abilities;
        this.walker = walker.apply(Scout.GO);
        start = new Vector3d(walker.feet());
        ahead = Compass.directionOf(walker.state, walker.yaw());
        last = start;
        anchor.set(last);
        anchorSeconds = walker.seconds();
        skidSeconds = abilities.skidSeconds;
    }

    /** Walks until the way ends, or a camp is {@code enough}. */
    Stroll until(Predicate<Camp> enough, double stride) {
        double end = walker.seconds() + LONGEST_SECONDS;
        boolean going = true;
        while (going && legs.size() < MOST_CAMPS && walker.seconds() < end && step()) {
            boolean stuck = isStuck();
            if (walker.isSupported() && (stuck || leftTheGround || wouldHaltBeyond(stride))) {
                going = camp().filter(leg -> !leg.flown && !enough.test(leg.camp))
                        .isPresent();
            }
            going &= !stuck;
        }
        return this;
    }

    /** Whether a wall or an edge is right ahead of the start. A wall at a slant turns the walk aside. */
    boolean metAnEnd() {
        return legs.stream()
                .filter(leg -> !leg.flown)
                .map(leg -> Vectors.flatten(leg.camp.feet().sub(start, new Vector3d()), leg.camp.state().body.up))
                .filter(way -> way.length() >= STRIDE / 2)
                .findFirst()
                .map(way -> way.normalize().dot(ahead) < TURNED_ASIDE)
                .orElse(true);
    }

    /** From now on the walk ends at an edge, instead of following the fall. */
    Stroll shyOfEdges() {
        shy = true;
        return this;
    }

    /** Whether it went over an edge under which there was nothing to land on. */
    boolean metTheVoid() {
        return leftTheGround && drops.isEmpty() && legs.stream().noneMatch(Leg::flown);
    }

    boolean leftTheGround() {
        return leftTheGround;
    }

    private boolean step() {
        before.set(walker.feet());
        if (!walker.tick()) {
            return false;
        }
        Body body = walker.state.body;
        if (!walker.isSupported() && !leftTheGround) {
            leftTheGround = true;
            if (shy) {
                return false;
            }
            walker.copy().halt().ifPresent(drops::add);
        }
        double drop = before.sub(body.feet).dot(body.up);
        gentle &= drop
                <= abilities.steepestGrade * Vectors.flatten(before, body.up).length() + ROUNDING;
        plain &= body.isGrounded() && !walker.state.ride.isRiding() && !body.isOnBelt() && body.surface.traction() >= 1;
        return true;
    }

    private boolean isStuck() {
        if (anchor.distance(walker.feet()) > STUCK_METRES) {
            anchor.set(walker.feet());
            anchorSeconds = walker.seconds();
        }
        return walker.seconds() - anchorSeconds > STUCK_SECONDS + abilities.startSeconds;
    }

    private boolean wouldHaltBeyond(double stride) {
        double wider = Roadmap.spacingAt(walker.asItIs()) / Spot.SPACING;
        return walker.feet()
                        .fma(skidSeconds, walker.state.body.velocity, coming)
                        .distance(last)
                >= wider * stride;
    }

    private Optional<Leg> camp() {
        Scout halter = walker.copy();
        return halter.halt().map(camp -> {
            double speed = walker.state.body.velocity.length();
            skidSeconds = speed > 0 ? camp.feet().distance(walker.feet()) / speed : skidSeconds;
            double drop = last.sub(camp.feet(), coming).dot(camp.state().body.up);
            boolean flown = leftTheGround || halter.hasFlown();
            boolean level = gentle || drop <= abilities.highestStep;
            legs.add(new Leg(camp, plain && level && !flown && camp.isOnFixedGround(), flown));
            last = camp.feet();
            gentle = true;
            return legs.get(legs.size() - 1);
        });
    }
}
