package dev.footwork.lab;

import dev.footwork.geometry.Vectors;
import dev.footwork.level.Level;
import dev.footwork.level.Spawn;
import dev.footwork.mover.Body;
import dev.footwork.mover.BodyShape;
import dev.footwork.mover.Mover;
import dev.footwork.mover.SpawnFinder;
import java.util.Optional;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** The ground around a probe for one size of body: where the run-up can start, and where the landing begins. */
final class Route {
    /** The ground is traced by walking along it in steps of this many metres. */
    private static final double STEP = 0.01;

    /** An end that is too near a wall is moved away from the other end, a quarter radius at a time, this often. */
    private static final int TRIES = 8;

    final Level level;
    final BodyShape body;
    final Spawn takeOff;
    final Spawn landing;

    private final Mover mover;

    private Route(Level level, BodyShape body, Spawn takeOff, Spawn landing) {
        this.level = level;
        this.body = body;
        this.takeOff = takeOff;
        this.landing = landing;
        mover = new Mover(level, body);
    }

    /** Empty unless the body can stand at both ends. */
    static Optional<Route> of(Probe probe, Level level, BodyShape body) {
        SpawnFinder finder = new SpawnFinder(level, body);
        return footing(finder, probe.from(), probe.to(), body)
                .flatMap(from ->
                        footing(finder, probe.to(), probe.from(), body).map(to -> new Route(level, body, from, to)));
    }

    /** The start of the run-up: the given distance behind the take-off, or less if the ground ends sooner. */
    Spawn runUp(double metres) {
        double room = walk(standing(takeOff), landing.position(), -metres - body.outerRadius());
        Body start = standing(takeOff);
        walk(start, landing.position(), -Math.max(0, room - body.outerRadius()));
        return facingLanding(start);
    }

    Spawn ahead(Spawn start, double metres) {
        Body moved = standing(start);
        walk(moved, landing.position(), metres);
        return facingLanding(moved);
    }

    /**
     * The near edge of the landing, which is the least that a jump has to reach. It is found by walking from the
     * landing toward the take-off for as long as the feet hold.
     */
    Spawn lip() {
        Body last = standing(landing);
        walk(last, takeOff.position(), takeOff.position().distance(landing.position()));
        return new Spawn(last.feet, 0, last.up);
    }

    double altitude(Spawn place) {
        return level.gravity().altitude(place.position());
    }

    /** The unit direction from one point to another, as seen from above. */
    static Vector3d toward(Vector3dc from, Vector3dc to, Vector3dc up) {
        return Vectors.resize(Vectors.flatten(to.sub(from, new Vector3d()), up), 1);
    }

    private static Optional<Spawn> footing(SpawnFinder finder, Spawn place, Spawn other, BodyShape body) {
        Vector3d away = toward(other.position(), place.position(), place.side());
        return IntStream.rangeClosed(0, TRIES)
                .mapToObj(i -> place.position().fma(i * body.outerRadius() / 4, away, new Vector3d()))
                .flatMap(point -> finder.standAt(point, place.side(), 0).stream())
                .findFirst();
    }

    private Spawn facingLanding(Body at) {
        return Spawn.facing(at.feet, toward(at.feet, landing.position(), at.up), at.up);
    }

    private Body standing(Spawn place) {
        Body standing = new Body();
        standing.feet.set(place.position());
        mover.place(standing, place.heading(place.up(level.gravity(), standing.up)));
        return standing;
    }

    /**
     * Walks toward a point, or away from it if the distance is negative, for as long as there is ground. Returns the
     * metres walked.
     */
    private double walk(Body walker, Vector3dc point, double metres) {
        Body next = new Body();
        double made = 0;
        while (made < Math.abs(metres) && walker.isGrounded()) {
            double step = Math.min(STEP, Math.abs(metres) - made);
            next.set(walker);
            mover.walk(next, toward(next.feet, point, next.up).mul(Math.copySign(step, metres)));
            if (!next.isGrounded() || next.feet.distance(walker.feet) < step / 2) {
                break;
            }
            walker.set(next);
            level.gravity().up(walker.feet.fma(body.outerRadius(), walker.up, new Vector3d()), walker.up);
            made += step;
        }
        return made;
    }
}
