package dev.footwork.level;

import static dev.footwork.testing.Scenery.v;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.footwork.lab.Probe;
import dev.footwork.lab.trial.Pace;
import dev.footwork.level.builtin.BuiltInLevel;
import dev.footwork.motor.settings.Settings;
import dev.footwork.motor.state.Button;
import dev.footwork.motor.state.MoveKind;
import dev.footwork.testing.Puppet;
import dev.footwork.testing.Tuning;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Each station of the moves and surfaces can be played as it is meant to be. */
class PlaygroundTest {
    private static final Level COURSE = BuiltInLevel.COURSE.level();
    private static final Settings ACROBAT = Tuning.preset("acrobat");

    /** The row's front line. The stations face south, so that their right is the west. */
    private static final double FRONT = 58;

    private static final double SOUTH = 180;

    /** Takes that were recorded without the island must not meet it. */
    @ParameterizedTest
    @ValueSource(strings = {"impulse", "crouch", "third-person", "rigidbody"})
    void aSprintingJumpFallsShortOfTheIsland(String preset) {
        Puppet runner = at(Tuning.preset(preset), 3, 0, 28).go(0).press(Button.SPRINT);
        runner.untilAirborne().press().until(it -> it.feet().y() < -5);
        assertThat(runner.feet().z()).isLessThan(FRONT - 10);
    }

    /** The default character walks at 5 m/s. */
    @ParameterizedTest
    @CsvSource({"8.5, 5", "4.25, 2", "1.5, 9"})
    void eachLaneHasItsSpeed(double x, double speed) {
        Puppet walker = at(Settings.DEFAULTS, x, 0, FRONT - 2).go(0);
        assertThat(walker.until(it -> it.feet().z() > FRONT + 6).madeSpeed()).isCloseTo(speed, within(1e-3));
    }

    /** At a tenth of 50 m/s², a stop from 5 m/s takes 2.5 m. */
    @Test
    void theIceIsSlippery() {
        Puppet skater = at(Settings.DEFAULTS, 8.5, 0, FRONT - 2)
                .go(0)
                .until(it -> it.feet().z() > FRONT + 2);
        double from = skater.feet().z();
        assertThat(skater.stop().play(2).feet().z() - from).isCloseTo(2.5, within(1e-3));
    }

    @ParameterizedTest
    @CsvSource({"impulse, -2, 3", "acrobat, -2, 3", "acrobat, 36, 10"})
    void aPadThrowsOnToItsBlock(String preset, double x, double height) {
        Puppet thrown =
                at(Tuning.preset(preset), x, 0, FRONT - 2).go(0).untilAirborne().stop();
        assertThat(thrown.untilGrounded().feet().y()).isCloseTo(height, within(1e-3));
    }

    @Test
    void aDashAloneCrossesTheFirstGap() {
        Puppet dasher =
                at(ACROBAT, -12, 1, FRONT + 1).go(0).until(it -> it.feet().z() > FRONT + 4.8);
        assertThat(dasher.tap(Button.DASH).play(0.3).stop().play(1).feet().y()).isCloseTo(1, within(1e-3));
    }

    @ParameterizedTest
    @CsvSource({"14, false", "26, true"})
    void theWiderGapsTakeAJumpAndADash(double edge, boolean sprint) {
        Puppet dasher = at(ACROBAT, -12, 1, FRONT + edge - 4).go(0);
        dasher.input.buttons.setHeld(Button.SPRINT, sprint);
        dasher.until(it -> it.feet().z() > FRONT + edge - 0.2)
                .press()
                .play(0.35)
                .release()
                .tap(Button.DASH);
        assertThat(dasher.untilGrounded().feet().y()).isCloseTo(1, within(1e-3));
    }

    @Test
    void theShaftCanBeClimbed() {
        Probe climb = new Probe("Up", new Spawn(v(-24, 0, FRONT + 2), 0), new Spawn(v(-21, 9, FRONT + 2), 0));
        assertThat(climb.run(ACROBAT, COURSE).get(Pace.WALK).text()).contains("makes it", "wall jump");
    }

    @Test
    void everyLedgeCanBeCaught() {
        Puppet climber = at(ACROBAT, -37, 0, FRONT - 2).go(0);
        for (double top : new double[] {2, 4.3, 6.9, 9.8}) {
            climber.play(0.8).press().tick().untilGrounded().release();
            assertThat(climber.feet().y()).isCloseTo(top, within(1e-3));
        }
    }

    @Test
    void theTunnelLetsOnlyADuckedCharacterThrough() {
        Puppet walker = at(ACROBAT, 22.5, 0, FRONT - 2).go(0).play(2);
        assertThat(walker.feet().z()).isLessThan(FRONT);
        assertThat(walker.press(Button.DUCK).play(2.5).feet().z()).isGreaterThan(FRONT + 4);
    }

    @Test
    void aSlideDownTheHumpCarriesThroughTheLowTunnel() {
        Puppet slider = at(ACROBAT, 17.5, 0, FRONT - 2).go(0).press(Button.SPRINT);
        slider.until(it -> it.feet().z() > FRONT + 8.5).press(Button.DUCK).tick();
        assertThat(slider.until(it -> it.move() != MoveKind.DUCK_SLIDE).feet().z())
                .isGreaterThan(FRONT + 19.8);
    }

    /** From 10 m up, at 3.4 m forward for each metre down, with a jump of 1.5 m to start. */
    @ParameterizedTest
    @CsvSource({"41, 12, 6", "31, 22, 4", "36, 32, 2"})
    void aGlideReachesEachTarget(double x, double distance, double height) {
        double edge = FRONT + 10;
        Probe glide =
                new Probe("Glide", new Spawn(v(36, 10, edge - 1), 0), new Spawn(v(x, height, edge + distance + 2), 0));
        Settings glider = Tuning.change(ACROBAT, "dash.distance=0 wall.jumpHeight=0 ledge.reach=0 duck.height=0");
        assertThat(glide.run(glider, COURSE).get(Pace.WALK).text()).contains("makes it", "with a glide");
    }

    private static Puppet at(Settings settings, double x, double y, double z) {
        return new Puppet(settings, COURSE, new Spawn(v(x, y, z), SOUTH));
    }
}
