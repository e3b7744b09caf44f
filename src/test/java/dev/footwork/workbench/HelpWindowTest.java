package dev.footwork.workbench;

import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.stage.Window;
import org.junit.jupiter.api.Test;

class HelpWindowTest extends WindowFixture {
    @Test
    void theSearchRunsACommandShowsASettingAndOpensTheManual() {
        search("overlay");
        await("the overlay", () -> models.display().overlay().get());
        search("coyote");
        await(
                "the setting alone",
                () -> node("#jump-coyoteTime").isVisible() && !node("#legs").isVisible());
        search("manual");
        await(
                "the manual",
                () -> Window.getWindows().stream()
                        .anyMatch(shown -> shown.getScene().lookup(".manual-page .link") != null));
    }

    private void search(String words) {
        robot.push(KeyCode.CONTROL, KeyCode.P);
        await("the search", () -> stage.getScene().lookup("#query") != null);
        robot.interact(() -> ((TextField) stage.getScene().getFocusOwner()).setText(words));
        robot.type(KeyCode.ENTER);
    }
}
