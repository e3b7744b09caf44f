package dev.footwork.workbench.viewport;

import dev.footwork.workbench.model.blocks.Handle;
import dev.footwork.workbench.model.blocks.Snap;
import dev.footwork.workbench.model.view.BlockTool;
import dev.footwork.workbench.model.view.LevelTools;
import dev.footwork.workbench.viewport.marks.BlockHandles;
import java.util.Optional;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import org.joml.Vector3dc;

/** Drags the selected block by a handle or by its body. Any other use of the mouse goes on to {@link PointerLook}. */
public final class BlockPointer {
    private final Viewport view;
    private final BlockTool tool;

    /** Whether the latest press took hold of a handle, and whether it took hold of anything. */
    private boolean onHandle;

    private boolean holding;

    private BlockPointer(Viewport view, BlockTool tool) {
        this.view = view;
        this.tool = tool;
    }

    public static void watch(ViewArea views, BlockTool tool) {
        for (Viewport view : views.viewports()) {
            BlockPointer pointer = new BlockPointer(view, tool);
            view.addEventFilter(MouseEvent.MOUSE_PRESSED, pointer::press);
            view.addEventFilter(MouseEvent.MOUSE_DRAGGED, pointer::drag);
            view.addEventFilter(MouseEvent.MOUSE_RELEASED, event -> tool.endDrag());
            view.addEventFilter(MouseEvent.MOUSE_CLICKED, pointer::click);
            view.addEventHandler(MouseEvent.MOUSE_EXITED, event -> tool.stopHovering());
        }
    }

    private void press(MouseEvent event) {
        // A number that is being typed belongs to the block that is selected now.
        tool.selectedProperty().get().ifPresent(block -> view.requestFocus());
        Optional<Handle> handle = BlockHandles.under(event);
        Optional<Vector3dc> grip = tool.selectedProperty()
                .get()
                .filter(block -> event.getButton() == MouseButton.PRIMARY)
                .flatMap(block -> handle.<Vector3dc>map(held -> held.placeOn(block))
                        .or(() -> view.spotAt(event.getX(), event.getY())
                                .map(LevelTools.Spot::point)
                                .filter(tool::isOnSelected)));
        onHandle = handle.isPresent();
        holding = grip.isPresent();
        grip.ifPresent(point -> view.sightAt(event.getX(), event.getY())
                .ifPresent(sight -> tool.beginDrag(handle.orElse(Handle.BODY), point, sight)));
    }

    private void drag(MouseEvent event) {
        if (holding) {
            event.consume();
            Snap snap = event.isControlDown() || event.isShortcutDown() ? Snap.FINE : Snap.COARSE;
            view.sightAt(event.getX(), event.getY())
                    .filter(sight -> onHandle || !event.isStillSincePress())
                    .ifPresent(sight -> tool.dragTo(sight, snap));
        }
    }

    private void click(MouseEvent event) {
        if (onHandle) {
            event.consume();
        }
    }
}
