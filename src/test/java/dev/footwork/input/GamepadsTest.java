package dev.footwork.input;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.footwork.motor.state.Button;
import dev.footwork.replay.Stick;
import dev.footwork.testing.OtherJvm;
import dev.footwork.testing.VirtualGamepad;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GamepadsTest {
    @Test
    void aPadMayComeAndGoAtAnyTime() throws Exception {
        try (Gamepads gamepads = Gamepads.open()) {
            for (String name : List.of("First pad", "Second pad")) {
                assertThat(gamepads.poll()).isEqualTo(Hands.IDLE);
                VirtualGamepad pad = new VirtualGamepad(name);
                assertThat(gamepads.poll()).isEqualTo(Hands.IDLE);
                assertThat(gamepads.names()).contains(name);
                pad.pressBottomButton();
                pad.pullRightTrigger();
                assertThat(gamepads.poll())
                        .isEqualTo(new Hands(Stick.REST, Stick.REST, Set.of(Button.JUMP, Button.SPRINT)));
                pad.unplug();
                assertThat(gamepads.poll()).isEqualTo(Hands.IDLE);
                assertThat(gamepads.names()).doesNotContain(name);
            }
        }
    }

    @ParameterizedTest
    @CsvSource({"0.1, 0", "0.19, 0.05", "0.55, 0.5", "0.97, 1"})
    void aStickIsDeadNearItsCentreAnalogBeyondAndKeepsItsDirection(double raw, double clean) throws Exception {
        try (Gamepads gamepads = Gamepads.open()) {
            VirtualGamepad pad = new VirtualGamepad("Pad");
            gamepads.poll();
            pad.leftStick(0.6 * raw, 0.8 * raw);
            pad.rightStick(-raw, 0);
            Hands hands = gamepads.poll();
            pad.unplug();
            assertThat(new double[] {
                        hands.move().right(),
                        hands.move().forward(),
                        hands.look().right()
                    })
                    .containsExactly(new double[] {0.6 * clean, 0.8 * clean, -clean}, within(1e-3));
        }
    }

    @Test
    void whenSdlCannotLoadItSaysWhyInOneLine() throws Exception {
        assertThat(OtherJvm.run(Opener.class, Map.of(), "-Dorg.lwjgl.sdl.libname=missing"))
                .hasLineCount(1)
                .startsWith("SDL did not load: ")
                .contains("missing");
    }

    /** Prints why the gamepads did not open. */
    static final class Opener {
        public static void main(String[] args) {
            try {
                Gamepads.open().close();
            } catch (GamepadsUnavailableException e) {
                System.out.println(e.getMessage());
            }
        }
    }
}
