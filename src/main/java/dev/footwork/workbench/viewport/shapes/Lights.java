package dev.footwork.workbench.viewport.shapes;

import javafx.geometry.Point3D;
import javafx.scene.AmbientLight;
import javafx.scene.DirectionalLight;
import javafx.scene.Group;
import javafx.scene.paint.Color;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** The lighting of every view. */
public final class Lights {
    /** The direction in which the sun shines, where +Y is up. */
    public static final Vector3dc SUN = new Vector3d(-0.45, -0.82, -0.3).normalize();

    private Lights() {}

    /** A sun and a weak fill from the far side, so that no two faces of a box have the same shade. */
    public static Group create() {
        DirectionalLight sun = new DirectionalLight(Color.color(0.62, 0.6, 0.56));
        sun.setDirection(new Point3D(SUN.x(), SUN.y(), SUN.z()));
        DirectionalLight fill = new DirectionalLight(Color.color(0.18, 0.2, 0.24));
        fill.setDirection(new Point3D(0.45, -0.15, 0.85).normalize());
        return new Group(new AmbientLight(Color.gray(0.5)), sun, fill);
    }
}
