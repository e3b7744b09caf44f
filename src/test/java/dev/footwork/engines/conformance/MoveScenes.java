package dev.footwork.engines.conformance;

import static dev.footwork.engines.conformance.Scenes.DEEP_FLOOR;
import static dev.footwork.engines.conformance.Scenes.FAR;
import static dev.footwork.engines.conformance.Scenes.FLOOR;
import static dev.footwork.engines.conformance.Scenes.ramp;
import static dev.footwork.engines.conformance.Scenes.scene;
import static dev.footwork.engines.conformance.Scenes.slab;
import static dev.footwork.testing.Scenery.v;

import dev.footwork.geometry.Angles;
import dev.footwork.geometry.Vectors;
import dev.footwork.level.Motion;
import dev.footwork.level.Track;
import dev.footwork.testing.Scenery;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The scenes for a character that has the moves. Their takes are timed for {@code acrobat}. */
final class MoveScenes {
    private static final Piece DECK = Piece.box(v(-9, -0.4, -21), v(9, 0, 6));
    private static final Motion SIDEWAYS = Scenery.glide(v(1.3, 0, 0), 9);

    static final List<Scene> ALL = Stream.of(dashes(), walls(), ledges(), ducks(), glides())
            .flatMap(List::stream)
            .toList();

    private MoveScenes() {}

    private static List<Scene> dashes() {
        String topic = "Dash";
        String once = "0:go 0.21:dash 0.3:undash 1.21:dash 1.3:press 1.5:release";
        Piece turntable = DECK.moving(new Motion(Track.STILL, v(0, 25, 0), v(0, 0, -1.5)));
        return List.of(
                scene(
                        topic,
                        "dashes",
                        "0.1:dash 0.15:undash 0.3:veer 0.51:dash 0.6:undash 1.1:go 1.2:press 1.35:release 1.41:dash "
                                + "1.5:undash 1.81:dash 1.85:undash 2.5:dash",
                        FLOOR),
                scene(
                        topic,
                        "dash off an edge",
                        "0:go 0.21:dash 0.3:undash 0.75:dash 0.8:undash 1.3:dash",
                        slab(-FAR, 2.13, 0),
                        slab(-FAR, FAR, -7.3)),
                scene(
                        topic,
                        "dash after a turn",
                        "0:veer 0.05:stop 0.07:dash 0.2:undash 0.9:go 1:dash 1.05:back 1.1:undash",
                        FLOOR),
                scene(topic, "dash up a ramp", once, FLOOR, ramp(1.57, 20, 7)),
                scene(topic, "dash up stairs", once, stairs(0.18)),
                scene(
                        topic,
                        "dash on a turntable",
                        "0:creep 0.51:dash 0.6:undash 0.9:stop 1.6:dash",
                        turntable,
                        DEEP_FLOOR));
    }

    private static List<Scene> walls() {
        String topic = "Wall slide and wall jump";
        Piece wall = slab(2.03, 3, 19);
        String kick = "0:aslant 0.1:press 0.45:release 0.65:press 0.9:release";
        return List.of(
                scene(
                        topic,
                        "wall slide",
                        "0:go 0.1:press 0.45:release 1.3:press 1.75:release 1.8:back 1.95:press 2.1:release",
                        FLOOR,
                        wall),
                scene(
                        topic,
                        "chimney",
                        "0:aslant 0.1:press 0.45:release 0.65:press 0.7:back 0.9:release "
                                + "1.15:press 1.2:aslant 1.4:release",
                        FLOOR,
                        wall,
                        slab(-3, -0.47, 19)),
                scene(topic, "kick off an oblique wall", kick, FLOOR, wall.turned(27, v(0, 0, -2))),
                scene(topic, "kick out of a corner", kick, FLOOR, wall, Piece.box(v(0.37, 0, -9), v(2, 19, 9))),
                scene(topic, "kick over a ramp", kick, FLOOR, ramp(0.53, 15, 3), wall),
                scene(
                        topic,
                        "kick off a moving wall",
                        kick,
                        FLOOR,
                        Piece.box(v(-9, 0.01, -3), v(9, 9, -2.03)).moving(SIDEWAYS)));
    }

    private static List<Scene> ledges() {
        String topic = "Ledge grab";
        String leap = "0:go 0.1:press 0.45:release";
        Piece block = slab(2.03, FAR, 2.63);
        Piece[] stairs = Stream.concat(Stream.of(stairs(0.18)), Stream.of(slab(3.37, FAR, 3.71)))
                .toArray(Piece[]::new);
        return List.of(
                scene(topic, "pull-up", leap, FLOOR, block),
                scene(
                        topic,
                        "hang and drop",
                        leap + " 0.53:stop 0.9:duck 1:stand 1.4:go 1.5:press 1.9:release 1.93:stop 2.3:press",
                        FLOOR,
                        block),
                scene(topic, "oblique ledge", leap, FLOOR, block.turned(27, v(0, 0, -2))),
                scene(
                        topic,
                        "sloping ledge",
                        leap,
                        FLOOR,
                        block,
                        ramp(2.03, 20, 7).shifted(v(0, 2.63, 0))),
                scene(topic, "ledge over stairs", "0:go 0.55:press 0.9:release", stairs),
                scene(
                        topic,
                        "moving ledge",
                        leap + " 0.53:stop 1.2:go 2:stop",
                        FLOOR,
                        Piece.box(v(-9, 0.01, -9), v(9, 2.43, -2.03)).moving(Scenery.glide(v(1.3, 0.3, 0), 9))));
    }

    private static List<Scene> ducks() {
        String topic = "Duck and slide";
        String slide = "0:go 0:sprint 0.31:duck 2.1:stand";
        Piece downhill = ramp(-3.53 - 5 / Angles.tan(12), 12, 5)
                .turned(180, Vectors.ZERO)
                .shifted(v(0, -5, 0));
        return List.of(
                scene(
                        topic,
                        "tunnel",
                        "0:go 0.1:duck 0.8:stand 1:press 1.1:release",
                        FLOOR,
                        Piece.box(v(-9, 1.13, -4.37), v(9, 3, -1.53))),
                scene(topic, "slide", slide, FLOOR),
                scene(topic, "slide downhill", slide, slab(-FAR, 3.53, 0), downhill, slab(-FAR, FAR, -5)),
                scene(topic, "slide down stairs", slide, stairs(-0.18)),
                scene(topic, "slide on a shuttle", slide, DECK.moving(SIDEWAYS), DEEP_FLOOR));
    }

    private static List<Scene> glides() {
        String topic = "Glide";
        String glide = "0:go 0.2:press";
        return List.of(
                scene(topic, "glide", glide + " 1.1:veer 1.7:release 1.9:press", slab(-FAR, 2.13, 0), DEEP_FLOOR),
                scene(topic, "glide on to a ramp", glide, FLOOR, ramp(3.57, 20, 7)),
                scene(topic, "glide down stairs", glide, stairs(-0.18)),
                scene(
                        topic,
                        "glide off a shuttle",
                        glide,
                        Piece.box(v(-9, -0.4, -3), v(9, 0, 6)).moving(SIDEWAYS),
                        DEEP_FLOOR));
    }

    /** Twelve steps that go up or down from a floor at height 0. */
    static Piece[] stairs(double riser) {
        return IntStream.rangeClosed(0, 12)
                .mapToObj(i -> slab(i == 0 ? -FAR : 1.23 + 0.3 * i, i == 12 ? FAR : 1.53 + 0.3 * i, riser * i))
                .toArray(Piece[]::new);
    }
}
