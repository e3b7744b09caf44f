package dev.footwork.workbench;

import static org.assertj.core.api.Assertions.assertThat;

import dev.footwork.motor.state.Phase;
import dev.footwork.replay.Channel;
import dev.footwork.replay.Side;
import dev.footwork.testing.Tuning;
import dev.footwork.testing.VirtualGamepad;
import dev.footwork.workbench.model.Question;
import dev.footwork.workspace.EditScope;
import java.util.List;
import java.util.stream.IntStream;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import org.controlsfx.control.StatusBar;
import org.junit.jupiter.api.Test;

/** The gamepad, the cameras, the overlay and the warnings, in the real window. */
class FeelWindowTest extends WindowFixture {
    @Test
    void aGamepadPluggedInWhileItRunsWaitsForAQuestionAndThenTakesOverAtItsOwnSpeed() {
        play();
        VirtualGamepad pad = read(() -> new VirtualGamepad("Test pad"));
        await("the news", () -> ((StatusBar) node("#status")).getText().startsWith("Test pad"));
        robot.interact(() -> models.notices().ask(new Question("Go on?", "", List.of(Question.Answer.CLOSE))));
        robot.interact(() -> pad.leftStick(0, -0.55));
        awaitFrames();
        assertThat(read(() -> models.player().isLive()))
                .as("drives behind a question")
                .isFalse();
        robot.type(KeyCode.ESCAPE);
        await(
                "half speed",
                () -> models.player().isLive() && Math.abs(now(Side.B).get(Channel.SPEED) - 2.5) < 0.01);
        double yaw = read(() -> models.pilot().aim().yaw());
        robot.interact(() -> pad.rightStick(0.3, 0)).interact(pad::pressBottomButton);
        // On a slow machine the whole jump may fall between two looks, so it is looked for in the trace.
        await(
                "the jump",
                () -> IntStream.range(0, now(Side.A).trace().rows())
                        .anyMatch(row -> now(Side.A).trace().phase(row) == Phase.RISE));
        await("the turn", () -> models.pilot().aim().yaw() < yaw - 5);
        robot.interact(pad::unplug);
        await("the stop", () -> now(Side.A).get(Channel.SPEED) == 0);
    }

    /** Each frame polls the gamepad and moves the cursor. */
    private void awaitFrames() {
        for (int frame = 0; frame < 3; frame++) {
            double time = read(() -> models.player().time());
            await("a frame", () -> models.player().time() != time);
        }
    }

    @Test
    void firstPersonHidesTheFigureAndTheOtherCamerasShowIt() {
        play();
        robot.interact(() -> models.player().seek(0));
        for (String camera : List.of("Third person", "First person", "Side view", "Free orbit", "Preset's own")) {
            robot.type(KeyCode.C);
            await(
                    camera,
                    () -> text("#camera").equals(camera)
                            && pixelsOf(Side.B, "#view-B") > 400 != camera.equals("First person"));
        }
    }

    @Test
    void theWarningCountTurnsToTheSideAtFaultAlone() {
        robot.interact(() -> models.presets().edit(List.of(Side.B), any -> Tuning.preset("crouch", "legs.damping=1")));
        click("#edit-a");
        await("the count", () -> node("#warnings").isVisible());
        click("#warnings");
        await("the setting", () -> ((TextField) node("#search")).getText().equals("legs.damping"));
        assertThat(read(() -> models.preferences().editScopeProperty().get())).isEqualTo(EditScope.B);
    }

    @Test
    void aWarningShowsBesideTheSettingAtFaultUntilItIsMended() {
        type("#legs-damping-damping-ratio", "0.1");
        await(
                "the warning",
                () -> text("#legs-damping .warning-text").equals("B: The landing bounces. Raise the damping."));
        assertThat(read(() -> ((TextField) node("#legs-damping .text-field")).getText()))
                .isEqualTo("2.828");
        click("#legs-damping .text-field");
        await(
                "all its digits",
                () -> ((TextField) node("#legs-damping .text-field")).getText().equals("2.82843"));
        robot.type(KeyCode.ESCAPE);
        click("#legs-damping .reset");
        await(
                "no warning",
                () -> !node("#legs-damping .warning-text").isVisible()
                        && !node("#warnings").isVisible());
    }
}
