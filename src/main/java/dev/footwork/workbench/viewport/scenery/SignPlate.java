package dev.footwork.workbench.viewport.scenery;

import dev.footwork.level.Sign;
import dev.footwork.workbench.style.Palette;
import dev.footwork.workbench.style.Token;
import dev.footwork.workbench.viewport.shapes.Materials;
import dev.footwork.workbench.viewport.shapes.Meshes;
import javafx.scene.SnapshotParameters;
import javafx.scene.layout.StackPane;
import javafx.scene.paint.Color;
import javafx.scene.paint.Material;
import javafx.scene.shape.Rectangle;
import javafx.scene.shape.TriangleMesh;
import javafx.scene.text.Font;
import javafx.scene.text.FontWeight;
import javafx.scene.text.Text;
import org.jspecify.annotations.Nullable;

/** A sign's text on a card that is one unit high. */
final class SignPlate {
    private static final double FONT_PIXELS = 44;

    private final Sign sign;
    private final Text text;
    private final Rectangle plate;
    private final TriangleMesh mesh;
    private @Nullable Material material;

    SignPlate(Sign sign, Palette palette) {
        this.sign = sign;
        text = new Text(sign.text());
        text.setFont(Font.font("Inter", FontWeight.BOLD, FONT_PIXELS));
        text.setFill(palette.get(Token.SIGN_TEXT));
        plate = new Rectangle(
                text.getLayoutBounds().getWidth() + FONT_PIXELS * 0.8, FONT_PIXELS * 1.45, palette.get(Token.SIGN));
        plate.setArcWidth(FONT_PIXELS / 2);
        plate.setArcHeight(FONT_PIXELS / 2);
        mesh = Meshes.card(width(), 1);
    }

    Sign sign() {
        return sign;
    }

    TriangleMesh mesh() {
        return mesh;
    }

    /** The card's, in the unit of its height. */
    double width() {
        return plate.getWidth() / plate.getHeight();
    }

    /**
     * It is painted when it is first asked for. That waits for the graphics card, and most signs are never in sight.
     */
    Material material() {
        if (material == null) {
            SnapshotParameters clear = new SnapshotParameters();
            clear.setFill(Color.TRANSPARENT);
            material = Materials.glowing(new StackPane(plate, text).snapshot(clear, null));
        }
        return material;
    }
}
