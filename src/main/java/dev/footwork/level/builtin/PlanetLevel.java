package dev.footwork.level.builtin;

import dev.footwork.geometry.Angles;
import dev.footwork.geometry.Mesh;
import dev.footwork.level.CurvedSolids;
import dev.footwork.level.Features;
import dev.footwork.level.Level;
import dev.footwork.level.Shapes;
import dev.footwork.level.Sign;
import dev.footwork.level.Solid;
import dev.footwork.level.Spawn;
import dev.footwork.level.SphereGravity;
import java.util.ArrayList;
import java.util.List;
import org.joml.Matrix3d;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** A small planet with its north pole at the origin. A few blocks to climb stand beside the path round it. */
final class PlanetLevel {
    private static final double RADIUS = 12;
    private static final Vector3dc CENTRE = new Vector3d(0, -RADIUS, 0);

    /** How far a block reaches under the surface, so that its corners are buried too, in metres. */
    private static final double FOOTING = 0.5;

    private final List<Solid> solids = new ArrayList<>();
    private final List<Sign> signs = new ArrayList<>();

    private PlanetLevel() {}

    static Level build(String name) {
        PlanetLevel planet = new PlanetLevel();
        planet.solids.add(CurvedSolids.globe(CENTRE, RADIUS));
        planet.block(25, 60, 0.2, new Solid.Step(0.2));
        planet.block(25, -60, 0.5, new Solid.Step(0.5));
        for (int i = 0; i < 8; i++) {
            planet.block(55 + 12 * i, 25 + 45 * i, 0.6 + 0.2 * i, Solid.Scenery.BLOCK);
        }
        return new Level(
                name, Spawn.ORIGIN, new SphereGravity(CENTRE), planet.solids, Features.signsOnly(planet.signs));
    }

    /** Places a block the given number of degrees from the north pole, on a bearing to the left of -Z. */
    private void block(double fromPole, double bearing, double height, Solid.Role role) {
        Vector3d toward = new Vector3d(-Angles.sin(bearing), 0, -Angles.cos(bearing));
        Vector3d up = new Vector3d(0, Angles.cos(fromPole), 0).fma(Angles.sin(fromPole), toward);
        Vector3d right = toward.cross(0, 1, 0);
        Matrix4d placement = new Matrix4d(new Matrix3d(right, up, right.cross(up, new Vector3d())))
                .setTranslation(CENTRE.fma(RADIUS, up, new Vector3d()));
        // The ground curves away under the block, so its height is measured at the middle of a side.
        double top = height - (RADIUS - Math.sqrt(RADIUS * RADIUS - 1));
        Mesh box = Shapes.box(new Vector3d(-1, -FOOTING, -1), new Vector3d(1, top, 1));
        solids.add(new Solid(box.placed(placement), role, true));
        signs.add(new Sign(
                Sign.metres(height), placement.transformPosition(new Vector3d(0, top + Sign.CLEARANCE, 0)), false));
    }
}
