package dev.footwork.workbench.model.shelf;

import static org.assertj.core.api.Assertions.assertThat;

import dev.footwork.motor.settings.Preset;
import dev.footwork.motor.settings.Settings;
import dev.footwork.testing.Tuning;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BlendTest {
    private static Settings blend(String from, String to, int percent) {
        return new Blend(new Preset("From", "", Tuning.of(from)), new Preset("To", "", Tuning.of(to)))
                .at(percent)
                .settings();
    }

    @ParameterizedTest
    @CsvSource({
        "jump.height=1, jump.height=3, 25, jump.height=1.5",
        "jump.height=1.23456789, jump.height=3, 0, jump.height=1.23456789",
        "jump.height=1, jump.height=1.23456789, 100, jump.height=1.23456789",
        "jump.airJumps=0, jump.airJumps=3, 60, jump.airJumps=2",
        "timing.tickRate=30, timing.tickRate=120 jump.fromSlide=true, 49, timing.tickRate=30",
        "timing.tickRate=30, timing.tickRate=120 jump.fromSlide=true, 50, timing.tickRate=120 jump.fromSlide=true",
        "jump.height=2, jump.model=crouch jump.crouchDepth=0.5, 40, jump.height=2 jump.crouchDepth=0.5"
    })
    void numbersSlideAndChoicesSwitch(String from, String to, int percent, String expected) {
        assertThat(blend(from, to, percent)).isEqualTo(Tuning.of(expected));
    }

    /** Critical damping is twice the root of the stiffness: 20 for 100, 140 for 4900, and 100 for their mean. */
    @Test
    void criticallyDampedLegsStayCriticallyDamped() {
        assertThat(blend(
                        "legs.model=spring legs.stiffness=100 legs.damping=20",
                        "legs.model=spring legs.stiffness=4900 legs.damping=140",
                        50))
                .isEqualTo(Tuning.of("legs.model=spring legs.stiffness=2500 legs.damping=100"));
    }

    @Test
    void anyTwoLegalPresetsHaveALegalBlend() {
        Random random = new Random(1);
        for (int percent = 1; percent < Blend.WHOLE_PERCENT; percent += 3) {
            Blend blend =
                    new Blend(new Preset("", "", Tuning.extreme(random)), new Preset("", "", Tuning.extreme(random)));
            assertThat(blend.at(percent).name()).isEqualTo("Blend " + percent + " %");
        }
    }
}
