package dev.footwork.level.builtin;

import static dev.footwork.level.builtin.Station.box;

import dev.footwork.geometry.Angles;
import dev.footwork.geometry.Mesh;
import dev.footwork.geometry.Surface;
import dev.footwork.geometry.Vectors;
import dev.footwork.level.Shapes;
import dev.footwork.level.Sign;
import dev.footwork.level.Solid;
import java.util.List;
import java.util.stream.Stream;
import org.joml.Vector2d;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * An island south of the {@link Course}: surfaces, and a station for each move. Everything is sized for the acrobat
 * preset, and stands on a floor, so a miss costs only the walk back. There is no bridge, because a take that runs off
 * the course's edge must keep its trace.
 */
final class Playground {
    private static final Solid.Role BLOCK = Solid.Scenery.BLOCK;
    private static final Solid.Role FLOOR = Solid.Scenery.FLOOR;

    /** The row stands on this line, and is seen from the north. */
    private static final double FRONT_Z = 58;

    private static final double SOUTH = 180;

    /** How far a surface is sunk into the floor, so that its top is flush. */
    private static final double INLAY = 0.2;

    private static final double ROOF = 0.2;

    private Playground() {}

    static List<Station> stations() {
        return Stream.of(surfaces(), dash(), wall(), ledge(), duck(), glide())
                .map(Station::annexed)
                .toList();
    }

    /** Four lanes side by side. This station also builds the floor of the whole row. */
    private static Station surfaces() {
        Station station = at(3, "Surfaces", 0, 4);
        station.add(box(-44, -1, -54, 48, 0, 10), FLOOR);
        inlay(station, -5.5, 0, new Vector2d(5, 16), new Surface(0.1, 1, Vectors.ZERO, Vectors.ZERO));
        station.label("Ice", -5.5, 0, 0);
        inlay(station, -1.25, 0, new Vector2d(2.5, 8), new Surface(1, 0.4, Vectors.ZERO, Vectors.ZERO));
        station.label("Mud", -1.25, 0, 0);
        inlay(station, 1.5, 0, new Vector2d(2, 16), new Surface(1, 1, station.direction(0, 0, 4), Vectors.ZERO));
        station.label("Belt, 4 m/s", 1.5, 0, 0);
        inlay(station, 5, 0, new Vector2d(2, 2), pad(station.direction(0, 16, 5)));
        station.label("Pad", 5, 0, 0);
        station.block(5, 3.5, new Vector3d(3, 3, 12.5), BLOCK);
        station.title(0, 3.5, 6);
        return station;
    }

    /** A dash alone crosses the first gap. The second takes a jump as well, and the third a sprint too. */
    private static Station dash() {
        Station station = at(-12, "Dash", 0, 4.2);
        Vector3d platform = new Vector3d(4, 1, 5);
        station.ramp(0, -platform.y / Angles.tan(20), platform.x, platform.y, 20);
        station.block(0, 0, platform, BLOCK);
        double edge = platform.z;
        for (double gap : new double[] {4, 7, 9}) {
            station.label(Sign.metres(gap) + " gap", -platform.x / 2, platform.y, edge + gap / 2);
            station.block(0, edge + gap, platform, BLOCK);
            edge += gap + platform.z;
        }
        station.title(-2, 3.4, 4);
        return station;
    }

    /** Jump from side to side up the shaft, and then over to the tall wall behind it, to slide back down. */
    private static Station wall() {
        Station station = at(-24, "Wall", 0, 5);
        double shaft = 3;
        Vector3d tower = new Vector3d(3, 9, 4);
        for (double side : new double[] {-1, 1}) {
            station.block(side * (shaft + tower.x) / 2, 0, tower, BLOCK);
        }
        station.block(0, 8, new Vector3d(12, 14, 1), BLOCK);
        station.label(Sign.metres(shaft) + " shaft", -3, 1, -0.5);
        station.label(Sign.metres(14) + " wall", 0, 1, 7.4);
        station.title(3, 2.6, -1);
        return station;
    }

    /** Each ledge stands higher over the one before it, and the last is about all that the acrobat can reach. */
    private static Station ledge() {
        Station station = at(-37, "Ledge", 0, 5);
        double height = 0;
        double near = 0;
        for (double rise : new double[] {2, 2.3, 2.6, 2.9}) {
            station.label(Sign.metres(rise), -1.5, height + 1, near - 0.5);
            height += rise;
            station.block(0, near, new Vector3d(5, height, 4), BLOCK);
            near += 4;
        }
        station.title(3.5, 2.6, 0);
        return station;
    }

    /** One tunnel to creep through, and beside it a hump whose far slope feeds a slide into a longer, lower one. */
    private static Station duck() {
        Station station = at(20, "Duck", -2.5, 5);
        tunnel(station, -2.5, 0, 1.3, 4);
        double height = 2;
        double crest = height / Angles.tan(25);
        double top = 4;
        double descent = height / Angles.tan(20);
        station.ramp(2.5, 0, 3, height, 25);
        station.block(2.5, crest, new Vector3d(3, height, top), BLOCK);
        Mesh slope = Shapes.ramp(new Vector3d(-1.5, 0, 0), new Vector3d(1.5, height, descent));
        station.add(Shapes.place(slope, 180, new Vector3d(2.5, 0, -crest - top)), new Solid.Slope(20));
        tunnel(station, 2.5, crest + top + descent + 1, 1.1, 5);
        station.title(0, 3.5, 3);
        return station;
    }

    private static void tunnel(Station station, double x, double near, double headroom, double length) {
        station.add(box(x - 1.7, headroom, -near - length, x + 1.7, headroom + ROOF, -near), BLOCK);
        for (double side : new double[] {-1, 1}) {
            station.block(x + 1.6 * side, near, new Vector3d(ROOF, headroom, length), BLOCK);
        }
        station.label(Sign.metres(headroom), x, headroom + ROOF, near);
    }

    /** A pad throws the visitor on to the tower. The further a target is, the lower it stands. */
    private static Station glide() {
        Station station = at(36, "Glide", 0, 6);
        Vector3d tower = new Vector3d(4, 10, 7);
        inlay(station, 0, 0, new Vector2d(2, 2), pad(station.direction(0, 26, 3)));
        station.block(0, 3, tower, BLOCK);
        target(station, -5, 12, 6);
        target(station, 5, 22, 4);
        target(station, 0, 32, 2);
        station.title(3.5, 2.6, 2);
        return station;
    }

    private static void target(Station station, double x, double distance, double height) {
        double towersEdge = 10;
        station.block(x, towersEdge + distance, new Vector3d(4, height, 4), BLOCK);
        station.label(Sign.metres(distance), x, height, towersEdge + distance);
    }

    private static void inlay(Station station, double x, double near, Vector2d size, Surface surface) {
        station.add(box(x - size.x / 2, -INLAY, -near - size.y, x + size.x / 2, 0, -near), FLOOR, surface);
    }

    private static Surface pad(Vector3dc launch) {
        return new Surface(1, 1, Vectors.ZERO, launch);
    }

    private static Station at(double x, String name, double visitorX, double visitorBack) {
        return new Station(x, FRONT_Z, SOUTH).named(name, visitorX, visitorBack);
    }
}
