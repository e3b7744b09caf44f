package dev.footwork.workbench.driving;

import static org.assertj.core.api.Assertions.assertThat;

import dev.footwork.input.DrivingKey;
import dev.footwork.motor.state.Button;
import java.util.Map;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

class KeyMapTest {
    private static final DrivingKey JUMP = DrivingKey.of(Button.JUMP);
    private static final DrivingKey DASH = DrivingKey.of(Button.DASH);

    @Test
    void everyActionHasItsUsualKey() {
        assertThat(KeyMap.of(Map.of()).meaningOf(KeyCode.Q)).contains(DASH);
    }

    @Test
    void aKeyThatWasChosenBeforeTheMovesExistedStaysWithItsAction() {
        KeyMap map = KeyMap.of(Map.of(JUMP, "Q"));
        assertThat(map.meaningOf(KeyCode.Q)).contains(JUMP);
        assertThat(map.codes().values()).hasSameSizeAs(DrivingKey.ALL).doesNotHaveDuplicates();
    }
}
