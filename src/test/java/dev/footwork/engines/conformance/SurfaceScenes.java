package dev.footwork.engines.conformance;

import static dev.footwork.engines.conformance.Scenes.DEEP_FLOOR;
import static dev.footwork.engines.conformance.Scenes.FAR;
import static dev.footwork.engines.conformance.Scenes.FLOOR;
import static dev.footwork.engines.conformance.Scenes.ramp;
import static dev.footwork.engines.conformance.Scenes.scene;
import static dev.footwork.engines.conformance.Scenes.slab;
import static dev.footwork.testing.Scenery.v;

import dev.footwork.geometry.Surface;
import dev.footwork.geometry.Vectors;
import dev.footwork.testing.Scenery;
import java.util.List;
import java.util.stream.Stream;

/** The scenes with ice, mud, belts and pads. Some lie between plain solids, and some are sunk flush into the floor. */
final class SurfaceScenes {
    private static final Surface ICE = new Surface(0.1, 1, Vectors.ZERO, Vectors.ZERO);
    private static final Surface MUD = new Surface(1, 0.4, Vectors.ZERO, Vectors.ZERO);

    static final List<Scene> ALL =
            Stream.of(iceAndMud(), belts(), pads()).flatMap(List::stream).toList();

    private SurfaceScenes() {}

    private static List<Scene> iceAndMud() {
        String topic = "Ice and mud";
        Piece[] stairs = MoveScenes.stairs(0.18);
        for (int i = 3; i < 8; i++) {
            stairs[i] = stairs[i].with(MUD);
        }
        return List.of(
                scene(topic, "ice", "0:go 0.7:veer 1.2:press 1.3:release 2.1:stop", FLOOR, inlay(0.23, FAR, ICE)),
                scene(
                        topic,
                        "icy ramp",
                        "0:go 1:stop 2:go",
                        FLOOR,
                        ramp(1.57, 15, 5).with(ICE)),
                scene(topic, "slide on to ice", "0:go 0:sprint 0.31:duck 2.1:stand", FLOOR, inlay(3.13, 7.31, ICE)),
                scene(topic, "mud", "0:go 1.1:press 1.2:release", between(1.53, 4.37, MUD)),
                scene(topic, "muddy stairs", "0:go", stairs));
    }

    private static List<Scene> belts() {
        String topic = "Belts";
        Piece deck = Piece.box(v(-9, -0.4, -21), v(9, 0, 6)).moving(Scenery.glide(v(1.3, 0, 0), 9));
        return List.of(
                scene(topic, "belt", "0:go 0.7:stop 1:press 1.2:release 2:go", between(1.53, 6.11, belt(2.3, 0))),
                scene(topic, "against a belt", "0:creep", FLOOR, inlay(1.03, 9, belt(0, 6.1))),
                scene(topic, "belt over an edge", "2.5:go", slab(-FAR, 2.13, 0).with(belt(0, -2.3)), DEEP_FLOOR),
                scene(
                        topic,
                        "belt up a ramp",
                        "0:go 0.6:stop 1.5:press",
                        FLOOR,
                        ramp(0.83, 20, 7).with(belt(0.7, -2.3))),
                scene(
                        topic,
                        "belt on a shuttle",
                        "0.5:press 0.7:release 1.9:veer",
                        deck.with(belt(0, -1.7)),
                        DEEP_FLOOR));
    }

    private static List<Scene> pads() {
        String topic = "Launch pads";
        return List.of(
                scene(topic, "pad", "0:go 0.55:press 0.7:release 1:veer", FLOOR, inlay(1.53, 2.61, pad(9.3, -3.1))),
                scene(topic, "trampoline", "1.3:creep", FLOOR.with(pad(7.3, 0)), slab(-FAR, FAR, -1)),
                scene(topic, "boost", "0:go 1.5:stop", between(1.53, 4.37, pad(0, -13.1))),
                scene(
                        topic,
                        "pad on a step",
                        "0:go",
                        FLOOR,
                        slab(2.03, 3.11, 0.13).with(pad(8.3, -2.1))));
    }

    private static Surface belt(double x, double z) {
        return new Surface(1, 1, v(x, 0, z), Vectors.ZERO);
    }

    private static Surface pad(double y, double z) {
        return new Surface(1, 1, Vectors.ZERO, v(0, y, z));
    }

    /** A strip between two distances ahead, whose top is that of the floor. */
    private static Piece inlay(double from, double to, Surface surface) {
        return Piece.box(v(-20, -0.3, -to), v(20, 0, -from)).with(surface);
    }

    /** A floor in three parts, of which the middle one has the surface. */
    private static Piece[] between(double from, double to, Surface surface) {
        return new Piece[] {slab(-FAR, from, 0), slab(from, to, 0).with(surface), slab(to, FAR, 0)};
    }
}
