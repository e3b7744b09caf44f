package dev.footwork.motor;

import static dev.footwork.motor.LadderSite.FACE;
import static dev.footwork.motor.LadderSite.TOP;
import static dev.footwork.testing.Scenery.v;
import static dev.footwork.testing.Timings.forEveryPreset;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.footwork.level.Level;
import dev.footwork.motor.settings.Settings;
import dev.footwork.motor.settings.groups.BodySettings;
import dev.footwork.mover.Support;
import dev.footwork.testing.Puppet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A ladder takes hold only when the player means it. */
class LadderGrabTest {
    private static final Level TOWER = LadderSite.bare().tower().upright(0, TOP).level();

    @ParameterizedTest
    @CsvSource({"0.5, false", "1.5, false", "2.5, false", "1.5, true"})
    void aRunningJumpAlongTheWallGoesPast(double takeOff, boolean letsGo) {
        forEveryPreset(settings -> {
            Puppet puppet = neverClimbing(new Puppet(settings, TOWER, v(-6, 0, besideWall(settings))));
            puppet.go(-90).until(it -> it.feet().x() > -takeOff).press().play(0.3);
            puppet.stick(0, letsGo ? 0 : 1).play(2);
        });
    }

    @Test
    void aStandingJumpInFrontOfItComesDownAgain() {
        forEveryPreset(settings -> neverClimbing(new Puppet(settings, TOWER, v(0, 0, besideWall(settings))))
                .press()
                .play(3));
    }

    @Test
    void aLeapAtItIsCaughtThoughTheStickIsLetGo() {
        Puppet puppet = new Puppet(Settings.DEFAULTS, TOWER).go(0).until(it -> it.distance() > 0.8);
        puppet.press().until(it -> it.distance() > 2.4).stop().play(1);

        assertThat(puppet.support()).isEqualTo(Support.LADDER);
    }

    @Test
    void aStepOffTheLedgeIsCaughtThoughTheStickIsLetGo() {
        forEveryPreset(settings -> {
            Puppet puppet = new Puppet(settings, TOWER, v(0, TOP, FACE - 1)).go(180);
            puppet.until(it -> it.support() != Support.GROUND).stop().play(2);
            assertThat(puppet.feet().y()).isGreaterThan(TOP - 1);
        });
    }

    /** The wall is 0.1 m thick. The volume's centre is before it, on its face, or inside it. */
    @ParameterizedTest
    @CsvSource({"0, 0.1", "180, 0.1", "0, 0", "0, -0.02", "180, -0.02"})
    void theFarSideOfAThinWallHasNoRungs(double yaw, double centre) {
        LadderSite site = new LadderSite(yaw, 0).box(v(-9, 0, FACE - 0.1), v(9, TOP, FACE));
        Level level =
                site.piece(v(0.8, TOP, 0.7), v(0, TOP / 2, FACE + centre), 0).level();
        forEveryPreset(settings -> {
            Puppet puppet = new Puppet(settings, level).stick(0, 1).until(it -> it.support() == Support.LADDER);
            neverClimbing(puppet.until(it -> it.support() != Support.LADDER));
            puppet.until(it -> site.unturned(it.feet()).z < FACE - 0.2).stick(0, 0.5);
            puppet.until(it -> it.feet().y() < 1e-3);
            assertThat(site.unturned(puppet.feet()).z).isLessThan(FACE);
        });
    }

    @ParameterizedTest
    @ValueSource(doubles = {-1, 0, 0.5})
    void norDoesAJumpThereFindAny(double stick) {
        LadderSite site = LadderSite.bare().box(v(-9, 0, FACE - 0.1), v(9, 9, FACE));
        Level level =
                site.piece(v(0.8, TOP, 0.7), v(0, TOP / 2, FACE + 0.05), 0).level();
        forEveryPreset(settings -> {
            double z = FACE - 0.1 - BodySettings.shape(settings).outerRadius();
            Puppet puppet = neverClimbing(new Puppet(settings, level, v(0, 0, z)));
            puppet.press().untilAirborne().stick(0, stick).untilGrounded();
            assertThat(puppet.feet().y()).isCloseTo(0, within(1e-3));
        });
    }

    private static double besideWall(Settings settings) {
        return FACE + BodySettings.shape(settings).outerRadius() + 0.05;
    }

    private static Puppet neverClimbing(Puppet puppet) {
        return puppet.always(
                it -> assertThat(it.support()).as("at %s", it.feet()).isNotEqualTo(Support.LADDER));
    }
}
