package dev.footwork.workbench;

import static org.assertj.core.api.Assertions.assertThat;

import dev.footwork.files.LevelSource;
import dev.footwork.level.builtin.BuiltInLevel;
import dev.footwork.mover.Support;
import dev.footwork.replay.Side;
import dev.footwork.testing.LevelFiles;
import dev.footwork.workbench.dialogs.Modal;
import dev.footwork.workbench.documents.FileDrop;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import org.joml.Vector3dc;
import org.junit.jupiter.api.Test;

class LevelWindowTest extends WindowFixture {

    @Test
    void theStationMenuStartsPlayAtAStation() {
        click("#station");
        robot.clickOn("Ladder");
        await(
                "play at the ladder",
                () -> models.player().isLive() && now(Side.B).feet().distance(-9, 0, 13) < 1e-6);
        robot.press(KeyCode.W);
        await("a climb", () -> now(Side.A).support() == Support.LADDER);
    }

    @Test
    void aMeshOpensIsConvertedOnAdviceAndReloadsWhenItChanges() throws Exception {
        String room = "v -900 -600 0\nv 900 -600 0\nv 900 600 0\nv -900 600 0\nf 1 2 3 4\n";
        chosenFile = Files.writeString(folder.resolve("room.obj"), room);
        robot.push(KeyCode.CONTROL, KeyCode.L);
        await("the advice", () -> text("#advice").contains("centimetres and Z-up"));
        robot.sleep(200);
        click("#follow");
        await("the converted room", () -> text("#facts").equals("room.obj: 2 triangles, 18 × 12 m, 0 m high"));
        Files.writeString(chosenFile, room.replace("900", "1000"));
        await("the changed room", () -> text("#facts").contains("20 × 12 m"));
        await("the figure on it", () -> pixelsOf(Side.A, "#view-A") > 100);
    }

    @Test
    void theRulerAndTheSpawnToolActWhereTheViewIsClicked() {
        robot.interact(() -> models.levels().open(new LevelSource.BuiltIn(BuiltInLevel.FLAT)));
        await("the flat level", () -> text("#level").equals("Flat"));
        robot.clickOn("View").clickOn("Ruler");
        robot.sleep(500);
        clickInView(0.2, 0.8);
        clickInView(0.8, 0.8);
        await(
                "a level line",
                () -> text("#prompt").matches("Distance (\\S+) m +Across \\1 m +Rise 0.00 m +Slope 0.0°"));
        Vector3dc second =
                read(() -> models.tools().rulerProperty().get().orElseThrow().to());
        robot.type(KeyCode.G);
        clickInView(0.8, 0.8);
        await(
                "play at that point",
                () -> models.player().isLive() && now(Side.A).feet().distance(second) < 0.05);
    }

    @Test
    void ofDroppedFilesTheMeshOpensAndABadOneChangesNothing() throws Exception {
        FileDrop drop = new FileDrop(new FileWiring(models, this, read(() -> (Modal) node(".modal"))).documents);
        Path mesh = LevelFiles.floor(folder.resolve("floor.obj"), 0);
        robot.interact(() -> drop.open(List.of(folder.resolve("floor.mtl"), mesh), Side.A));
        await("the mesh", () -> text("#level").equals("floor.obj"));
        robot.interact(() -> drop.open(List.of(Path.of("pom.xml")), Side.A));
        await("the refusal", () -> text("#problem").contains("Export it as .glb"));
        assertThat(read(() -> text("#level"))).isEqualTo("floor.obj");
    }

    private void clickInView(double across, double down) {
        robot.clickOn(read(() -> {
            Node view = node("#view-A");
            return view.localToScreen(
                    across * view.getLayoutBounds().getWidth(),
                    down * view.getLayoutBounds().getHeight());
        }));
    }
}
