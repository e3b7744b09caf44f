package dev.footwork.workbench.viewport.marks;

import dev.footwork.motor.settings.ChoiceSetting;
import dev.footwork.workbench.model.blocks.Handle;
import dev.footwork.workbench.model.view.BlockTool;
import dev.footwork.workbench.style.Views;
import dev.footwork.workbench.viewport.shapes.LabelSpace;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javafx.geometry.BoundingBox;
import javafx.geometry.Rectangle2D;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import org.joml.Vector2d;

/** The handles of the selected block over a view, and the label that shows its numbers during a drag. */
public final class BlockHandles extends Group {
    /** Handles keep this many pixels apart, so that each can be reached from any angle. */
    private static final double APART = 17;

    /** The lifting handle is this many pixels over the top's, and the label as far over the one that is dragged. */
    private static final double ABOVE = 24;

    private static final Map<Handle, String> HINTS = Map.of(
            Handle.TOP, "Drag to change the height",
            Handle.LEFT, "Drag to change the width",
            Handle.RIGHT, "Drag to change the width",
            Handle.FRONT, "Drag to change the depth",
            Handle.BACK, "Drag to change the depth",
            Handle.LIFT, "Drag to raise or lower the block",
            Handle.TURN, "Drag to turn the block");

    private final Map<Handle, Region> knobs = new EnumMap<>(Handle.class);
    private final Label numbers = Views.label("", "block-numbers");

    public BlockHandles() {
        setManaged(false);
        setAutoSizeChildren(false);
        HINTS.forEach((handle, hint) -> {
            Region knob = new StackPane(new Region());
            knob.getStyleClass().addAll("block-handle", ChoiceSetting.spell(handle));
            knob.setUserData(handle);
            knob.getChildrenUnmodifiable().forEach(mark -> mark.setMouseTransparent(true));
            Views.explain(knob, hint);
            knobs.put(handle, knob);
        });
        numbers.setMouseTransparent(true);
        getChildren().addAll(knobs.values());
        getChildren().add(numbers);
    }

    /** The handle that a mouse event is on. */
    public static Optional<Handle> under(MouseEvent event) {
        return event.getTarget() instanceof Node node && node.getUserData() instanceof Handle handle
                ? Optional.of(handle)
                : Optional.empty();
    }

    public void show(Optional<BlockTool.Outline> outline, LabelSpace space) {
        setVisible(outline.filter(BlockTool.Outline::selected).isPresent());
        if (isVisible()) {
            placeKnobs(outline.orElseThrow(), space);
            placeNumbers(outline.orElseThrow(), space);
        }
    }

    private void placeKnobs(BlockTool.Outline outline, LabelSpace space) {
        applyCss();
        List<Vector2d> taken = new ArrayList<>();
        knobs.forEach((handle, knob) -> {
            Optional<Vector2d> pixel = space.pixelOf(handle.placeOn(outline.block()))
                    .map(at -> stepAside(at.sub(0, handle == Handle.LIFT ? ABOVE : 0), taken));
            pixel.ifPresent(at -> {
                taken.add(at);
                knob.autosize();
                knob.relocate(Math.rint(at.x - knob.getWidth() / 2), Math.rint(at.y - knob.getHeight() / 2));
            });
            boolean inView = pixel.isPresent()
                    && new BoundingBox(0, 0, space.width, space.height).contains(knob.getBoundsInParent());
            // The one that is held must stay visible, or it would lose the drag.
            knob.setVisible(outline.dragged().map(handle::equals).orElse(inView));
            knob.setOpacity(inView ? 1 : 0);
            if (knob.isVisible()) {
                space.claim(new Rectangle2D(knob.getLayoutX(), knob.getLayoutY(), knob.getWidth(), knob.getHeight()));
            }
        });
    }

    private static Vector2d stepAside(Vector2d pixel, List<Vector2d> taken) {
        while (taken.stream().anyMatch(other -> other.distance(pixel) < APART)) {
            pixel.x++;
        }
        return pixel;
    }

    private void placeNumbers(BlockTool.Outline outline, LabelSpace space) {
        numbers.setVisible(outline.dragged().isPresent());
        outline.dragged().ifPresent(handle -> {
            numbers.setText(handle.describe(outline.block()));
            numbers.autosize();
            Vector2d top = space.pixelOf(Handle.TOP.placeOn(outline.block())).orElse(new Vector2d());
            double x = Math.min(top.x - numbers.getWidth() / 2, space.width - numbers.getWidth());
            double y = Math.min(top.y - 1.5 * ABOVE, space.height) - numbers.getHeight();
            space.put(numbers, Math.max(0, x), Math.max(0, y));
            numbers.setVisible(true);
        });
    }
}
