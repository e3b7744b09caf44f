package dev.footwork.bench;

import dev.footwork.peers.Engine;
import dev.footwork.peers.Walker;
import org.joml.Vector3d;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** One tick of one engine on one route, with the steering and the reading back of position and ground. */
@State(Scope.Thread)
public class TickBenchmark {
    private static final double SPEED = 5;
    private static final int CHECKED_TICKS = 3000;

    @Param
    public Route route;

    @Param
    public Engine engine;

    private final Vector3d direction = new Vector3d();
    private Walker walker;
    private long ticks;

    /** An engine that is stuck, or has fallen through the level, would be fast for the wrong reason. */
    @Setup
    public void enterAndCheck() {
        walker = engine.in(route.mesh());
        walker.place(route.start(), SPEED);
        Vector3d before = new Vector3d();
        double distance = 0;
        int grounded = 0;
        for (int i = 0; i < CHECKED_TICKS; i++) {
            before.set(walker.feet());
            grounded += tick() ? 1 : 0;
            distance += before.distance(walker.feet());
        }
        double pace = distance / (CHECKED_TICKS * Walker.TICK * SPEED);
        if (grounded < 0.95 * CHECKED_TICKS || pace < (route == Route.CORNER ? 0.2 : 0.85)) {
            throw new IllegalStateException(
                    "%s on %s: grounded for %d ticks, at %.2f of its speed".formatted(engine, route, grounded, pace));
        }
    }

    @Benchmark
    public boolean tick() {
        route.steer(walker.feet(), ticks++, direction);
        walker.tick(direction.x, direction.z);
        return walker.isGrounded();
    }
}
