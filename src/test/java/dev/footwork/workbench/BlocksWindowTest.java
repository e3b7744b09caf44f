package dev.footwork.workbench;

import static org.assertj.core.api.Assertions.assertThat;

import dev.footwork.level.Block;
import dev.footwork.testing.LevelFiles;
import java.util.List;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import org.junit.jupiter.api.Test;

class BlocksWindowTest extends WindowFixture {

    @Test
    void aBlockIsAddedDraggedTypedUndoneSavedAndDeleted() throws Exception {
        assertThat(read(() -> node("#block-bar").isVisible())).isFalse();
        robot.interact(() -> models.player().seek(0));
        robot.type(KeyCode.I);
        await("the tool", () -> node("#add-box").getLayoutBounds().getWidth() > 0);
        robot.sleep(300);
        robot.clickOn(read(() -> inView(0.25, 0.7)));
        await(
                "a box with handles",
                () -> blocks().size() == 1 && node("#view-A .block-handle.top").getLayoutX() > 0);
        Block added = read(() -> blocks().get(0));
        assertThat(added.position().y()).isEqualTo(0.5);

        robot.moveTo(read(() -> node("#view-A .block-handle.top")))
                .press(MouseButton.PRIMARY)
                .moveBy(0, -30);
        await("its size", () -> text("#view-A .block-numbers").matches("2 × 2 m, (1\\.\\d|[2-9].*) m high"));
        robot.release(MouseButton.PRIMARY);
        await("the drag's end", () -> !models.history().isInGesture());
        robot.push(KeyCode.CONTROL, KeyCode.Z);
        await("the box as it was", () -> blocks().equals(List.of(added)));

        click("#block-height");
        await(
                "the field",
                () -> ((TextField) node("#block-height")).getSelectedText().equals("1"));
        robot.write("1.25").type(KeyCode.ENTER);
        await("the typed height", () -> blocks().get(0).size().y() == 1.25);
        chosenFile = folder.resolve("yard.json");
        click("#saveLevel");
        await("the saved level", () -> text("#level").equals("yard"));
        assertThat(LevelFiles.load(chosenFile).blocks()).isEqualTo(read(this::blocks));

        robot.sleep(300);
        robot.clickOn(read(() -> inView(0.25, 0.7)));
        await("the box to be selected", () -> text("#prompt").startsWith("A box."));
        robot.type(KeyCode.DELETE);
        await("no blocks", () -> blocks().isEmpty());
    }

    private List<Block> blocks() {
        return models.levels().level().blocks();
    }

    private Point2D inView(double across, double down) {
        Node view = node("#view-A");
        return view.localToScreen(
                across * view.getLayoutBounds().getWidth(),
                down * view.getLayoutBounds().getHeight());
    }
}
