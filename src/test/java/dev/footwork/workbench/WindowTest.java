package dev.footwork.workbench;

import static org.assertj.core.api.Assertions.assertThat;

import dev.footwork.motor.settings.Decimals;
import dev.footwork.motor.settings.groups.JumpSettings;
import dev.footwork.motor.settings.groups.WalkSettings;
import dev.footwork.motor.state.Phase;
import dev.footwork.mover.Support;
import dev.footwork.replay.Channel;
import dev.footwork.replay.Side;
import dev.footwork.replay.Trace;
import dev.footwork.testing.Takes;
import dev.footwork.testing.Tuning;
import java.nio.file.Files;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import javafx.geometry.Bounds;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.MenuButton;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.Region;
import javafx.scene.paint.Color;
import javafx.scene.robot.Robot;
import javafx.scene.text.Text;
import org.junit.jupiter.api.Test;

/** The main job, with real clicks and keys. */
class WindowTest extends WindowFixture {

    @Test
    void noTextIsClippedAtTheSmallestScreenInEitherTheme() {
        for (String group : List.of("gravity", "jump", "legs", "walk", "body", "camera")) {
            robot.interact(() -> ((Hyperlink) node("#" + group + " .hyperlink")).fire());
        }
        robot.clickOn("View").clickOn("Light theme");
        await(
                "the light theme",
                () -> ((Color) ((Region) node(".root"))
                                        .getBackground()
                                        .getFills()
                                        .get(0)
                                        .getFill())
                                .getBrightness()
                        > 0.9);
        assertThat(read(() -> stage.getScene().getRoot().lookupAll(".text").stream()
                        .filter(WindowTest::isShown)
                        .map(text -> ((Text) text).getText())
                        .filter(text -> text.endsWith("..."))
                        .toList()))
                .isEmpty();
    }

    @Test
    void oneInputDrivesBothEvenAfterAButtonWasClicked() {
        click("#edit-b");
        robot.press(KeyCode.S, KeyCode.SHIFT);
        await(
                "both to sprint",
                () -> now(Side.A).get(Channel.SPEED) > 7.9 && now(Side.B).get(Channel.SPEED) > 7.9);
        robot.release(KeyCode.S, KeyCode.SHIFT);
        await(
                "both to stop",
                () -> now(Side.A).get(Channel.SPEED) == 0 && now(Side.B).phase() == Phase.NONE);
        robot.type(KeyCode.SPACE);
        await("both to jump", () -> IntStream.rangeClosed(0, now(Side.B).row()).anyMatch(this::areBothInAJump));
        assertThat(read(() -> text("#mode"))).isEqualTo("PLAY");
        robot.type(KeyCode.P);
        await("review", () -> text("#mode").equals("REVIEW") && text("#take").equals("Take 1"));
    }

    /** It reads the traces, since on a busy machine no frame need fall inside the jump. */
    private boolean areBothInAJump(int row) {
        Trace a = now(Side.A).trace();
        return row < a.rows()
                && a.phase(row) == Phase.FALL
                && a.get(Channel.JUMP_FLAG, row) == 1
                && now(Side.B).trace().support(row) == Support.AIR;
    }

    @Test
    void aClickCapturesTheMouseAndEscapeFreesIt() {
        click("#take");
        await("the menu", () -> ((MenuButton) node("#take")).isShowing());
        click("#view-A");
        assertThat(read(() -> models.player().isLive()))
                .as("a click that closes a menu takes over")
                .isFalse();
        click("#view-A");
        await("the capture", () -> node("#shield").isVisible());
        double yaw = read(() -> models.pilot().aim().yaw());
        robot.moveBy(40, 0);
        await("the look to turn right", () -> Math.abs(now(Side.B).get(Channel.LOOK_YAW) - (yaw - 40 * 0.15)) < 0.5);
        Point2D start = read(() -> new Robot().getMousePosition());
        robot.moveBy(150, 0);
        await("a longer turn", () -> Math.abs(models.pilot().aim().yaw() - (yaw - 190 * 0.15)) < 0.5);
        assertThat(read(() -> new Robot().getMousePosition())).isEqualTo(start.add(150, 0));
        Bounds window = read(() -> node("#shield").localToScreen(node("#shield").getLayoutBounds()));
        robot.interact(() -> new Robot().mouseMove(window.getMinX() + 20, start.getY()));
        await("the pointer to be put back", () -> Math.abs(new Robot().getMouseX() - window.getCenterX()) < 2);
        double pixels = 40 + window.getMinX() + 20 - start.getX() + 10;
        robot.interact(
                () -> new Robot().mouseMove(new Robot().getMousePosition().add(10, 0)));
        await("no turn but the hand's", () -> Math.abs(models.pilot().aim().yaw() - (yaw - pixels * 0.15)) < 0.5);
        robot.type(KeyCode.ESCAPE);
        await("the release", () -> !node("#shield").isVisible());
    }

    @Test
    void aDragChangesOneSideRerunsTheTakeAndUndoesInOneStep() {
        play();
        click("#edit-a");
        robot.drag(read(() -> node("#jump-height .thumb"))).dropBy(30, 0);
        double height = read(() -> models.presets().settings().a().get(JumpSettings.HEIGHT));
        assertThat(height).isGreaterThan(2);
        await("the metric", () -> text("#apex-A").equals(Decimals.fixed(height, 3)));
        await("the rerun", () -> models.player().leadersTrace().at(0.8).get(Channel.HEIGHT) > 1.7);
        assertThat(read(() -> text("#apex-B"))).isEqualTo("1.200");
        robot.push(KeyCode.CONTROL, KeyCode.Z);
        await("the undo", () -> text("#apex-A").equals("1.200"));
        robot.push(KeyCode.CONTROL, KeyCode.SHIFT, KeyCode.Z);
        await("the redo", () -> text("#apex-A").equals(Decimals.fixed(height, 3)));
    }

    @Test
    void typingNeverDrivesAndABadNumberChangesNothing() {
        play();
        click("#search");
        robot.type(KeyCode.S, KeyCode.P, KeyCode.E, KeyCode.E, KeyCode.D, KeyCode.SPACE);
        assertThat(read(() -> List.of(
                        models.player().isLive(),
                        models.player().transport().isRunning(),
                        node("#legs").isVisible())))
                .containsExactly(false, true, false);
        robot.interact(models.player()::pause);
        type("#walk-speed", "-3");
        await("the message", () -> text("#problem").startsWith("Speed is -3, but it is a magnitude"));
        type("#walk-speed", "3,5");
        await(
                "the value",
                () -> models.presets().settings().b().get(WalkSettings.SPEED) == 3.5
                        && !node("#banner").isVisible());
    }

    @Test
    void aMovesSwitchBringsItsSettingsAndItsKey() {
        robot.interact(() -> ((TextField) node("#search")).setText("dash"));
        click("#move-dash .check-box");
        await("its settings", () -> node("#dash-distance").isVisible());
        robot.type(KeyCode.Q);
        await(
                "the dash",
                () -> now(Side.A).feet().length() > 3 && models.player().isLive());
    }

    @Test
    void aSavedSideOpensAsTheSameRunAndABadFileLeavesItAlone() throws Exception {
        type("#jump-crouchDepth", "0.4123456789");
        chosenFile = folder.resolve("deep");
        click("#side-B .save");
        chosenFile = folder.resolve("deep.json");
        click("#side-A .open");
        await(
                "the same run",
                () -> Arrays.equals(
                        Takes.bits(now(Side.A).trace()), Takes.bits(now(Side.B).trace())));

        chosenFile = Files.writeString(folder.resolve("bad.json"), "{ \"format\": 1, \"jump\": { \"hieght\": 2 } }");
        click("#side-A .open");
        await(
                "the message",
                () -> node("#banner").isVisible() && text("#problem").contains("Did you mean \"jump.height\"?"));
        assertThat(read(() -> text("#side-A #preset"))).isEqualTo("deep");
        assertThat(read(() -> models.presets().settings().a()))
                .isEqualTo(Tuning.preset("crouch", "jump.crouchDepth=0.4123456789"));
    }

    private static boolean isShown(Node node) {
        return node == null || (node.isVisible() && isShown(node.getParent()));
    }
}
