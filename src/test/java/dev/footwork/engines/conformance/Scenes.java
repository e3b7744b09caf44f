package dev.footwork.engines.conformance;

import static dev.footwork.testing.Scenery.v;

import dev.footwork.geometry.Angles;
import dev.footwork.geometry.Mesh;
import dev.footwork.geometry.Pose;
import dev.footwork.geometry.Vectors;
import dev.footwork.level.Motion;
import dev.footwork.level.Shapes;
import dev.footwork.level.Track;
import dev.footwork.level.Volume;
import dev.footwork.motor.state.Button;
import dev.footwork.replay.Take;
import dev.footwork.replay.TakeKey;
import dev.footwork.testing.Scenery;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Vector3d;

/** The scenes that every runtime must play as the workbench does. No size is round, so that no tick ends on a tie. */
final class Scenes {
    static final double SECONDS = 3;

    static final double FAR = 40;
    static final Piece FLOOR = slab(-FAR, FAR, 0);
    static final Piece DEEP_FLOOR = slab(-FAR, FAR, -6);

    /** Each word of a script is a time, a colon and an action. See {@link #act}. */
    private static final String RUN = "0:go";

    static final List<Scene> ALL = Stream.of(
                    level(), steps(), slopes(), walls(), platforms(), volumes(), ladderShapes(), grabs(), leaps())
            .flatMap(List::stream)
            .toList();

    private Scenes() {}

    static Scene named(String name) {
        return Stream.of(ALL, MoveScenes.ALL, SurfaceScenes.ALL)
                .flatMap(List::stream)
                .filter(scene -> scene.name().equals(name))
                .findFirst()
                .orElseThrow();
    }

    private static List<Scene> level() {
        String topic = "Flat floor";
        String gaps = "Gaps and drops";
        return List.of(
                scene(topic, "medley", "0:go 0.6:press 0.8:release 1.1:press 1.2:release 1.9:veer 2.5:stop", FLOOR),
                scene(
                        topic,
                        "hops",
                        "0:press 0.6:release 0.62:press 0.7:release 1.2:press 1.3:release "
                                + "1.3:go 1.4:sprint 2:press 2.6:back",
                        FLOOR),
                scene(gaps, "gap", "0:go 0.7:press", slab(-FAR, 3.37, 0), slab(5.91, FAR, 0), slab(-FAR, FAR, -1.93)),
                scene(gaps, "late jump", "0:go 0.8:press", slab(-FAR, 3.11, 0), DEEP_FLOOR),
                scene(gaps, "seam", RUN, slab(-FAR, 2.13, 0), slab(2.13, FAR, -0.0015)),
                scene(gaps, "drop", RUN, slab(-FAR, 2.13, 0), DEEP_FLOOR),
                scene(gaps, "ledge", "0:go 0.4:press", FLOOR, slab(3.43, FAR, 0.83)),
                scene(
                        "Low ceiling",
                        "ceiling",
                        "0:go 0.5:press 1.4:release 1.6:press",
                        FLOOR,
                        Piece.box(v(-9, 2.33, -9), v(9, 3, 9))));
    }

    private static List<Scene> steps() {
        Stream<Piece> up = IntStream.range(0, 12).mapToObj(i -> slab(1.53 + 0.3 * i, FAR, 0.18 * (i + 1)));
        Stream<Piece> down = IntStream.range(0, 13).mapToObj(i -> slab(-FAR, 1.53 + 0.3 * i, -0.18 * i));
        return List.of(
                scene("One 0.2 m step", "step", RUN, FLOOR, slab(2.03, 6.11, 0.2)),
                scene(
                        "One 0.2 m step",
                        "step at an angle",
                        RUN,
                        FLOOR,
                        slab(2.03, 5.11, 0.2).turned(33, v(0, 0, -2))),
                scene(
                        "Stairs up",
                        "stairs up",
                        RUN,
                        Stream.concat(Stream.of(FLOOR), up).toArray(Piece[]::new)),
                scene(
                        "Stairs down",
                        "stairs down",
                        RUN,
                        Stream.concat(Stream.of(slab(-FAR, FAR, -2.34)), down).toArray(Piece[]::new)));
    }

    private static List<Scene> slopes() {
        Mesh hills = Shapes.sheet(30, 40, (u, w) -> {
            double x = 18 * u - 9;
            double z = 3.1 - 30 * w;
            return v(x, z > -1 ? 0 : 0.3 * Math.sin(0.9 * (z + 1)) * Math.cos(0.7 * x), z);
        });
        Piece chute = Piece.of(Piece.Kind.CONVEX, Shapes.ramp(v(-20, -6, 1.07), v(20, 0, 1.07 + 6 / Angles.tan(55))))
                .turned(180, Vectors.ZERO);
        return List.of(
                scene("Ramps", "ramp", RUN, FLOOR, ramp(1.57, 30, 1.7), slab(1.57 + 1.7 / Angles.tan(30), FAR, 1.7)),
                scene("Ramps", "jump on a ramp", "0:go 0.9:press 1.1:release 2:veer", FLOOR, ramp(0.83, 20, 7)),
                scene("Ramps", "hills", "0:go 1.2:press 1.4:release", Piece.of(Piece.Kind.MESH, hills)),
                scene("Steep slopes", "60 degrees", "0:go 1:press 1.4:release 1.5:press", FLOOR, ramp(2.03, 60, 6)),
                scene("Steep slopes", "chute", "0:creep 1.6:veer", slab(-FAR, 1.07, 0), chute, DEEP_FLOOR),
                scene("Steep slopes", "slalom", "0:creep 1:veer", slab(-FAR, 1.07, 0), chute, DEEP_FLOOR));
    }

    private static List<Scene> walls() {
        Vector3d apex = v(0.37, 0, -4.03);
        Piece left = Piece.box(v(-1, 0, 0).add(apex), v(0, 4, 9).add(apex));
        Piece right = Piece.box(apex, v(1, 4, 9).add(apex));
        return List.of(
                scene(
                        "Oblique walls",
                        "oblique wall",
                        "0:go 1.5:press",
                        FLOOR,
                        slab(2.03, 3, 4).turned(52, v(0, 0, -2))),
                scene(
                        "Corners",
                        "square corner",
                        "0:go 1.6:press 2.6:back",
                        FLOOR,
                        left.turned(-45, apex),
                        right.turned(45, apex)),
                scene(
                        "Corners",
                        "sharp corner",
                        "0:go 1.6:press 2.6:back",
                        FLOOR,
                        left.turned(-15, apex),
                        right.turned(15, apex)));
    }

    private static List<Scene> platforms() {
        Piece deck = Piece.box(v(-6, -0.4, -7), v(6, 0, 6));
        Piece shuttle = deck.moving(Scenery.glide(v(4, 0, 0), 9));
        Piece ferry = Piece.box(v(-9, -0.4, -21), v(9, 0, -2.37)).moving(Scenery.glide(v(2, 0, 0), 9));
        Piece turntable = deck.moving(new Motion(Track.STILL, v(0, 45, 0), v(0, 0, -1.5)));
        Piece wall = Piece.box(v(-9, 0.01, -2), v(9, 3, -1.13)).moving(Scenery.glide(v(0, 0, 2), 9));
        Piece low = Piece.box(v(-2, 0.001, -6), v(2, 0.061, -0.83)).moving(Scenery.glide(v(0, 0, 1), 9));
        String sideways = "A platform that moves sideways";
        return List.of(
                scene(sideways, "shuttle", "0.3:press 0.6:release 1.5:go 2:press 2.2:stop", shuttle, DEEP_FLOOR),
                scene(sideways, "low shuttle", "2.8:go", FLOOR, low),
                scene(sideways, "ferry", "0:go 0.3:press", slab(-FAR, 1.83, 0), ferry, DEEP_FLOOR),
                scene(
                        "A jump on a lift",
                        "lift",
                        "0.4:press 0.9:release 1.8:press",
                        deck.moving(Scenery.glide(v(0, 2, 0), 9)),
                        DEEP_FLOOR),
                scene(
                        "A jump on a lift",
                        "sinking lift",
                        "0.4:press 0.9:release 1.8:go 2.3:stop",
                        deck.moving(Scenery.glide(v(0, -1.5, 0), 9)),
                        DEEP_FLOOR),
                scene("A turntable", "turntable", "0.8:go 1.1:press 1.3:stop", turntable, DEEP_FLOOR),
                scene("A wall that pushes", "pushing wall", "1.4:go 2:back", FLOOR, wall));
    }

    private static List<Scene> volumes() {
        Piece tower = slab(1.537, FAR, 2.47);
        Piece[] pool = {slab(-FAR, 1.03, 0), slab(4.41, FAR, 0), slab(-FAR, FAR, -3.5)};
        return Stream.concat(
                        Stream.of(
                                        scene("Ladders", "ladder", RUN, FLOOR, tower),
                                        scene(
                                                "Ladders",
                                                "off a ladder",
                                                "0:aslant 1:stop 1.1:back 1.2:go 1.4:stop 1.5:press",
                                                FLOOR,
                                                tower))
                                .map(scene -> scene.with(Volume.Kind.LADDER, v(-0.4, 0, -1.537), v(0.4, 2.47, -1.337))),
                        Stream.of(
                                        scene("Water", "swim", "0:go 2.1:press", pool),
                                        scene("Water", "dive", "0:go 0.9:dive", pool))
                                .map(scene -> scene.with(Volume.Kind.WATER, v(-FAR, -3.5, -4.41), v(FAR, -0.2, -1.03))))
                .toList();
    }

    private static List<Scene> ladderShapes() {
        Piece tower = slab(1.537, FAR, 2.47);
        Piece balcony = Piece.box(v(-9, 2.33, -FAR), v(9, 2.47, -1.537));
        String upAndDown = "0:go 1.57:retreat";
        return List.of(
                scene("Ladders", "leaning ladder", upAndDown, FLOOR, tower).with(ladder(17, 0, 2.47)),
                scene("Ladders", "long leaning ladder", RUN, FLOOR, balcony).with(ladder(23, 0, 3.31)),
                scene("Ladders", "short ladder", "0:go 1.83:retreat", FLOOR, tower)
                        .with(ladder(0, 0, 1.93)),
                scene("Ladders", "ladder in pieces", upAndDown, FLOOR, tower)
                        .with(ladder(0, 1.71, 2.47))
                        .with(ladder(0, 0, 0.83))
                        .with(ladder(0, 0.79, 1.63)),
                scene("Ladders", "ladder with a gap", upAndDown, FLOOR, tower)
                        .with(ladder(0, 0, 0.83))
                        .with(ladder(0, 1.61, 2.47)),
                stack(scene("Ladders", "tall ladder in pieces", RUN, FLOOR, slab(1.537, FAR, 9.1))));
    }

    /** It is taller than a runtime looks around, so pieces come into view and go out of it. */
    private static Scene stack(Scene scene) {
        Scene stacked = scene;
        for (int i = 0; i < 10; i++) {
            stacked = stacked.with(ladder(0, 0.91 * i, 0.91 * (i + 1)));
        }
        return stacked;
    }

    /** A piece between two heights, of a ladder whose back passes an edge 1.537 m ahead and 2.47 m up. */
    private static Volume ladder(double lean, double from, double to) {
        double height = (from + to) / 2;
        double z = -1.537 + 0.1 / Angles.cos(lean) + (2.47 - height) * Angles.tan(lean);
        return new Volume(
                Volume.Kind.LADDER,
                v(0.8, (to - from) / Angles.cos(lean), 0.2),
                Pose.of(v(0, height, z), v(-lean, 0, 0)));
    }

    private static List<Scene> grabs() {
        Piece alongside = Piece.box(v(0.57, 0, -FAR), v(9, 4, 9));
        return List.of(
                scene("Ladders", "past a ladder", "0:go 0.4:press", FLOOR, alongside)
                        .with(Volume.Kind.LADDER, v(0.23, 0, -5.3), v(0.57, 4, -1.1)),
                scene("Ladders", "over a thin wall", RUN, FLOOR, slab(1.537, 1.637, 1.87))
                        .with(Volume.Kind.LADDER, v(-0.4, 0, -1.83), v(0.4, 1.87, -1.143)));
    }

    private static List<Scene> leaps() {
        String mash = IntStream.range(0, 14)
                .mapToObj(i -> (0.11 + 0.2 * i) + ":press " + (0.21 + 0.2 * i) + ":release")
                .collect(Collectors.joining(" ", "0:go ", ""));
        Piece bottom = slab(-FAR, FAR, -7.5);
        return List.of(
                scene("Water", "mashing jump", mash, bottom)
                        .with(Volume.Kind.WATER, v(-FAR, -7.5, -FAR), v(FAR, 1.43, FAR)),
                scene("Water", "water in pieces", RUN, bottom)
                        .with(Volume.Kind.WATER, v(0.02, 0.93, -FAR), v(FAR, 2.13, FAR))
                        .with(Volume.Kind.WATER, v(-FAR, -7.5, -FAR), v(FAR, 0.89, FAR))
                        .with(Volume.Kind.WATER, v(-FAR, 0.93, -FAR), v(-0.02, 2.13, FAR)));
    }

    /** A wide block between two distances ahead. */
    static Piece slab(double from, double to, double top) {
        return Piece.box(v(-FAR, -8, -to), v(FAR, top, -from));
    }

    static Piece ramp(double distance, double degrees, double height) {
        return Piece.of(
                Piece.Kind.CONVEX,
                Shapes.ramp(v(-20, 0, -distance - height / Angles.tan(degrees)), v(20, height, -distance)));
    }

    static Scene scene(String topic, String name, String script, Piece... pieces) {
        List<TakeKey> keys = Stream.of(script.split(" "))
                .map(word -> word.split(":"))
                .map(parts -> act(TakeKey.at(Double.parseDouble(parts[0])), parts[1]))
                .toList();
        return new Scene(topic, name, List.of(pieces), List.of(), new Take(SECONDS, keys, null));
    }

    private static TakeKey act(TakeKey key, String action) {
        return switch (action) {
            case "go" -> key.moving(0, 1);
            case "aslant" -> key.moving(0.1, 1);
            case "creep" -> key.moving(0, 0.5);
            case "veer" -> key.moving(0.6, -0.3).looking(20, 0);
            case "back" -> key.moving(0.1, -1);
            case "retreat" -> key.moving(0, -0.6);
            case "stop" -> key.moving(0, 0);
            case "dive" -> key.looking(70, 50);
            case "sprint" -> key.sprinting(true);
            case "press" -> key.jumping(true);
            case "release" -> key.jumping(false);
            case "dash" -> key.holding(Button.DASH, true);
            case "undash" -> key.holding(Button.DASH, false);
            case "duck" -> key.holding(Button.DUCK, true);
            case "stand" -> key.holding(Button.DUCK, false);
            default -> throw new IllegalArgumentException(action);
        };
    }
}
