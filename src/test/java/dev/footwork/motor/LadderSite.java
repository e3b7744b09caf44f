package dev.footwork.motor;

import static dev.footwork.testing.Scenery.v;

import dev.footwork.geometry.Angles;
import dev.footwork.geometry.Mesh;
import dev.footwork.geometry.Pose;
import dev.footwork.level.Features;
import dev.footwork.level.Level;
import dev.footwork.level.Shapes;
import dev.footwork.level.Solid;
import dev.footwork.level.Spawn;
import dev.footwork.level.UniformGravity;
import dev.footwork.level.Volume;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** A floor, something to climb 3 m ahead of the origin, and ladders, all turned as a whole along with gravity. */
final class LadderSite {
    static final double TOP = 4;
    static final double FACE = -3;

    private final Vector3dc turn;
    private final Pose pose;
    private final List<Solid> solids = new ArrayList<>();
    private final List<Volume> volumes = new ArrayList<>();

    LadderSite(double yaw, double roll) {
        turn = v(0, yaw, roll);
        pose = Pose.of(v(0, 0, 0), turn);
        box(v(-40, -1, -40), v(40, 0, 40));
    }

    static LadderSite bare() {
        return new LadderSite(0, 0);
    }

    LadderSite tower() {
        return box(v(-9, 0, -30), v(9, TOP, FACE));
    }

    LadderSite balcony() {
        return box(v(-9, TOP - 0.15, -30), v(9, TOP, FACE));
    }

    /** A tower whose face leans back by so many degrees. */
    LadderSite buttress(double lean) {
        return tower().add(Shapes.ramp(v(-9, 0, FACE), v(9, TOP, FACE + TOP * Angles.tan(lean))));
    }

    LadderSite box(Vector3dc least, Vector3dc greatest) {
        return add(Shapes.box(least, greatest));
    }

    private LadderSite add(Mesh mesh) {
        solids.add(new Solid(mesh.placed(pose.matrix()), Solid.Scenery.BLOCK, true));
        return this;
    }

    LadderSite upright(double from, double to) {
        return leaning(0, from, to);
    }

    /** A piece between two heights, of a ladder 0.3 m deep whose back passes the top edge. */
    LadderSite leaning(double lean, double from, double to) {
        double height = (from + to) / 2;
        double z = FACE + 0.15 / Angles.cos(lean) + (TOP - height) * Angles.tan(lean);
        return piece(v(0.8, (to - from) / Angles.cos(lean), 0.3), v(0, height, z), lean);
    }

    LadderSite piece(Vector3dc size, Vector3dc centre, double lean) {
        Pose place = Pose.of(at(centre), v(-lean, 0, 0).add(turn));
        volumes.add(new Volume(Volume.Kind.LADDER, size, place));
        return this;
    }

    Vector3d at(Vector3dc point) {
        return pose.toLevel(new Vector3d(point));
    }

    /** A point of the level as it would be if nothing were turned. */
    Vector3d unturned(Vector3dc point) {
        return pose.toLocal(new Vector3d(point));
    }

    Level level() {
        Vector3d up = at(v(0, 1, 0));
        Spawn spawn = Spawn.facing(at(v(0, 0, 2)), at(v(0, 0, -1)), up);
        return new Level("Test", spawn, new UniformGravity(up), solids, new Features(volumes, List.of(), List.of()));
    }
}
