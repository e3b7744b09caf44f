package dev.footwork.workbench;

import static org.assertj.core.api.Assertions.assertThat;

import javafx.event.Event;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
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

    /** The words arrive before the card's first frame, as they do from a quick typist on a busy machine. */
    private void search(String words) {
        robot.interact(() -> {
            send(new KeyEvent(KeyEvent.KEY_PRESSED, "", "", KeyCode.P, false, true, false, false));
            words.chars()
                    .forEach(letter -> send(new KeyEvent(
                            KeyEvent.KEY_TYPED,
                            Character.toString(letter),
                            "",
                            KeyCode.UNDEFINED,
                            false,
                            false,
                            false,
                            false)));
        });
        assertThat(read(() -> ((TextField) node("#query")).getText())).isEqualTo(words);
        robot.type(KeyCode.ENTER);
    }

    private void send(KeyEvent event) {
        Event.fireEvent(stage.getScene().getFocusOwner(), event);
    }
}
