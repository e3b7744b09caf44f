package dev.footwork.workbench.viewport.shapes;

import dev.footwork.camera.CameraPose;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.geometry.Rectangle2D;
import javafx.scene.layout.Region;
import org.joml.Vector2d;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** The room for labels in one picture, in pixels. Whatever asks first gets a place, and nothing later may cover it. */
public final class LabelSpace {
    /** Labels keep this many pixels apart. */
    public static final double GAP = 3;

    public final CameraPose camera;
    public final double width;
    public final double height;

    private final List<Rectangle2D> taken = new ArrayList<>();

    public LabelSpace(CameraPose camera, double width, double height) {
        this.camera = camera;
        this.width = width;
        this.height = height;
    }

    /** Where a point of the level appears, from the picture's top left corner. Empty if it is behind the camera. */
    public Optional<Vector2d> pixelOf(Vector3dc point) {
        return camera.project(point).map(at -> at.set(width / 2 + at.x * height, height / 2 - at.y * height));
    }

    /** Takes a place, if it is free and wholly in the picture. */
    public boolean claim(Rectangle2D place) {
        boolean free = new Rectangle2D(0, 0, width, height).contains(place)
                && taken.stream().noneMatch(place::intersects);
        if (free) {
            taken.add(new Rectangle2D(
                    place.getMinX() - GAP,
                    place.getMinY() - GAP,
                    place.getWidth() + 2 * GAP,
                    place.getHeight() + 2 * GAP));
        }
        return free;
    }

    /** Shows a label with its top left corner at a pixel if that place can be claimed, and hides it if not. */
    public boolean put(Region label, double x, double y) {
        label.relocate(Math.rint(x), Math.rint(y));
        label.setVisible(claim(new Rectangle2D(Math.rint(x), Math.rint(y), label.getWidth(), label.getHeight())));
        return label.isVisible();
    }

    /** Keeps later labels off an upright body with a radius in metres. */
    public void keepClear(Vector3dc feet, Vector3dc crown, double radius) {
        Vector3d across = camera.right().mul(radius);
        List<Vector2d> corners = Stream.of(feet, crown)
                .flatMap(end -> Stream.of(end.add(across, new Vector3d()), end.sub(across, new Vector3d())))
                .flatMap(corner -> pixelOf(corner).stream())
                .toList();
        if (!corners.isEmpty()) {
            Vector2d least = new Vector2d(corners.get(0));
            Vector2d most = new Vector2d(least);
            corners.forEach(least::min);
            corners.forEach(most::max);
            taken.add(new Rectangle2D(least.x, least.y, most.x - least.x, most.y - least.y));
        }
    }
}
