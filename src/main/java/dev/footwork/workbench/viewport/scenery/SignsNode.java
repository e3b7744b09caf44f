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
import java.util.Optional;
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
    private static final double LABEL_REACH = 13;

    private static final double TITLE_REACH = 22;

    /** A sign that is nearer than this to the figure's feet, in metres, is hidden. */
    private static final double FIGURE_CLEARANCE = 1.5;

    /** As a share of the picture's height. */
    private static final double POST_WIDTH = 0.004;

    /** A title with no ground within this many metres below it has no post. */
    private static final double LONGEST_POST = 8;

    /** The foot is where a title's post meets its station. A label sits on its obstacle, and has none. */
    private record Card(SignPlate plate, MeshView view, Affine placement, Optional<Vector3d> foot) {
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
            node.getChildren().add(view);
            cards.add(new Card(plate, view, Placement.attachTo(view), foot(plate.sign(), shapes.level, solids)));
        }
    }

    /** Signs take what room is left in the picture, and those nearest to the figure choose first. */
    public void face(LabelSpace space, Vector3dc feet) {
        cards.sort(Comparator.comparingDouble(card -> card.position().distanceSquared(feet)));
        List<List<Vector3d>> shownPosts = new ArrayList<>();
        for (Card card : cards) {
            card.view().setVisible(isNear(card.plate().sign(), feet, space.camera) && place(card, space));
            if (card.view().isVisible()) {
                card.view().setMaterial(card.plate().material());
                card.foot().ifPresent(foot -> shownPosts.add(post(card, foot, space.camera)));
            }
        }
        posts.draw(shownPosts, space.camera);
    }

    /** A camera that is far enough back to show the whole level shows titles all over it. */
    private static boolean isNear(Sign sign, Vector3dc feet, CameraPose camera) {
        double reach = Math.max(sign.title() ? TITLE_REACH : LABEL_REACH, pictureMetres(feet, camera));
        double distance = sign.position().distance(feet);
        return distance > FIGURE_CLEARANCE && distance < reach;
    }

    private static boolean place(Card card, LabelSpace space) {
        CameraPose camera = space.camera;
        double pictureMetres = pictureMetres(card.position(), camera);
        double share = shareOf(card, pictureMetres);
        Placement.stand(card.placement(), card.position(), camera.up(), camera.right(), share * pictureMetres);
        double height = share * space.height;
        double width = height * card.plate().width();
        return share > LEGIBLE_SHARE
                && space.pixelOf(card.position())
                        .filter(at -> space.claim(new Rectangle2D(at.x - width / 2, at.y - height / 2, width, height)))
                        .isPresent();
    }

    private static double shareOf(Card card, double pictureMetres) {
        return card.plate().sign().title()
                ? Math.min(TITLE_SHARE, TITLE_METRES / pictureMetres)
                : Math.min(LABEL_SHARE, LABEL_METRES / pictureMetres);
    }

    /** It starts at the card's lower edge, so that it does not cross the text. */
    private static List<Vector3d> post(Card card, Vector3d foot, CameraPose camera) {
        double pictureMetres = pictureMetres(card.position(), camera);
        double halfHeight = shareOf(card, pictureMetres) * pictureMetres / 2;
        return List.of(card.position().fma(-halfHeight, camera.up(), new Vector3d()), foot);
    }

    /** How many metres the picture's height spans at a point. */
    private static double pictureMetres(Vector3dc point, CameraPose camera) {
        double depth = point.sub(camera.eye(), new Vector3d()).dot(camera.forward());
        return 2 * depth * Angles.tan(camera.fieldOfView() / 2);
    }

    private static Optional<Vector3d> foot(Sign sign, Level level, LevelCollider solids) {
        if (!sign.title()) {
            return Optional.empty();
        }
        Vector3d down = level.gravity().up(sign.position(), new Vector3d()).negate();
        return solids.pick(sign.position(), down, LONGEST_POST).map(ground -> ground.point);
    }
}
