package dev.footwork.level.builtin;

import dev.footwork.geometry.Angles;
import dev.footwork.geometry.Mesh;
import dev.footwork.level.Level;
import dev.footwork.level.Shapes;
import dev.footwork.level.Sign;
import dev.footwork.level.Solid;
import java.util.List;
import java.util.stream.Stream;
import org.joml.Vector3d;

/**
 * The test course: stations around an open yard, each a few seconds' run from the spawn, and a playground beyond.
 *
 * <pre>
 *               gaps, running east
 *     ramps           ledges
 *                     block        low ceiling
 *     stairs
 *     steps           spawn        corners
 *
 *     pool  ladder  pusher  turntable  shuttle  lift
 *
 *  ledge  wall  dash  surfaces  duck  glide
 * </pre>
 */
final class Course {
    private static final Solid.Role BLOCK = Solid.Scenery.BLOCK;
    private static final double WALL_HEIGHT = 3;
    private static final double WALL_THICKNESS = 0.3;

    private Course() {}

    static Level build(String name) {
        List<Station> stations = List.of(yard(), steps(), stairs(), ramps(), ledges(), gaps(), corners(), lowCeiling());
        return Station.level(
                name,
                Stream.of(stations, Machines.stations(), Playground.stations())
                        .flatMap(List::stream)
                        .toList());
    }

    private static Station yard() {
        Station station = new Station(0, 0, 0).named("Yard", 0, 0);
        station.add(Shapes.box(new Vector3d(-24, -1, -38), new Vector3d(26, 0, 12)), Solid.Scenery.FLOOR);
        station.block(0, 6, new Vector3d(3, 0.8, 4), BLOCK);
        station.label(Sign.metres(0.8), 1.8, 0.1, 5.7);
        return station;
    }

    private static Station steps() {
        Station station = new Station(-7, 2, 90).named("Steps", -1.5, 3);
        double[] heights = {0.1, 0.2, 0.3, 0.5};
        for (int i = 0; i < heights.length; i++) {
            double x = 3 * i - 4.5;
            station.block(x, 0, new Vector3d(2, heights[i], 3), new Solid.Step(heights[i]));
            station.label(Sign.metres(heights[i]), x, heights[i], 2.8);
        }
        station.title(0, 2, 3.5);
        return station;
    }

    /** Two flights to one landing, so that a run goes up one and down the other. */
    private static Station stairs() {
        Station station = new Station(-8, -8, 90).named("Stairs", -1.5, 3);
        station.stairs(-1.5, 0, new Vector3d(2, 1.8, 4.8), 12);
        station.stairs(1.5, 2.1, new Vector3d(2, 1.8, 2.7), 9);
        station.block(0, 4.8, new Vector3d(5, 1.8, 3), BLOCK);
        station.label("0.15 × 0.4 m", -1.5, 1.8, 5);
        station.label("0.2 × 0.3 m", 1.5, 1.8, 5);
        station.title(0, 3.2, 7);
        return station;
    }

    private static Station ramps() {
        Station station = new Station(-15, -19, 90).named("Ramps", -1, 9);
        double height = 2;
        int[] slopes = {15, 30, 40, 44, 46, 60};
        for (int i = 0; i < slopes.length; i++) {
            double x = 2 * i - 5;
            station.ramp(x, -height / Angles.tan(slopes[i]), 2, height, slopes[i]);
            station.label(slopes[i] + "°", x, height, 0.3);
        }
        station.block(0, 0, new Vector3d(12, height, 3), BLOCK);
        station.title(0, 3.5, 2.5);
        return station;
    }

    /** The ledges stand side by side, so each can be jumped from the floor and together they form a staircase. */
    private static Station ledges() {
        Station station = new Station(3, -17, 0).named("Ledges", -2, 4);
        double[] heights = {0.6, 0.9, 1.1, 1.3, 1.6, 2, 2.5};
        for (int i = 0; i < heights.length; i++) {
            double x = 2 * i - 6;
            station.block(x, 0, new Vector3d(2, heights[i], 3), new Solid.Ledge(heights[i]));
            station.label(Sign.metres(heights[i]), x, heights[i], 2.6);
        }
        station.title(0, 3.4, 3);
        return station;
    }

    /** The platforms are low enough to jump back on to after a miss. */
    private static Station gaps() {
        Station station = new Station(-19, -31, -90).named("Gaps", 0, 4.2);
        Vector3d platform = new Vector3d(4, 1, 3.5);
        station.ramp(0, -platform.y / Angles.tan(20), platform.x, platform.y, 20);
        station.block(0, 0, platform, BLOCK);
        double edge = platform.z;
        for (double gap : new double[] {2, 3, 4, 5, 6}) {
            station.label(Sign.metres(gap) + " gap", -platform.x / 2, platform.y, edge + gap / 2);
            station.block(0, edge + gap, platform, new Solid.Gap(gap));
            edge += gap + platform.z;
        }
        station.title(-2, 3.4, 6);
        return station;
    }

    private static Station corners() {
        Station station = new Station(15, 1, -90).named("Corners", -3, 6);
        corner(station, -3, 90);
        corner(station, 4, 30);
        station.title(0, 4.2, 0);
        return station;
    }

    /** Two walls whose inner faces meet at (x, 0). */
    private static void corner(Station station, double x, int degrees) {
        double length = 5;
        Mesh left = Shapes.box(new Vector3d(-WALL_THICKNESS, 0, 0), new Vector3d(0, WALL_HEIGHT, length));
        Mesh right = Shapes.box(new Vector3d(), new Vector3d(WALL_THICKNESS, WALL_HEIGHT, length));
        station.add(Shapes.place(left, -degrees / 2.0, new Vector3d(x, 0, 0)), BLOCK);
        station.add(Shapes.place(right, degrees / 2.0, new Vector3d(x, 0, 0)), BLOCK);
        station.label(degrees + "°", x, WALL_HEIGHT, -1);
    }

    private static Station lowCeiling() {
        Station station = new Station(10, -10, -90).named("Low ceiling", 0, 3);
        double headroom = 2.2;
        double length = 6;
        station.add(Shapes.box(new Vector3d(-2.5, headroom, -length), new Vector3d(2.5, headroom + 0.2, 0)), BLOCK);
        Vector3d post = new Vector3d(WALL_THICKNESS, headroom, WALL_THICKNESS);
        for (double side : new double[] {-1, 1}) {
            station.block(side * (2.5 - post.x / 2), 0, post, BLOCK);
            station.block(side * (2.5 - post.x / 2), length - post.z, post, BLOCK);
        }
        station.label(Sign.metres(headroom), 0, headroom + 0.2, 0);
        station.title(0, 3.7, 2);
        return station;
    }
}
