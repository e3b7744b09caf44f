package dev.footwork.workbench.viewport.actor;

import dev.footwork.geometry.Collider;
import dev.footwork.geometry.Contact;
import dev.footwork.level.Level;
import dev.footwork.level.LevelCollider;
import dev.footwork.motor.settings.Settings;
import dev.footwork.motor.settings.groups.BodySettings;
import dev.footwork.mover.Support;
import dev.footwork.replay.Channel;
import dev.footwork.replay.Moment;
import dev.footwork.workbench.viewport.shapes.Materials;
import dev.footwork.workbench.viewport.shapes.Meshes;
import dev.footwork.workbench.viewport.shapes.Placement;
import javafx.scene.shape.MeshView;
import javafx.scene.transform.Affine;
import javafx.scene.transform.Rotate;

/** A blob on whatever is straight under the figure. It is what tells the eye where a jump will land. */
final class ShadowNode {
    /** In metres. */
    private static final double LONGEST_DROP = 30;

    /** Metres over the surface, to keep the two from flickering through each other. */
    private static final double LIFT = 0.01;

    private static final double WIDTH_IN_RADII = 3.2;

    final MeshView node = new MeshView(Meshes.card(1, 1));

    private final Affine placement = Placement.attachTo(node);
    private LevelCollider collider;
    private final Contact ground = new Contact();

    ShadowNode(Level level) {
        collider = new LevelCollider(level);
        node.setMaterial(Materials.shadow());
        node.getTransforms().add(new Rotate(-90, Rotate.X_AXIS));
    }

    void fallOn(Level level) {
        collider = new LevelCollider(level);
    }

    void cast(Moment now, Settings settings) {
        collider.at(now.get(Channel.LEVEL_TIME));
        double radius = settings.get(BodySettings.RADIUS);
        double share =
                collider.raycast(now.feet().fma(radius, now.up()), now.up().mul(-LONGEST_DROP), ground);
        if (now.support() == Support.GROUND && share * LONGEST_DROP > 2 * radius) {
            // On a brink the ray passes the edge that the figure stands on.
            share = 0;
            ground.point.set(now.feet());
            ground.normal.set(now.groundNormal());
        }
        node.setVisible(share != Collider.MISS);
        if (node.isVisible()) {
            double shrink = 1 / (1 + 0.15 * share * LONGEST_DROP);
            Placement.stand(
                    placement,
                    ground.point.fma(LIFT, ground.normal),
                    ground.normal,
                    now.direction(0),
                    WIDTH_IN_RADII * radius * shrink);
        }
    }
}
