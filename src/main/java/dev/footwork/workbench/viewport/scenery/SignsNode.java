package dev.footwork.workbench.viewport.scenery;

import dev.footwork.camera.CameraPose;
import dev.footwork.geometry.Angles;
import dev.footwork.level.Level;
import dev.footwork.level.LevelCollider;
import dev.footwork.level.Sign;
import dev.footwork.workbench.style.Token;
import dev.footwork.workbench.viewport.shapes.LabelSpace;
import dev.footwork.workbench.viewport.shapes.Layer;
import dev.footwork.workbench.viewport.shapes.Lines;
import dev.footwork.workbench.viewport.shapes.Placement;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import javafx.geometry.Rectangle2D;
import javafx.scene.Group;
import javafx.scene.shape.MeshView;
import javafx.scene.transform.Affine;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** A level's signs, as cards that turn to face the camera. */
public final class SignsNode {
    /** How tall a sign may grow, in metres, before it would run into its neighbours. */
    private static final double LABEL_METRES = 0.55;

    private static final double TITLE_METRES = 2;

    /** A sign is drawn at this share of the picture's height, unless that would exceed its height in metres. */
    private static final double LABEL_SHARE = 0.044;

    private static final double TITLE_SHARE = 0.05;

    /** A distant sign is hidden once it is smaller than this share of the picture, because it could not be read. */
    private static final double LEGIBLE_SHARE = 0.028;

    /** A sign shows within this many metres of the figure. Further off, it would seem to name something in front. */
    private static final double LABEL_REACH = 12;

    private static final double TITLE_REACH = 20;

    /** A sign that is nearer than this to the figure's feet, in metres, is hidden. */
    private static final double FIGURE_CLEARANCE = 1.5;

    /** As a share of the picture's height. */
    private static final double POST_WIDTH = 0.004;

    /** A post starts this many metres under the middle of its title, so that it does not cross the text. */
    private static final double POST_GAP = 0.3;

    /** A title with no ground within this many metres below it has no post. */
    private static final double LONGEST_POST = 8;

    /** The post is the line from a title down to its station. It is empty for a label, which sits on its obstacle. */
    private record Card(SignPlate plate, MeshView view, Affine placement, List<Vector3d> post) {
        Vector3dc position() {
            return plate.sign().position();
        }
    }

    public final Group node = new Group();

    private final List<Card> cards = new ArrayList<>();
    private final Lines posts;

    public SignsNode(LevelShapes shapes) {
        posts = new Lines(shapes.palette.get(Token.SIGN), POST_WIDTH, Layer.BACK);
        node.getChildren().add(posts.node);
        LevelCollider solids = new LevelCollider(shapes.level).at(0);
        for (SignPlate plate : shapes.signs) {
            MeshView view = new MeshView(plate.mesh());
            view.setMaterial(plate.material());
            node.getChildren().add(view);
            cards.add(new Card(plate, view, Placement.attachTo(view), post(plate.sign(), shapes.level, solids)));
        }
    }

    /** Signs take what room is left in the picture, and those nearest to the figure choose first. */
    public void face(LabelSpace space, Vector3dc feet) {
        cards.sort(Comparator.comparingDouble(card -> card.position().distanceSquared(feet)));
        List<List<Vector3d>> shownPosts = new ArrayList<>();
        for (Card card : cards) {
            card.view().setVisible(isNear(card.plate().sign(), feet, space.camera) && place(card, space));
            if (card.view().isVisible()) {
                shownPosts.add(card.post());
            }
        }
        posts.draw(shownPosts, space.camera);
    }

    /** A camera that is far enough back to show the whole level shows all of its titles. */
    static boolean isNear(Sign sign, Vector3dc feet, CameraPose camera) {
        double reach = Math.max(sign.title() ? TITLE_REACH : LABEL_REACH, pictureMetres(feet, camera));
        double distance = sign.position().distance(feet);
        return distance > FIGURE_CLEARANCE && distance < reach;
    }

    private static boolean place(Card card, LabelSpace space) {
        CameraPose camera = space.camera;
        double pictureMetres = pictureMetres(card.position(), camera);
        double share = card.plate().sign().title()
                ? Math.min(TITLE_SHARE, TITLE_METRES / pictureMetres)
                : Math.min(LABEL_SHARE, LABEL_METRES / pictureMetres);
        Placement.stand(card.placement(), card.position(), camera.up(), camera.right(), share * pictureMetres);
        double height = share * space.height;
        double width = height * card.plate().width();
        return share > LEGIBLE_SHARE
                && space.pixelOf(card.position())
                        .filter(at -> space.claim(new Rectangle2D(at.x - width / 2, at.y - height / 2, width, height)))
                        .isPresent();
    }

    /** How many metres the picture's height spans at a point. */
    private static double pictureMetres(Vector3dc point, CameraPose camera) {
        double depth = point.sub(camera.eye(), new Vector3d()).dot(camera.forward());
        return 2 * depth * Angles.tan(camera.fieldOfView() / 2);
    }

    private static List<Vector3d> post(Sign sign, Level level, LevelCollider solids) {
        if (!sign.title()) {
            return List.of();
        }
        Vector3d down = level.gravity().up(sign.position(), new Vector3d()).negate();
        return solids.pick(sign.position(), down, LONGEST_POST)
                .map(ground -> List.of(sign.position().fma(POST_GAP, down, new Vector3d()), ground.point))
                .orElse(List.of());
    }
}
