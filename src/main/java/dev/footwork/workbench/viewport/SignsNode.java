package dev.footwork.workbench.viewport;

import dev.footwork.camera.CameraPose;
import dev.footwork.geometry.Angles;
import dev.footwork.level.Level;
import dev.footwork.level.Sign;
import dev.footwork.workbench.style.Palette;
import dev.footwork.workbench.style.Token;
import java.util.List;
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
import org.joml.Vector3d;

/** A level's signs, as cards that turn to face the camera. */
final class SignsNode {
    private static final double FONT_PIXELS = 44;
    /** How tall a sign may grow, in metres, before it would run into its neighbours. */
    private static final double LABEL_METRES = 0.55;

    private static final double TITLE_METRES = 2;

    /** A sign is drawn at this share of the picture's height, as far as it may grow and shrink. */
    private static final double LABEL_SHARE = 0.044;

    private static final double TITLE_SHARE = 0.05;

    /** A sign that has grown all it may is hidden under this share of the picture, where it cannot be read. */
    private static final double LEGIBLE_SHARE = 0.028;

    private record Card(Sign sign, MeshView view, Affine placement) {}

    final Group node = new Group();

    private final List<Card> cards;

    SignsNode(Level level, Palette palette) {
        cards = level.signs().stream().map(sign -> card(sign, palette)).toList();
        cards.forEach(card -> node.getChildren().add(card.view()));
    }

    void face(CameraPose camera) {
        for (Card card : cards) {
            Sign sign = card.sign();

            double depth = sign.position().sub(camera.eye(), new Vector3d()).dot(camera.forward());
            double picture = 2 * depth * Angles.tan(camera.fieldOfView() / 2);
            double metres = sign.title()
                    ? Math.min(TITLE_METRES, TITLE_SHARE * picture)
                    : Math.min(LABEL_METRES, LABEL_SHARE * picture);
            card.view().setVisible(depth > 0 && metres > LEGIBLE_SHARE * picture);
            Placement.stand(card.placement(), sign.position(), camera.up(), camera.right(), metres);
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
