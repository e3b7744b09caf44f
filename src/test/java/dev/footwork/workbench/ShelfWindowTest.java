package dev.footwork.workbench;

import static org.assertj.core.api.Assertions.assertThat;

import dev.footwork.workbench.style.Views;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

class ShelfWindowTest extends WindowFixture {
    @Test
    void keepsNamesAndFlipsAVariation() {
        assertThat(read(() -> stage.getScene().lookup("#shelf"))).isNull();
        robot.push(KeyCode.CONTROL, KeyCode.DIGIT1);
        await("the first curve", () -> text(".variation .apex").equals("1.20 m"));
        click(".variation .name");
        await("the name's field", () -> Views.isTyping(stage.getScene()));
        robot.write("hop 2").type(KeyCode.ENTER);
        await("A to take the name", () -> text("#side-A #preset").equals("hop 2"));
        assertThat(read(() -> text("#side-B #preset"))).isEqualTo("Crouch");

        robot.push(KeyCode.SHIFT, KeyCode.DIGIT2);
        await("B to flip during a sprint", () -> text("#side-B #preset").equals("hop 2"));
    }
}
