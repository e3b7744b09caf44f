package dev.footwork.workbench.viewport.scenery;

import dev.footwork.geometry.Surface;
import javafx.scene.image.PixelWriter;
import javafx.scene.image.WritableImage;
import javafx.scene.paint.Color;
import javafx.scene.paint.PhongMaterial;

/** How each kind of surface is painted. Ice looks like ice in any theme, so these colours are not the theme's. */
enum SurfaceLook {
    /** Glints that run across it. */
    ICE("#a8dcf2", "#eefaff", 3),

    /** Puddles. */
    MUD("#8a6542", "#6b4a2e", 2),

    /** Studs, for ground that grips better or is faster than plain ground. */
    TRACK("#b8695a", "#d08b7c", 0.5),

    /** Chevrons that point the way that it carries. */
    BELT("#30353f", "#d9c873", 1),

    /** A mesh like a trampoline's. An arrow stands on it. */
    PAD("#3fb873", "#8fe6b3", 0.5);

    private static final int PIXELS = 128;

    /** The side of one tile of the pattern. */
    final double metres;

    private final String ground;
    private final String mark;

    SurfaceLook(String ground, String mark, double metres) {
        this.ground = ground;
        this.mark = mark;
        this.metres = metres;
    }

    /** A surface that does several things shows the one that moves a character most. */
    static SurfaceLook of(Surface surface) {
        if (surface.launches()) {
            return PAD;
        }
        if (surface.carries()) {
            return BELT;
        }
        if (surface.traction() < 1) {
            return ICE;
        }
        return surface.speedFactor() < 1 ? MUD : TRACK;
    }

    Color colour() {
        return Color.web(ground);
    }

    PhongMaterial paint() {
        Color colour = colour();
        Color inMark = Color.web(mark);
        WritableImage tile = new WritableImage(PIXELS, PIXELS);
        PixelWriter pixels = tile.getPixelWriter();
        for (int y = 0; y < PIXELS; y++) {
            for (int x = 0; x < PIXELS; x++) {
                double outside = outsideMarks((x + 0.5) / PIXELS, (y + 0.5) / PIXELS);
                pixels.setColor(x, y, inMark.interpolate(colour, 0.5 + outside * PIXELS / 2));
            }
        }
        PhongMaterial material = new PhongMaterial();
        material.setDiffuseMap(tile);
        return material;
    }

    /** How far a place on the tile is outside the marks, in tiles. It is negative inside one. */
    private double outsideMarks(double u, double v) {
        return switch (this) {
            case ICE -> Math.min(fromLine(u + v) - 0.03, fromLine(u + v + 0.11) - 0.008);
            case MUD -> 0.05 * (0.6 + wave(u + 0.2 * wave(2 * v)) + wave(v + 0.15 * wave(3 * u)));
            case TRACK -> Math.hypot(u - 0.5, v - 0.5) - 0.2;
            case BELT -> fromLine(v + 0.7 * Math.abs(u - 0.5)) - 0.06;
            case PAD -> Math.min(fromLine(u + v), fromLine(u - v)) - 0.05;
        };
    }

    /** The distance to the nearest whole number. */
    private static double fromLine(double place) {
        return Math.abs(place - Math.rint(place));
    }

    private static double wave(double turns) {
        return Math.sin(2 * Math.PI * turns);
    }
}
