package dev.footwork.workbench.viewport.shapes;

import javafx.scene.image.Image;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import javafx.scene.paint.Color;
import javafx.scene.paint.PhongMaterial;

/** The few kinds of surface in a view. */
public final class Materials {
    private static final int GRID_PIXELS = 512;

    /** The grid picture covers this many metres each way: four squares, so that they can alternate. */
    public static final double GRID_METRES = 2;

    private static final Image GRID = drawGrid();

    private Materials() {}

    public static PhongMaterial grid(Color colour) {
        PhongMaterial material = new PhongMaterial(colour);
        material.setDiffuseMap(GRID);
        return material;
    }

    /** JavaFX blends a material as if its colour had been multiplied by its opacity, and does not do that itself. */
    public static Color seeThrough(Color colour) {
        return colour.deriveColor(0, 1, colour.getOpacity(), 1);
    }

    public static PhongMaterial satin(Color colour) {
        PhongMaterial material = new PhongMaterial(colour);
        material.setSpecularColor(Color.gray(0.16));
        material.setSpecularPower(20);
        return material;
    }

    /** The same colour in any light. */
    static PhongMaterial glowing(Color colour) {
        WritableImage pixel = new WritableImage(1, 1);
        pixel.getPixelWriter().setColor(0, 0, colour);
        return glowing(pixel);
    }

    public static PhongMaterial glowing(Image picture) {
        PhongMaterial material = new PhongMaterial(Color.BLACK);
        material.setDiffuseMap(picture);
        material.setSelfIlluminationMap(picture);
        return material;
    }

    /** A dark disc with a soft rim. */
    public static PhongMaterial shadow() {
        int size = 64;
        WritableImage picture = new WritableImage(size, size);
        for (int y = 0; y < size; y++) {
            for (int x = 0; x < size; x++) {
                double radius = Math.hypot(x + 0.5 - size / 2.0, y + 0.5 - size / 2.0) / (size / 2.0);
                picture.getPixelWriter()
                        .setColor(x, y, Color.gray(0, 0.55 * Math.max(0, Math.min(1, 2.2 * (1 - radius)))));
            }
        }
        PhongMaterial material = new PhongMaterial(Color.BLACK);
        material.setDiffuseMap(picture);
        return material;
    }

    private static Image drawGrid() {
        int metre = (int) (GRID_PIXELS / GRID_METRES);
        int[] pixels = new int[GRID_PIXELS * GRID_PIXELS];
        for (int y = 0; y < GRID_PIXELS; y++) {
            for (int x = 0; x < GRID_PIXELS; x++) {
                boolean onLine = (x + 2) % metre < 4 || (y + 2) % metre < 4;
                int grey = onLine ? 255 : (x / metre + y / metre) % 2 == 0 ? 204 : 193;
                pixels[y * GRID_PIXELS + x] = 0xFF000000 | (grey * 0x010101);
            }
        }
        WritableImage picture = new WritableImage(GRID_PIXELS, GRID_PIXELS);
        picture.getPixelWriter()
                .setPixels(0, 0, GRID_PIXELS, GRID_PIXELS, PixelFormat.getIntArgbInstance(), pixels, 0, GRID_PIXELS);
        return picture;
    }
}
