package dev.footwork.workbench.model.view;

import dev.footwork.geometry.Extent;
import dev.footwork.level.Block;
import dev.footwork.motor.settings.ChoiceSetting;
import dev.footwork.motor.settings.Decimals;
import dev.footwork.motor.settings.InvalidSettingException;
import dev.footwork.workbench.model.History;
import dev.footwork.workbench.model.blocks.Drag;
import dev.footwork.workbench.model.blocks.Handle;
import dev.footwork.workbench.model.blocks.Measure;
import dev.footwork.workbench.model.blocks.Placing;
import dev.footwork.workbench.model.blocks.Sight;
import dev.footwork.workbench.model.blocks.Snap;
import dev.footwork.workbench.model.play.Levels;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** The tool that adds blocks to the level and edits them. At any time it waits to add one, or may have one selected. */
public final class BlockTool {
    /**
     * A block that the views draw lines around.
     *
     * @param selected false for the block that a click would add
     * @param dragged the handle that is being dragged
     */
    public record Outline(Block block, boolean selected, Optional<Handle> dragged) {}

    private static final int NONE = -1;

    /** A point that is this many metres outside a block still counts as on it. */
    private static final double ON_BLOCK = 1e-4;

    private final Levels levels;
    private final History history;
    private final Consumer<String> prompt;
    private final ReadOnlyObjectWrapper<Optional<Block.Shape>> adding = new ReadOnlyObjectWrapper<>(Optional.empty());
    private final ReadOnlyObjectWrapper<Optional<Block>> selected = new ReadOnlyObjectWrapper<>(Optional.empty());
    private Optional<Block> preview = Optional.empty();
    private Optional<Drag> drag = Optional.empty();
    private int selectedIndex = NONE;
    private boolean inHand;

    BlockTool(Levels levels, History history, Consumer<String> prompt) {
        this.levels = levels;
        this.history = history;
        this.prompt = prompt;
        levels.currentProperty().addListener((property, old, changed) -> {
            // After an undo of adding or deleting, the index may be another block's.
            if (old.level().blocks().size() != changed.level().blocks().size()) {
                endDrag();
                selectedIndex = NONE;
            }
            refresh();
        });
    }

    /** The shape that the next click adds. */
    public ReadOnlyObjectProperty<Optional<Block.Shape>> addingProperty() {
        return adding.getReadOnlyProperty();
    }

    public ReadOnlyObjectProperty<Optional<Block>> selectedProperty() {
        return selected.getReadOnlyProperty();
    }

    public Optional<Outline> outline() {
        return selected.get()
                .map(block -> new Outline(block, true, drag.map(Drag::handle)))
                .or(() -> preview.map(block -> new Outline(block, false, Optional.empty())));
    }

    /** Makes the next click add a shape; with none, makes it select a block. */
    public void choose(Optional<Block.Shape> shape) {
        endDrag();
        adding.set(shape);
        preview = Optional.empty();
        selectedIndex = NONE;
        refresh();
    }

    /** In a level with no blocks there is nothing to select, so the tool starts by adding a box. */
    void setInHand(boolean taken) {
        inHand = taken;
        choose(Optional.of(Block.Shape.BOX).filter(box -> taken && blocks().isEmpty()));
    }

    void hover(LevelTools.Spot spot) {
        preview = adding.get().filter(shape -> !spot.moves()).map(shape -> placed(shape, spot));
    }

    public void stopHovering() {
        preview = Optional.empty();
    }

    void click(LevelTools.Spot spot) {
        if (adding.get().isEmpty()) {
            select(indexAt(spot.point()));
        } else if (spot.moves()) {
            prompt.accept("That solid moves, and a block stays where it is put. Click somewhere else.");
        } else if (blocks().size() >= Block.MOST_IN_A_LEVEL) {
            prompt.accept("A level may have up to %d blocks. Delete one first.".formatted(Block.MOST_IN_A_LEVEL));
        } else {
            Block block = placed(adding.get().orElseThrow(), spot);
            edit(all -> all.add(block));
            select(blocks().size() - 1);
        }
    }

    /** Whether a point of the level is on the selected block, so that a drag from there slides it. */
    public boolean isOnSelected(Vector3dc point) {
        return selected.get().filter(block -> holds(block, point)).isPresent();
    }

    /** Everything until {@link #endDrag} is one step to undo. */
    public void beginDrag(Handle handle, Vector3dc grip, Sight sight) {
        drag = selected.get()
                .map(block ->
                        new Drag(block, handle, grip, sight, levels.level().gravity()));
        drag.ifPresent(begun -> history.beginGesture());
    }

    public void dragTo(Sight sight, Snap snap) {
        drag.flatMap(begun -> begun.to(sight, snap)).ifPresent(this::replaceSelected);
    }

    public void endDrag() {
        drag.ifPresent(ended -> history.endGesture());
        drag = Optional.empty();
    }

    public void type(Measure measure, String text) throws InvalidSettingException {
        if (selected.get().isPresent()) {
            replaceSelected(measure.typed(selected.get().get(), text));
        }
    }

    public void deleteSelected() {
        if (selectedIndex != NONE) {
            edit(all -> all.remove(selectedIndex));
        }
    }

    private Block placed(Block.Shape shape, LevelTools.Spot spot) {
        return new Placing(levels.level(), shape).at(spot.point(), spot.normal(), spot.ahead());
    }

    private void select(int index) {
        choose(Optional.empty());
        selectedIndex = index;
        refresh();
    }

    private void replaceSelected(Block block) {
        edit(all -> all.set(selectedIndex, block));
    }

    private void edit(Consumer<List<Block>> change) {
        List<Block> all = new ArrayList<>(blocks());
        change.accept(all);
        levels.blocks().setAll(all);
    }

    private List<Block> blocks() {
        return levels.level().blocks();
    }

    /** Where blocks overlap, the smallest is the one that could not be reached otherwise. */
    private int indexAt(Vector3dc point) {
        return IntStream.range(0, blocks().size())
                .filter(index -> holds(blocks().get(index), point))
                .boxed()
                .min(Comparator.comparingDouble(
                        index -> blocks().get(index).size().length()))
                .orElse(NONE);
    }

    private static boolean holds(Block block, Vector3dc point) {
        Vector3d half = block.size().div(2, new Vector3d());
        return new Extent(half.negate(new Vector3d()), half)
                .isNear(block.pose().toLocal(new Vector3d(point)), ON_BLOCK);
    }

    private void refresh() {
        selected.set(selectedIndex == NONE ? Optional.empty() : Optional.of(blocks().get(selectedIndex)));
        if (inHand) {
            prompt.accept(selected.get()
                    .map(block -> titleOf(block) + " Drag it or its handles. Hold Ctrl for finer steps.")
                    .or(() -> adding.get()
                            .map(shape -> "Click where the %s should stand. Drag to look around, and scroll to zoom."
                                    .formatted(ChoiceSetting.spell(shape))))
                    .orElse("Click a block to edit it, or choose a shape to add."));
        }
    }

    private static String titleOf(Block block) {
        return switch (block.shape()) {
            case BOX -> "A box.";
            case RAMP -> "A ramp of " + Decimals.fixed(block.slope(), 1) + "°.";
            case STAIRS -> "Stairs with steps of " + Decimals.fixed(block.size().y() / block.stepCount(), 2) + " m.";
        };
    }
}
