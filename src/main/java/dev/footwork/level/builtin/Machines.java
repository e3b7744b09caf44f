package dev.footwork.level.builtin;

import static dev.footwork.level.builtin.Station.box;

import dev.footwork.geometry.Angles;
import dev.footwork.geometry.Mesh;
import dev.footwork.geometry.Vectors;
import dev.footwork.level.Shapes;
import dev.footwork.level.Sign;
import dev.footwork.level.Solid;
import dev.footwork.level.Volume;
import java.util.List;
import org.joml.Vector3d;

/** The south row of the {@link Course}: everything that moves, and the ladder and the pool. */
final class Machines {
    private static final Solid.Role BLOCK = Solid.Scenery.BLOCK;
    private static final Solid.Role FLOOR = Solid.Scenery.FLOOR;

    /** The row stands on this line, and is seen from the yard. */
    private static final double FRONT_Z = 16;

    private static final double SOUTH = 180;

    /** The decks are thin enough for every built-in preset to step on to. */
    private static final double DECK = 0.1;

    private static final double TOWER = 4;

    /** Seconds for which the lift and the shuttle stand at each end. */
    private static final double WAIT = 3;

    private Machines() {}

    static List<Station> stations() {
        return List.of(lift(), shuttle(), turntable(), pusher(), ladder(), pool());
    }

    private static Station lift() {
        Station station = at(22, "Lift");
        station.shuttle(box(-1.5, 0, -3, 1.5, DECK, 0), new Vector3d(0, TOWER - DECK, 0), (TOWER - DECK) / 2, WAIT);
        station.block(0, 3, new Vector3d(3, TOWER, 3), BLOCK);
        station.label("2 m/s", -1.9, 0.3, 0);
        station.title(0, TOWER + 1.5, 4.5);
        return station;
    }

    private static Station shuttle() {
        Station station = at(15.5, "Shuttle");
        station.shuttle(box(-1.5, 0, -4, 1.5, DECK, 0), new Vector3d(0, 0, -12), 3, WAIT);
        station.label("4 m/s", -1.9, 0.3, 0);
        station.title(0, 3, 4);
        return station;
    }

    private static Station turntable() {
        Station station = at(7.5, "Turntable");
        station.turntable(4, new Vector3d(8, DECK, 8), 45);
        station.label("45°/s", -2.8, 0.3, 0.3);
        station.title(0, 3, 4);
        return station;
    }

    /** The near half of the wall only shoves. The far half closes on a block, and crushes. */
    private static Station pusher() {
        Station station = at(-1.5, "Pushing wall");
        station.shuttle(box(-2.9, 0, -7, -2.5, 2.5, -1), new Vector3d(4.5, 0, 0), 2.25, 1);
        station.block(2.5, 4, new Vector3d(1, 2.5, 3), BLOCK);
        station.label("2 m/s", -2.7, 0.3, 0.5);
        station.label("Crushes", 2.5, 2.5, 4);
        station.title(0, 4, 4);
        return station;
    }

    private static Station ladder() {
        Station station = at(-9, "Ladder");
        station.block(0, 1, new Vector3d(3, TOWER, 3), BLOCK);
        station.volume(Volume.Kind.LADDER, new Vector3d(-0.4, 0, -1), new Vector3d(0.4, TOWER, -0.8));
        station.label(Sign.metres(TOWER), -1, 0.9, 0.8);
        station.title(0, TOWER + 1.5, 2.5);
        return station;
    }

    /**
     * A beach leads into the pool from the front, and the ladder's tower serves as a diving board. This station also
     * builds the floor of the whole row.
     */
    private static Station pool() {
        Station station = at(-16, "Pool");
        double depth = 3.5;
        double length = 14;
        double surface = -0.2;
        station.add(box(-42, -depth, 0, 8, 0, 4), FLOOR);
        station.add(box(-42, -depth, -20, 8, 0, -length), FLOOR);
        station.add(box(-42, -depth, -length, -4, 0, 0), FLOOR);
        station.add(box(4, -depth, -length, 8, 0, 0), FLOOR);
        station.add(box(-4, -depth - 0.5, -length, 4, -depth, 0), FLOOR);
        Mesh beach = Shapes.ramp(new Vector3d(-1.5, -depth, 0), new Vector3d(1.5, 0, depth / Angles.tan(25)));
        station.add(Shapes.place(beach, 180, Vectors.ZERO), new Solid.Slope(25));
        station.volume(Volume.Kind.WATER, new Vector3d(-4, -depth, -length), new Vector3d(4, surface, 0));
        station.label(Sign.metres(depth + surface) + " deep", -3, 0.3, 0);
        station.title(0, 3, 6);
        return station;
    }

    private static Station at(double x, String name) {
        return new Station(x, FRONT_Z, SOUTH).named(name, 0, 3);
    }
}
