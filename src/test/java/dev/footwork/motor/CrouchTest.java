package dev.footwork.motor;

import static dev.footwork.testing.Scenery.v;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.footwork.lab.Measurement;
import dev.footwork.lab.Metric;
import dev.footwork.lab.PressWindow;
import dev.footwork.motor.settings.NumberSetting;
import dev.footwork.motor.settings.Range;
import dev.footwork.motor.settings.Settings;
import dev.footwork.motor.settings.groups.GravitySettings;
import dev.footwork.motor.settings.groups.LegSettings;
import dev.footwork.motor.state.Phase;
import dev.footwork.motor.state.TickEvent;
import dev.footwork.testing.Puppet;
import dev.footwork.testing.Scenery;
import dev.footwork.testing.Tuning;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CrouchTest {
    /** The published figures have three decimals. */
    private static final double ROUNDED = 0.0005;

    private static final double EXACT = 1e-6;

    @ParameterizedTest
    @ValueSource(ints = {30, 60, 240})
    void followsItsPublishedTimeline(int rate) {
        Settings settings = Tuning.preset("crouch", "timing.tickRate=" + rate);
        Puppet puppet = new Puppet(settings).press().play(2);
        assertThat(puppet.times(TickEvent.LET_GO).get(0)).isCloseTo(0.078, within(ROUNDED));
        assertThat(puppet.times(TickEvent.TOUCH_DOWN).get(0)).isCloseTo(0.939, within(ROUNDED));

        Measurement measured = Measurement.of(settings);
        Map.of(
                        Metric.CROUCH_DIP,
                        0.480,
                        Metric.TAKEOFF_DELAY,
                        0.276,
                        Metric.LAUNCH_SPEED,
                        6.633,
                        Metric.TIME_TO_APEX,
                        0.607,
                        Metric.CLEARANCE,
                        1.1,
                        Metric.LANDING_DIP,
                        0.140,
                        Metric.BOUNCES,
                        0.0)
                .forEach((metric, value) ->
                        assertThat(measured.get(metric)).as(metric.key()).hasValueCloseTo(value, within(ROUNDED)));
        assertThat(measured.get(Metric.SETTLE_TIME)).hasValueCloseTo(0.313, within(0.002));
    }

    @ParameterizedTest
    @CsvSource({"20, 200, 150, 0.3", "9.81, 400, 60, 0.25", "30, 1500, 280, 0.2"})
    void undampedItsApexFollowsFromEnergy(double gravity, double stiffness, double push, double depth) {
        double standing = gravity / stiffness;
        Settings settings = Tuning.preset(
                "crouch",
                "gravity.acceleration=" + gravity,
                "legs.stiffness=" + stiffness,
                "jump.crouchAcceleration=" + push,
                "jump.crouchDepth=" + depth);
        assertThat(new Puppet(settings).press().play(2).highest())
                .isCloseTo(standing / 2 + push * (depth - standing) / gravity, within(EXACT));
    }

    @Test
    void withTheLandingsDampingItRisesSixMillimetresAndGivesControlBack() {
        Puppet puppet = new Puppet(Tuning.preset("crouch", "jump.pushOffDamping=22"))
                .press()
                .play(2);
        assertThat(puppet.highest()).isCloseTo(0.006, within(ROUNDED));
        assertThat(puppet.times(TickEvent.JUMP_STALLED)).hasSize(1);
        assertThat(puppet.state.phase).isEqualTo(Phase.NONE);
    }

    @Test
    void aPressDuringALandingIsATrampolineUnlessRepeatable() {
        DoubleSummaryStatistics repeatable = secondApexes("true");
        assertThat(List.of(repeatable.getMin(), repeatable.getMax()))
                .allSatisfy(apex -> assertThat(apex).isCloseTo(1.2, within(EXACT)));
        DoubleSummaryStatistics trampoline = secondApexes("false");
        assertThat(trampoline.getMin()).isCloseTo(0.65, within(0.05));
        assertThat(trampoline.getMax()).isCloseTo(2.5, within(0.05));
    }

    @Test
    void pressesDuringTheWindUpAreIgnored() {
        Puppet puppet = new Puppet(Tuning.preset("crouch", "jump.bufferTime=2 jump.airJumps=1"))
                .press()
                .play(0.2)
                .press()
                .play(3);
        assertThat(puppet.times(TickEvent.LIFT_OFF)).hasSize(1);
    }

    @Test
    void underALowRoofItEndsOnContactAndControlReturns() {
        Puppet puppet = new Puppet(Tuning.preset("crouch"), Scenery.floor().box(v(-2, 1.85, -2), v(2, 3, 2)))
                .press()
                .play(1.5);
        assertThat(puppet.state.phase).isEqualTo(Phase.NONE);
        assertThat(puppet.go(0).play(1).press().play(1).highest()).isCloseTo(1.2, within(EXACT));
    }

    @ParameterizedTest
    @CsvSource({"0.1, 0.2, 1", "0.1, 0.1, 0", "0, 0.25, 0"})
    void offAnEdgeItLiftsOffOnlyWithinCoyoteTime(double coyote, double pressedBeforeEdge, int jumps) {
        Settings settings = Tuning.preset("crouch", "jump.coyoteTime=" + coyote);
        double edge = JumpTest.onCliff(settings).untilAirborne().time();
        Puppet puppet = JumpTest.onCliff(settings)
                .play(edge - pressedBeforeEdge)
                .press()
                .play(1);
        assertThat(puppet.times(TickEvent.LIFT_OFF)).hasSize(jumps);
        assertThat(puppet.highest()).isCloseTo(1.2 * jumps, within(0.1));
    }

    @Test
    void anImpulseOnSpringLegsPeaksAtItsHeightFromAnyDepth() {
        for (double wait = 0; wait < 0.3; wait += 0.02) {
            Puppet puppet = new Puppet(Tuning.of("legs.model=spring"))
                    .press()
                    .untilAirborne()
                    .untilGrounded()
                    .play(wait);
            assertThat(apexOfNextJump(puppet.press())).isCloseTo(1.2, within(1e-3));
        }
    }

    @Test
    void springLegsSmoothAStepAndASlopeDoesNotLoadThem() {
        Puppet stepper = new Puppet(Tuning.preset("crouch"), Scenery.floor().ledge(2, 0.3))
                .go(0)
                .alwaysGrounded();
        double previous = 0;
        while (stepper.time() < 1.5) {
            assertThat(stepper.tick().height() - previous).isBetween(-EXACT, 0.05);
            previous = stepper.height();
        }
        assertThat(previous).isCloseTo(0.3, within(EXACT));
        Puppet.onSlope(Tuning.preset("crouch"), 40)
                .go(0)
                .always(it -> assertThat(it.state.bodyOffset()).isCloseTo(0, within(EXACT)))
                .play(1)
                .go(180)
                .play(1);
    }

    @ParameterizedTest
    @ValueSource(ints = {15, 20, 30, 60, 240})
    void stiffCriticalLegsFollowTheClosedFormAtAnyRate(int rate) {
        double frequency = 2 * Math.PI * 5;
        Puppet puppet = new Puppet(Tuning.of(
                "legs.model=spring timing.tickRate=" + rate,
                "legs.stiffness=" + frequency * frequency,
                "legs.damping=" + 2 * frequency));
        puppet.state.legs.depth += 0.1;
        puppet.always(it -> assertThat(it.height())
                        .isCloseTo(-0.1 * (1 + frequency * it.time()) * Math.exp(-frequency * it.time()), within(1e-9)))
                .play(1);
    }

    @Test
    void atEveryCornerOfTheSlidersTheLegsSettleInTheSameTimeAtAnyRate() {
        List<NumberSetting> sliders =
                List.of(LegSettings.STIFFNESS, LegSettings.DAMPING, LegSettings.TRAVEL, GravitySettings.ACCELERATION);
        for (int corner = 0; corner < 1 << sliders.size(); corner++) {
            Settings settings = Tuning.preset("impulse-soft");
            for (int i = 0; i < sliders.size(); i++) {
                Range range = sliders.get(i).slider();
                settings = settings.with(sliders.get(i), (corner >> i & 1) == 0 ? range.min() : range.max());
            }
            double fine = settleTime(settings, 240);
            for (int rate : new int[] {15, 20, 30, 60}) {
                assertThat(settleTime(settings, rate))
                        .as("%s", settings)
                        .isCloseTo(fine, within(Math.max(1.0 / rate, 0.1 * Math.abs(fine))));
            }
        }
    }

    /** Or -1 for legs that never settle, as undamped ones do not. */
    private static double settleTime(Settings settings, int rate) {
        return Measurement.of(
                        Tuning.change(settings, "timing.tickRate=" + rate),
                        PressWindow.DEFAULT,
                        List.of(Metric.SETTLE_TIME))
                .get(Metric.SETTLE_TIME)
                .orElse(-1);
    }

    private static DoubleSummaryStatistics secondApexes(String repeatable) {
        Settings settings = Tuning.preset("crouch", "timing.tickRate=1000 jump.repeatable=" + repeatable);
        return IntStream.range(0, 60)
                .mapToDouble(wait -> apexOfNextJump(new Puppet(settings)
                        .press()
                        .play(0.93 + 0.01 * wait)
                        .press()
                        .untilGrounded()))
                .summaryStatistics();
    }

    /** Where the next flight peaks, from its height and speed under 20 m/s^2. */
    private static double apexOfNextJump(Puppet puppet) {
        puppet.untilAirborne();
        double speed = puppet.state.verticalVelocity();
        return puppet.height() + speed * speed / 40;
    }
}
