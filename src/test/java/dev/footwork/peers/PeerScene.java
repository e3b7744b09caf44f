package dev.footwork.peers;

import static dev.footwork.testing.Scenery.v;

import dev.footwork.geometry.Angles;
import dev.footwork.level.Shapes;
import dev.footwork.testing.Scenery;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.joml.Vector3dc;

/**
 * One thing to measure of every engine.
 *
 * @param tolerance results this near to each other agree
 */
record PeerScene(String title, int decimals, double tolerance, ToDoubleFunction<Engine> measure) {
    private static final Vector3dc ORIGIN = v(0, 0, 0);
    private static final Scenery CUBE = Scenery.smallFloor().add(Shapes.box(v(-2, 0, -2), v(2, 4, 2)));
    private static final Scenery RAMP = Scenery.smallFloor().ramp(1, 30, 5);
    private static final Scenery STAIRS = Scenery.smallFloor()
            .add(Shapes.stairs(v(-9, 0, -7), v(9, 4, -1), 20))
            .ledge(7, 4);
    private static final Scenery TILES = Scenery.empty().grid(100, 100, (x, z) -> v(25 * x - 2, 0, 2 - 25 * z));

    static final List<PeerScene> ALL = List.of(
            metres(
                    "Rest height",
                    engine -> new Trip(engine, Scenery.smallFloor(), v(0, 1, 0), 5)
                            .stand(2)
                            .feet()
                            .y()),
            metres(
                    "Height after a 0.25 m step",
                    engine -> climb(engine, Scenery.smallFloor().ledge(1, 0.25))),
            metres(
                    "Height after a 0.7 m step",
                    engine -> climb(engine, Scenery.smallFloor().ledge(1, 0.7))),
            new PeerScene("Highest step at 5 m/s, m", 2, 0.015, engine -> highestStep(engine, 5)),
            new PeerScene("Highest step at 1 m/s, m", 2, 0.015, engine -> highestStep(engine, 1)),
            metres(
                    "Height up a 3 m ramp of 44°",
                    engine -> climb(engine, Scenery.smallFloor().ramp(1, 44, 3))),
            metres(
                    "The same at 46°",
                    engine -> climb(engine, Scenery.smallFloor().ramp(1, 46, 3))),
            metres(
                    "The same at 60°",
                    engine -> climb(engine, Scenery.smallFloor().ramp(1, 60, 3))),
            count(
                    "Ticks airborne down a 30° ramp",
                    engine -> new Trip(engine, RAMP, v(0, 5, -11), 5)
                            .stand(0.5)
                            .go(180, 3)
                            .airborne()),
            count(
                    "Ticks airborne down stairs",
                    engine -> new Trip(engine, STAIRS, v(0, 4, -8), 5)
                            .stand(0.5)
                            .go(180, 2)
                            .airborne()),
            speed(
                    "Level speed up a 30° ramp",
                    engine -> new Trip(engine, RAMP, ORIGIN, 5)
                            .go(0, 0.5)
                            .go(0, 1)
                            .speed()),
            speed(
                    "Level speed up stairs",
                    engine -> new Trip(engine, STAIRS, ORIGIN, 5)
                            .go(0, 0.3)
                            .go(0, 1)
                            .speed()),
            speed(
                    "Speed along a wall met at 45°",
                    engine -> new Trip(engine, Scenery.smallFloor().ledge(1, 3), ORIGIN, 5)
                            .go(45, 1)
                            .go(45, 2)
                            .speed()),
            metres(
                    "Shake in a 30° corner, pushing 10° off",
                    engine -> new Trip(engine, Scenery.corner(30), ORIGIN, 5)
                            .go(10, 3)
                            .go(10, 3)
                            .longestStep()),
            metres(
                    "Distance from that corner's apex",
                    engine -> 4
                            + new Trip(engine, Scenery.corner(30), ORIGIN, 5)
                                    .go(10, 3)
                                    .feet()
                                    .z()),
            speed(
                    "Speed over 0.25 m tiles",
                    engine -> new Trip(engine, TILES, ORIGIN, 5)
                            .go(-45, 0.5)
                            .go(-45, 4)
                            .speed()),
            count(
                    "Ticks airborne over them",
                    engine -> new Trip(engine, TILES, ORIGIN, 5)
                            .stand(0.5)
                            .go(-17, 4)
                            .airborne()),
            count("Of 30 runs at 10 to 200 m/s, through a face's front", engine -> tunnelled(engine, 0)),
            count("The same, through its back", engine -> tunnelled(engine, 180)),
            metres(
                    "Put 0.12 m into a cube's side at 2, ends at",
                    engine -> new Trip(engine, CUBE, v(2.2, 0, 0), 5)
                            .stand(2)
                            .feet()
                            .x()),
            metres(
                    "Put 0.3 m into its top at 4, ends at",
                    engine -> new Trip(engine, CUBE, v(0, 3.7, 0), 5)
                            .stand(2)
                            .feet()
                            .y()),
            metres(
                    "Put wholly inside that mesh at 1.5, ends at",
                    engine -> new Trip(engine, CUBE, v(1.5, 0, 0), 5)
                            .stand(2)
                            .feet()
                            .x()));

    @Override
    public String toString() {
        return title;
    }

    private static PeerScene metres(String title, ToDoubleFunction<Engine> measure) {
        return new PeerScene(title + ", m", 3, 0.002, measure);
    }

    private static PeerScene speed(String title, ToDoubleFunction<Engine> measure) {
        return new PeerScene(title + ", m/s", 2, 0.01, measure);
    }

    private static PeerScene count(String title, ToDoubleFunction<Engine> measure) {
        return new PeerScene(title, 0, 0, measure);
    }

    private static double climb(Engine engine, Scenery scenery) {
        return new Trip(engine, scenery, ORIGIN, 5).go(0, 5).feet().y();
    }

    private static double highestStep(Engine engine, double speed) {
        return IntStream.rangeClosed(20, 70)
                .mapToDouble(centimetres -> centimetres / 100.0)
                .filter(height -> new Trip(engine, Scenery.smallFloor().ledge(1, height), ORIGIN, speed)
                                .go(0, 4)
                                .feet()
                                .z()
                        < -2)
                .max()
                .orElseThrow();
    }

    private static double tunnelled(Engine engine, double yaw) {
        Scenery wall = Scenery.smallFloor().face(v(-9, -1, 0), v(9, -1, 0), v(0, 9, 0));
        double side = Angles.cos(yaw);
        return DoubleStream.of(10, 100, 200)
                .flatMap(speed -> IntStream.range(0, 10)
                        .mapToDouble(start -> new Trip(engine, wall, v(0, 0, side * (1 + 0.31 * start)), speed)
                                .go(yaw, 0.6)
                                .feet()
                                .z()))
                .filter(z -> z * side < 0)
                .count();
    }
}
