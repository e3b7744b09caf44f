package dev.footwork.workbench.viewport.scenery;

import dev.footwork.level.Sign;
import dev.footwork.workbench.style.Palette;
import dev.footwork.workbench.style.Token;
import dev.footwork.workbench.viewport.shapes.Materials;
import dev.footwork.workbench.viewport.shapes.Meshes;
import javafx.scene.SnapshotParameters;
import javafx.scene.image.Image;
import javafx.scene.layout.StackPane;
import javafx.scene.paint.Color;
import javafx.scene.paint.Material;
import javafx.scene.shape.Rectangle;
import javafx.scene.shape.TriangleMesh;
import javafx.scene.text.Font;
import javafx.scene.text.FontWeight;
import javafx.scene.text.Text;

/**
 * A sign's text on a card that is one unit high.
 *
 * @param width the card's, in the same unit
 */
record SignPlate(Sign sign, TriangleMesh mesh, Material material, double width) {
    private static final double FONT_PIXELS = 44;

    static SignPlate of(Sign sign, Palette palette) {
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
        double width = picture.getWidth() / picture.getHeight();
        return new SignPlate(sign, Meshes.card(width, 1), Materials.glowing(picture), width);
    }
}
