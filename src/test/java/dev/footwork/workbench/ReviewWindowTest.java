package dev.footwork.workbench;

import static org.assertj.core.api.Assertions.assertThat;

import dev.footwork.input.DrivingKey;
import dev.footwork.motor.state.Button;
import dev.footwork.replay.Side;
import dev.footwork.workbench.model.play.BlindTrial;
import java.nio.file.Files;
import java.util.Map;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

/** Takes, layouts, the blind trial and files, in the real window. */
class ReviewWindowTest extends WindowFixture {

    @Test
    void aJumpIsReviewedNamedSavedAndOpened() {
        robot.type(KeyCode.SPACE);
        await("the landing", () -> models.player().isLive() && models.player().time() > 1.2);
        robot.type(KeyCode.J);
        await("the last jump", () -> text("#take").equals("Last jump"));
        robot.type(KeyCode.F2).write("Wasd hop").type(KeyCode.ENTER);
        await("the name", () -> text("#take").equals("Wasd hop"));

        chosenFile = folder.resolve("hop.json");
        robot.push(KeyCode.CONTROL, KeyCode.SHIFT, KeyCode.T);
        await("the file", () -> Files.exists(chosenFile));
        robot.interact(models.review()::delete).push(KeyCode.CONTROL, KeyCode.T);
        await("the take again", () -> text("#take").equals("Wasd hop"));
    }

    @Test
    void ghostShowsBothFiguresInOneViewAndAWorkspaceBringsThatBack() {
        robot.interact(() -> models.player().seek(0.9));
        click("#ghost");
        await("one view", () -> !node("#view-B").isVisible() && pixelsOf(Side.B, "#view-A") > 20);
        chosenFile = folder.resolve("ours.json");
        robot.push(KeyCode.CONTROL, KeyCode.SHIFT, KeyCode.K);
        await("the file", () -> Files.exists(chosenFile));
        click("#split");
        robot.type(KeyCode.X);
        await(
                "the swap",
                () -> text("#takeoffDelay-B").equals("0.000") && node("#view-B").isVisible());

        robot.push(KeyCode.CONTROL, KeyCode.K);
        await(
                "the workspace",
                () -> text("#takeoffDelay-A").equals("0.000")
                        && !node("#view-B").isVisible());
    }

    @Test
    void aBlindTrialHidesWhatWouldGiveItAwayUntilItIsRevealed() {
        robot.type(KeyCode.B);
        await(
                "the trial",
                () -> node("#trialBar").isVisible()
                        && !node("#analysis").isVisible()
                        && !node("#headers").isVisible());
        assertThatAKeyReboundToFOnlyDrives();
        robot.type(KeyCode.ESCAPE, KeyCode.X, KeyCode.F, KeyCode.DIGIT1);
        await("the first vote", () -> models.trial().roundProperty().get().number() == 2);
        assertThat(read(() -> node("#analysis").isVisible())).isFalse();
        robot.type(KeyCode.F, KeyCode.DIGIT3, KeyCode.B);
        await(
                "the tally",
                () -> node("#result").isVisible() && node("#analysis").isVisible());

        assertThat(read(() -> models.trial().tally().rounds())).isEqualTo(2);
        assertThat(read(() -> models.presets().slot(Side.A).preset().name())).isEqualTo("Impulse");
    }

    private void assertThatAKeyReboundToFOnlyDrives() {
        robot.interact(() -> models.preferences().keysProperty().set(Map.of(DrivingKey.of(Button.JUMP), "F")));
        robot.type(KeyCode.F);
        await("the press", () -> !models.player().takeSoFar().presses().isEmpty());
        assertThat(read(() -> models.trial().roundProperty().get())).isEqualTo(new BlindTrial.Round(1, 1, false));
        robot.interact(() -> models.preferences().keysProperty().set(Map.of()));
    }

    @Test
    void theChartsMenuWritesTheReport() {
        chosenFile = folder.resolve("report");
        click("#export");
        robot.clickOn("Report as HTML…");
        await("the report", () -> Files.exists(folder.resolve("report.html")));
        assertThat(folder.resolve("report.html")).content().contains("Impulse", "Crouch", "<img");
    }
}
