package dev.footwork.workbench.viewport.actor;

import dev.footwork.motor.settings.Settings;
import dev.footwork.motor.settings.groups.BodySettings;
import dev.footwork.replay.Channel;
import dev.footwork.replay.Moment;
import dev.footwork.replay.Trace;
import dev.footwork.workbench.figure.Gait;
import dev.footwork.workbench.figure.Skeleton;
import dev.footwork.workbench.viewport.shapes.Materials;
import dev.footwork.workbench.viewport.shapes.Meshes;
import dev.footwork.workbench.viewport.shapes.Placement;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import javafx.scene.Group;
import javafx.scene.paint.Color;
import javafx.scene.paint.Material;
import javafx.scene.paint.PhongMaterial;
import javafx.scene.shape.MeshView;
import javafx.scene.shape.TriangleMesh;
import javafx.scene.transform.Affine;
import javafx.scene.transform.Rotate;
import javafx.scene.transform.Scale;
import javafx.scene.transform.Transform;
import javafx.scene.transform.Translate;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** The figure: a limb between each two joints of a {@link Skeleton}. */
final class MannequinNode {
    private static final Vector3dc RIGHT = new Vector3d(1, 0, 0);

    private record Part(Affine placement, Function<Skeleton, Vector3dc> from, Function<Skeleton, Vector3dc> toward) {}

    final Group node = new Group();

    private final Affine placement = Placement.attachTo(node);
    private final List<Part> parts = new ArrayList<>();

    private final PhongMaterial skin = Materials.satin(Color.WHITE);
    private final double girth;

    /** {@code girth} multiplies the thickness of every part. */
    MannequinNode(Color jointColour, double girth) {
        this.girth = girth;
        Material joint = Materials.satin(jointColour);
        add(limb(0.03, 0.115, 0.11), skin, Skeleton::pelvis, Skeleton::neck).add(new Scale(1.35, 1, 1));
        add(limb(Skeleton.SPINE + 0.08, 0.1, 0.045), joint, Skeleton::pelvis, Skeleton::neck);
        add(limb(0.17, 0.1, 0.125), skin, Skeleton::pelvis, Skeleton::neck)
                .addAll(List.of(new Translate(0, 0.25, 0), new Scale(1.4, 1, 1)));
        Function<Skeleton, Vector3dc> crown = skeleton -> skeleton.neck().lerp(skeleton.head(), 2, new Vector3d());
        add(limb(0.05, 0.09, 0.105), skin, Skeleton::head, crown).add(new Translate(0, -0.02, 0));
        // A visor shows which way the figure faces.
        add(limb(0.09, 0.04, 0.04), joint, Skeleton::head, crown)
                .addAll(List.of(new Translate(0.045, 0.025, -0.068), new Rotate(90)));
        addHalf(Skeleton::left, joint);
        addHalf(Skeleton::right, joint);
    }

    void paint(Color colour) {
        skin.setDiffuseColor(colour);
    }

    void pose(Trace trace, double time, Settings settings) {
        Moment now = trace.at(time);
        double scale = settings.get(BodySettings.HEIGHT) / Skeleton.HEIGHT;
        Placement.stand(placement, now.feet(), now.up(), now.direction(now.angle(Channel.FACING) - 90), scale);
        Skeleton skeleton = Skeleton.of(Gait.of(trace, time, scale));
        for (Part part : parts) {
            Vector3dc from = part.from().apply(skeleton);
            Placement.stand(
                    part.placement(), from, part.toward().apply(skeleton).sub(from, new Vector3d()), RIGHT, 1);
        }
    }

    private void addHalf(Function<Skeleton, Skeleton.Half> half, Material joint) {
        Function<Skeleton, Vector3dc> knee = half.andThen(Skeleton.Half::knee);
        Function<Skeleton, Vector3dc> ankle = half.andThen(Skeleton.Half::ankle);
        Function<Skeleton, Vector3dc> shoulder = half.andThen(Skeleton.Half::shoulder);
        Function<Skeleton, Vector3dc> elbow = half.andThen(Skeleton.Half::elbow);
        Function<Skeleton, Vector3dc> hand = half.andThen(Skeleton.Half::hand);
        add(limb(Skeleton.LEG_BONE - 0.03, 0.085, 0.058), skin, half.andThen(Skeleton.Half::hip), knee);
        add(limb(0, 0.06, 0.06), joint, knee, ankle);
        add(limb(Skeleton.LEG_BONE - 0.07, 0.04, 0.058), skin, ankle, knee);
        add(limb(Skeleton.FOOT, 0.055, 0.044), skin, ankle, half.andThen(Skeleton.Half::toe));
        add(limb(Skeleton.ARM_BONE - 0.02, 0.06, 0.042), skin, shoulder, elbow);
        add(limb(0, 0.044, 0.044), joint, elbow, hand);
        add(limb(Skeleton.ARM_BONE - 0.04, 0.032, 0.042), skin, hand, elbow);
        add(limb(0.02, 0.045, 0.04), joint, hand, elbow);
    }

    private TriangleMesh limb(double length, double startRadius, double endRadius) {
        return Meshes.limb(length, girth * startRadius, girth * endRadius);
    }

    /** Returns the part's transforms, to which a shift or a stretch in its own frame can be added. */
    private List<Transform> add(
            TriangleMesh mesh,
            Material material,
            Function<Skeleton, Vector3dc> from,
            Function<Skeleton, Vector3dc> toward) {
        MeshView view = new MeshView(mesh);
        view.setMaterial(material);
        node.getChildren().add(view);
        parts.add(new Part(Placement.attachTo(view), from, toward));
        return view.getTransforms();
    }
}
