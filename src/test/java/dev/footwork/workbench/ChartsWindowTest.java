package dev.footwork.workbench;

import static org.assertj.core.api.Assertions.assertThat;

import dev.footwork.motor.settings.Settings;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

class ChartsWindowTest extends WindowFixture {
    @Test
    void theChartsGrowAndADragOfTheApexIsOneUndo() {
        play();
        double height = read(() -> node("#chart").getLayoutBounds().getHeight());
        robot.drag(read(() -> node(".divider.level"))).dropBy(0, -100);
        await("taller charts", () -> Math.abs(node("#chart").getLayoutBounds().getHeight() - height - 100) < 3);

        click("#fill");
        await(
                "only the charts",
                () -> node("#analysis").getLayoutBounds().getWidth()
                        == stage.getScene().getWidth());
        robot.moveTo(read(() -> node("#fill")));
        await("a calm chart while the take plays", () -> !showsHandles());
        robot.type(KeyCode.P);
        await("the handles, with no pointer over the chart", this::showsHandles);
        Settings first = read(() -> models.presets().settings().a());
        robot.drag(read(() -> node("#handle-APEX-A"))).moveBy(0, 20).dropBy(0, 20);
        robot.type(KeyCode.ESCAPE);
        await("a lower jump", () -> node(".feel").isVisible() && Double.parseDouble(text("#apex-A")) < 1);
        assertThat(read(() -> text("#apex-B"))).isEqualTo("1.200");

        robot.push(KeyCode.CONTROL, KeyCode.Z);
        await("the first settings", () -> models.presets().settings().a().equals(first));
    }

    private boolean showsHandles() {
        return node("#handle-APEX-A").isVisible()
                && node("#handle-APEX-A").getParent().isVisible();
    }
}
