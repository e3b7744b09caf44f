package dev.footwork.workbench.viewport.shapes;

import dev.footwork.geometry.Vectors;
import javafx.scene.Node;
import javafx.scene.transform.Affine;
import org.joml.Matrix4dc;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Sets JavaFX transforms from JOML vectors. */
public final class Placement {
    private Placement() {}

    /** Gives a node a transform of its own to be placed by. */
    public static Affine attachTo(Node node) {
        Affine transform = new Affine();
        node.getTransforms().add(transform);
        return transform;
    }

    /** Maps the local axes to the three given ones, and the local origin to {@code at}. */
    public static void set(Affine transform, Vector3dc x, Vector3dc y, Vector3dc z, Vector3dc at) {
        transform.setToTransform(x.x(), y.x(), z.x(), at.x(), x.y(), y.y(), z.y(), at.y(), x.z(), y.z(), z.z(), at.z());
    }

    public static void set(Affine transform, Matrix4dc m) {
        transform.setToTransform(
                m.m00(), m.m10(), m.m20(), m.m30(), m.m01(), m.m11(), m.m21(), m.m31(), m.m02(), m.m12(), m.m22(),
                m.m32());
    }

    /** Points the local y along {@code up} and the local x as near to {@code right} as it can, at a uniform scale. */
    public static void stand(Affine transform, Vector3dc at, Vector3dc up, Vector3dc right, double scale) {
        Vector3d y = up.normalize(new Vector3d());
        Vector3d x = across(y, right);
        Vector3d z = x.cross(y, new Vector3d());
        set(transform, x.mul(scale), y.mul(scale), z.mul(scale), at);
    }

    /** The unit vector across the unit {@code axis} that is nearest to {@code hint}; any one, if they are in line. */
    public static Vector3d across(Vector3dc axis, Vector3dc hint) {
        Vector3d result = Vectors.resize(Vectors.flatten(new Vector3d(hint), axis), 1);
        return result.lengthSquared() > 0 ? result : across(axis, new Vector3d(hint.y(), hint.z(), -hint.x()));
    }
}
