package dev.footwork.engines.conformance;

import dev.footwork.geometry.Extent;
import dev.footwork.geometry.Mesh;
import dev.footwork.geometry.Surface;
import dev.footwork.level.Motion;
import dev.footwork.level.Shapes;
import dev.footwork.level.Solid;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * A solid of a scene, as an engine would hold it.
 *
 * @param mesh in its own frame
 * @param motion null for one that stands still
 */
record Piece(Kind kind, Mesh mesh, Matrix4dc placement, Motion motion, Surface surface) {
    /** The collider that the engine is to use. A box is centred on its own origin. */
    enum Kind {
        BOX,
        CONVEX,
        MESH
    }

    Piece(Kind kind, Mesh mesh, Matrix4dc placement, Motion motion) {
        this(kind, mesh, placement, motion, Surface.PLAIN);
    }

    static Piece box(Vector3dc least, Vector3dc greatest) {
        Extent extent = new Extent(least, greatest);
        Vector3d half = extent.size().div(2);
        return new Piece(
                Kind.BOX,
                Shapes.box(half.negate(new Vector3d()), half),
                new Matrix4d().translation(extent.centre()),
                null);
    }

    static Piece of(Kind kind, Mesh mesh) {
        return new Piece(kind, mesh, new Matrix4d(), null);
    }

    /** Turned to the left about a vertical line. */
    Piece turned(double degrees, Vector3dc pivot) {
        Matrix4d turn = new Matrix4d()
                .translation(pivot)
                .rotateY(Math.toRadians(degrees))
                .translate(pivot.negate(new Vector3d()));
        return new Piece(kind, mesh, turn.mul(placement), motion, surface);
    }

    Piece shifted(Vector3dc offset) {
        return new Piece(kind, mesh, new Matrix4d().translation(offset).mul(placement), motion, surface);
    }

    Piece moving(Motion how) {
        return new Piece(kind, mesh, placement, how, surface);
    }

    Piece with(Surface changed) {
        return new Piece(kind, mesh, placement, motion, changed);
    }

    boolean isStillAndPlain() {
        return motion == null && surface.isPlain();
    }

    Matrix4d poseAt(double time) {
        return motion == null
                ? new Matrix4d(placement)
                : motion.placementAt(time).mul(placement);
    }

    Solid solid() {
        return new Solid(mesh.placed(placement), Solid.Scenery.BLOCK, kind != Kind.MESH, motion).with(surface);
    }
}
