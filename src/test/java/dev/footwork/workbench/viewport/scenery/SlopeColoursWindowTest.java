package dev.footwork.workbench.viewport.scenery;

import static org.assertj.core.api.Assertions.assertThat;

import dev.footwork.level.UniformGravity;
import dev.footwork.testing.Scenery;
import dev.footwork.workbench.VirtualDisplay;
import dev.footwork.workbench.style.Token;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@ExtendWith(VirtualDisplay.class)
class SlopeColoursWindowTest {
    @ParameterizedTest
    @CsvSource({"0, FLOOR", "30, CLIMBABLE", "45, CLIMBABLE", "46, UNCLIMBABLE", "90, BLOCK", "150, CLIMBABLE"})
    void aFaceIsColouredByItsSlopeHoweverItIsWound(double degrees, Token colour) {
        assertThat(SlopeMeshes.of(Scenery.empty().slope(degrees).mesh(), UniformGravity.Y_UP, 45))
                .containsOnlyKeys(colour);
    }
}
