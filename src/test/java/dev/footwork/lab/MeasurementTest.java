package dev.footwork.lab;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.footwork.level.builtin.BuiltInLevel;
import dev.footwork.motor.settings.Settings;
import dev.footwork.testing.Puppet;
import dev.footwork.testing.Tuning;
import java.util.EnumSet;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MeasurementTest {
    @Test
    void anImpulseJumpsMetricsAreThoseOfAParabola() {
        double rise = Math.sqrt(2 * 2 / 10.0);
        Measurement measured =
                ofJump(Tuning.of("jump.height=2 gravity.acceleration=10 jump.hold=cut jump.releaseFactor=0"));
        double tapped = 0.05 * 10 * rise - 5 * 0.05 * 0.05;
        assertThat(EnumSet.range(Metric.APEX, Metric.BOUNCES).stream()
                        .mapToDouble(metric -> measured.get(metric).orElseThrow())
                        .toArray())
                .containsExactly(
                        new double[] {2, 0, 2 * rise, 0, 0, 2, tapped, 10 * rise, rise, rise, rise, 0, 0},
                        within(1e-6));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            mobius-walker | timing.tickRate=20 | legs.stiffness | unstable at this tick rate. Lower the stiffness
            mobius-walker | walk.drag=130 | walk.drag | Keep it under 120
            crouch | jump.crouchDepth=0.79 jump.crouchAcceleration=60 | jump.crouchDepth | never reaches the crouch
            crouch | legs.travel=0.5 | legs.travel | bottom out
            crouch | jump.pushOffDamping=22 | jump.crouchAcceleration | never leaves the ground
            impulse-soft | jump.height=0.05 | jump.height | never leaves the ground
            crouch | legs.damping=4 | legs.damping | bounces
            crouch | legs.model=rigid | legs.model | needs spring legs
            impulse | body.height=0.4 | body.height | a ball 0.60 m across
            classic-fps | walk.speed=6 | jump.height | 1.42 m, not the 1.25 m asked for
            impulse | gravity.airDrag=2 | jump.height | 0.83 m, not the 1.20 m asked for. Lower the air
            """)
    void eachFaultIsBlamedOnItsSetting(String preset, String change, String key, String text) {
        assertThat(ofJump(Tuning.preset(preset, change)).warnings()).anySatisfy(warning -> {
            assertThat(warning.setting().key()).isEqualTo(key);
            assertThat(warning.text()).contains(text);
        });
    }

    /** Stiffness 1500 and damping 12 need (12 + sqrt(6144)) / 4 = 22.6 Hz. */
    @ParameterizedTest
    @CsvSource({"22, true", "23, false"})
    void theStabilityWarningMarksWhereTheSpringReallyBlowsUp(int rate, boolean unstable) {
        Settings settings =
                Tuning.preset("mobius-walker", "timing.tickRate=" + rate, "gravity.acceleration=500 legs.travel=3");
        assertThat(ofJump(settings).warnings().stream()
                        .anyMatch(warning -> warning.fault().contains("spring is unstable")))
                .isEqualTo(unstable);
        Puppet dropped = new Puppet(settings, BuiltInLevel.FLAT.level(), new Vector3d(0, 0.001, 0)).play(30);
        assertThat(Math.abs(dropped.state.verticalVelocity()) > 0.01)
                .as("still moving")
                .isEqualTo(unstable);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "impulse",
                "crouch",
                "impulse-soft",
                "crouch-quick",
                "rigidbody",
                "platformer",
                "soldier",
                "moon-walk",
                "human"
            })
    void ourOwnPresetsHaveNoFaults(String preset) {
        assertThat(ofJump(Tuning.preset(preset)).warnings()).isEmpty();
    }

    @Test
    void theQuickCrouchIsQuickAndClearsWhatTheImpulseDoes() {
        Measurement measured = ofJump(Tuning.preset("crouch-quick"));
        assertThat(measured.get(Metric.TAKEOFF_DELAY).orElseThrow()).isLessThan(0.12);
        assertThat(measured.get(Metric.CLEARANCE).orElseThrow()).isBetween(1.2, 1.23);
    }

    private static Measurement ofJump(Settings settings) {
        return Measurement.of(settings, PressWindow.DEFAULT, MetricGroup.JUMP.metrics());
    }
}
