package dev.footwork.workbench.viewport.scenery;

import dev.footwork.camera.CameraPose;
import dev.footwork.geometry.Angles;
import dev.footwork.level.Level;
import dev.footwork.level.Sign;
import dev.footwork.workbench.style.Palette;
import dev.footwork.workbench.style.Token;
import dev.footwork.workbench.viewport.shapes.Materials;
import dev.footwork.workbench.viewport.shapes.Meshes;
import dev.footwork.workbench.viewport.shapes.Placement;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import javafx.geometry.BoundingBox;
import javafx.geometry.Bounds;
import javafx.scene.Group;
import javafx.scene.SnapshotParameters;
import javafx.scene.image.Image;
import javafx.scene.layout.StackPane;
import javafx.scene.paint.Color;
import javafx.scene.shape.MeshView;
import javafx.scene.shape.Rectangle;
import javafx.scene.text.Font;
import javafx.scene.text.FontWeight;
import javafx.scene.text.Text;
import javafx.scene.transform.Affine;
import org.joml.Vector2d;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** A level's signs, as cards that turn to face the camera. */
public final class SignsNode {
    private static final double FONT_PIXELS = 44;
    /** How tall a sign may grow, in metres, before it would run into its neighbours. */
    private static final double LABEL_METRES = 0.55;

    private static final double TITLE_METRES = 2;

    /** A sign is drawn at this share of the picture's height, unless that would exceed its height in metres. */
    private static final double LABEL_SHARE = 0.044;

    private static final double TITLE_SHARE = 0.05;

    /** A distant sign is hidden once it is smaller than this share of the picture, because it could not be read. */
    private static final double LEGIBLE_SHARE = 0.028;

    /** A sign that is nearer than this to the figure's feet, in metres, is hidden. */
    private static final double FIGURE_CLEARANCE = 1.5;

    private record Card(Sign sign, MeshView view, Affine placement) {
        Bounds boundsAt(Vector2d centre, double height) {
            double width = height * view.getLayoutBounds().getWidth();
            return new BoundingBox(centre.x - width / 2, centre.y - height / 2, width, height);
        }
    }

    public final Group node = new Group();

    private final List<Card> cards;

    public SignsNode(Level level, Palette palette) {
        cards = level.signs().stream()
                .map(sign -> card(sign, palette))
                .collect(Collectors.toCollection(ArrayList::new));
        cards.forEach(card -> node.getChildren().add(card.view()));
    }

    /** Where signs would overlap in the picture, only the nearest shows. None shows through the figure. */
    public void face(CameraPose camera, Vector3dc feet) {
        List<Bounds> taken = new ArrayList<>();
        cards.sort(Comparator.comparingDouble(card -> card.sign().position().distanceSquared(camera.eye())));
        for (Card card : cards) {
            Vector3dc position = card.sign().position();
            double depth = position.sub(camera.eye(), new Vector3d()).dot(camera.forward());
            double pictureMetres = 2 * depth * Angles.tan(camera.fieldOfView() / 2);
            double share = card.sign().title()
                    ? Math.min(TITLE_SHARE, TITLE_METRES / pictureMetres)
                    : Math.min(LABEL_SHARE, LABEL_METRES / pictureMetres);
            Optional<Bounds> place = camera.project(position)
                    .map(at -> card.boundsAt(at, share))
                    .filter(bounds -> share > LEGIBLE_SHARE
                            && position.distance(feet) > FIGURE_CLEARANCE
                            && taken.stream().noneMatch(bounds::intersects));
            place.ifPresent(taken::add);
            card.view().setVisible(place.isPresent());
            Placement.stand(card.placement(), position, camera.up(), camera.right(), share * pictureMetres);
        }
    }

    private static Card card(Sign sign, Palette palette) {
        Text text = new Text(sign.text());
        text.setFont(Font.font("Inter", FontWeight.BOLD, FONT_PIXELS));
        text.setFill(palette.get(Token.SIGN_TEXT));
        Rectangle plate = new Rectangle(
                text.getLayoutBounds().getWidth() + FONT_PIXELS * 0.8, FONT_PIXELS * 1.45, palette.get(Token.SIGN));
        plate.setArcWidth(FONT_PIXELS / 2);
        plate.setArcHeight(FONT_PIXELS / 2);
        SnapshotParameters clear = new SnapshotParameters();
        clear.setFill(Color.TRANSPARENT);
        Image picture = new StackPane(plate, text).snapshot(clear, null);
        MeshView view = new MeshView(Meshes.card(picture.getWidth() / picture.getHeight(), 1));
        view.setMaterial(Materials.glowing(picture));
        return new Card(sign, view, Placement.attachTo(view));
    }
}
