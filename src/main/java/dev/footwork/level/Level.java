package dev.footwork.level;

import dev.footwork.geometry.Mesh;
import dev.footwork.geometry.TriangleTree;
import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** An immutable level, which any number of motors may share. */
public final class Level {
    /** A character this many metres under the lowest solid has fallen off. */
    private static final double FALL_MARGIN = 10;

    private final String name;
    private final Spawn spawn;
    private final GravityField gravity;
    private final List<Solid> solids;
    private final List<Sign> signs;
    private final TriangleTree tree;
    private final TriangleTree filling;
    private final double fallAltitude;

    public Level(String name, Spawn spawn, GravityField gravity, List<Solid> solids, List<Sign> signs) {
        this.name = name;
        this.spawn = spawn;
        this.gravity = gravity;
        this.solids = List.copyOf(solids);
        this.signs = List.copyOf(signs);
        tree = treeOver(solids);
        filling = treeOver(solids.stream().filter(Solid::filled).toList());
        fallAltitude = lowestAltitude(tree.mesh(), gravity, spawn) - FALL_MARGIN;
    }

    private static TriangleTree treeOver(List<Solid> solids) {
        Mesh.Builder all = new Mesh.Builder();
        solids.forEach(solid -> all.add(solid.mesh()));
        return new TriangleTree(all.build());
    }

    private static double lowestAltitude(Mesh mesh, GravityField gravity, Spawn spawn) {
        double lowest = gravity.altitude(spawn.position());
        Vector3d corner = new Vector3d();
        for (int i = 0; i < 3 * mesh.triangleCount(); i++) {
            lowest = Math.min(lowest, gravity.altitude(mesh.corner(i / 3, i % 3, corner)));
        }
        return lowest;
    }

    public String name() {
        return name;
    }

    public Spawn spawn() {
        return spawn;
    }

    public GravityField gravity() {
        return gravity;
    }

    public List<Solid> solids() {
        return solids;
    }

    public List<Sign> signs() {
        return signs;
    }

    public TriangleTree tree() {
        return tree;
    }

    /** The triangles of the filled solids alone. */
    public TriangleTree filling() {
        return filling;
    }

    public boolean hasFallenOff(Vector3dc position) {
        return gravity.altitude(position) < fallAltitude;
    }
}
