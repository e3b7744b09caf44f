package dev.footwork.motor;

import static dev.footwork.motor.LadderSite.FACE;
import static dev.footwork.motor.LadderSite.TOP;
import static dev.footwork.testing.Scenery.v;
import static dev.footwork.testing.Timings.forEveryPreset;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.footwork.geometry.Pose;
import dev.footwork.level.Features;
import dev.footwork.level.Level;
import dev.footwork.level.Shapes;
import dev.footwork.level.Solid;
import dev.footwork.level.Spawn;
import dev.footwork.level.SphereGravity;
import dev.footwork.level.Volume;
import dev.footwork.motor.settings.Settings;
import dev.footwork.motor.settings.groups.BodySettings;
import dev.footwork.mover.Support;
import dev.footwork.testing.Puppet;
import dev.footwork.testing.Tuning;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Ladders as levels really have them: leaning, too short, too long, and in pieces. */
class LadderShapesTest {
    @ParameterizedTest
    @CsvSource({
        "3, 0",
        "15, 0",
        "30, 0",
        "15, 1",
        "30, 1",
        "15, -0.2",
        "30, -0.4",
        "42, -0.5",
        "0, 1",
        "0, -0.2",
        "0, -0.45",
        "0, -1"
    })
    void aLadderLeadsOverTheEdgeAndBack(double lean, double overhang) {
        assertLeadsUpAndDown(LadderSite.bare().tower().leaning(lean, 0, TOP + overhang));
        assertLeadsUpAndDown(LadderSite.bare().balcony().leaning(lean, 0, TOP + overhang));
    }

    @ParameterizedTest
    @CsvSource({"10, 0", "30, 0", "40, 0", "20, 1", "20, -0.2"})
    void soDoesOneThatLiesOnALeaningWall(double lean, double overhang) {
        assertLeadsUpAndDown(LadderSite.bare().buttress(lean).leaning(lean, 0, TOP + overhang));
    }

    @ParameterizedTest
    @CsvSource({"37, 90", "180, 180", "-70, 25"})
    void soDoesALeaningShortOneInPiecesUnderOtherGravity(double yaw, double roll) {
        assertLeadsUpAndDown(
                new LadderSite(yaw, roll).tower().leaning(15, 2.1, 3.8).leaning(15, 0, 2));
    }

    /** Its top is 0.5 m under the edge, and touches the wall there. */
    @Test
    void soDoesOneThatIsProppedAgainstTheWall() {
        assertLeadsUpAndDown(LadderSite.bare().tower().piece(v(0.8, 3.86, 0.3), v(0, 1.75, FACE + 0.9), 25));
    }

    @Test
    void aSeamInTheWallIsNoLedge() {
        LadderSite site = LadderSite.bare().box(v(-9, 0, -30), v(9, 3.6, FACE)).box(v(-9, 3.6, -30), v(9, TOP, FACE));
        assertLeadsUpAndDown(site.upright(0, 3.5));
    }

    /** The hands reach 0.75 x 1.8 = 1.35 m. */
    @Test
    void aLedgeThatTheHandsCannotReachEndsTheClimbAtTheTop() {
        Level level = LadderSite.bare().tower().upright(0, TOP - 1.4).level();
        Puppet puppet = new Puppet(Settings.DEFAULTS, level).go(0).play(5);

        assertThat(puppet.feet().y()).isCloseTo(TOP - 1.4, within(1e-6));
        assertThat(puppet.support()).isEqualTo(Support.LADDER);
    }

    /** Each is a list of pieces, given by the heights of their ends. */
    @ParameterizedTest
    @ValueSource(
            strings = {"0 2, 2 4", "2 4, 0 2", "0 2.5, 1.5 4", "0 1.875, 2.125 4", "3 4, 0 1, 2 3, 1 2", "0 4, 1 2"})
    void piecesInALineGiveTheTraceOfOneLadder(String pieces) {
        LadderSite site = LadderSite.bare().tower();
        Stream.of(pieces.split(", "))
                .map(piece -> piece.split(" "))
                .forEach(ends -> site.upright(Double.parseDouble(ends[0]), Double.parseDouble(ends[1])));
        Level inPieces = site.level();
        Level whole = LadderSite.bare().tower().upright(0, TOP).level();
        forEveryPreset(settings -> {
            Puppet twin = new Puppet(settings, whole);
            Puppet puppet = new Puppet(settings, inPieces).always(it -> {
                twin.go(it.input.yaw).tick();
                assertThat(it.feet()).isEqualTo(twin.feet());
                assertThat(it.support()).isEqualTo(twin.support());
            });
            puppet.go(0).until(it -> it.distance() > 4).go(180).until(it -> it.distance() < 2);
        });
    }

    @Test
    void aClimberChangesToAPieceThatIsOutOfLine() {
        assertLeadsUpAndDown(LadderSite.bare().tower().upright(0, 1.5).upright(2.4, TOP));
        assertLeadsUpAndDown(LadderSite.bare().tower().upright(0, 2).piece(v(1.4, 2, 0.5), v(0.3, 3, FACE + 0.25), 0));
        assertLeadsUpAndDown(
                LadderSite.bare().tower().leaning(20, 2, TOP).piece(v(0.8, 2, 0.3), v(0, 1, FACE + 0.89), 0));
    }

    @Test
    void aClimberCrossesToTheLadderAlongside() {
        Level level = LadderSite.bare()
                .tower()
                .upright(0, TOP)
                .piece(v(0.8, TOP, 0.3), v(0.85, TOP / 2, FACE + 0.15), 0)
                .level();
        forEveryPreset(settings -> new Puppet(settings, level)
                .go(0)
                .until(it -> it.feet().y() > 2)
                .stick(1, 0)
                .always(it -> assertThat(it.support()).isEqualTo(Support.LADDER))
                .until(it -> it.feet().x() > 1.1));
    }

    @Test
    void aShortLadderInPiecesLeadsUpOnAPlanet() {
        Solid ground = new Solid(Shapes.box(v(-3, 19, -9), v(3, 20, 3)), Solid.Scenery.FLOOR, true);
        Solid tower = new Solid(Shapes.box(v(-3, 20, -9), v(3, 24, -1)), Solid.Scenery.BLOCK, true);
        List<Volume> pieces = Stream.of(20.95, 22.85)
                .map(y -> new Volume(Volume.Kind.LADDER, v(0.8, 1.9, 0.3), Pose.of(v(0, y, -0.85), v(0, 0, 0))))
                .toList();
        Level level = new Level(
                "Test",
                new Spawn(v(0, 20, 0), 0),
                new SphereGravity(v(0, 0, 0)),
                List.of(ground, tower),
                new Features(pieces, List.of(), List.of()));
        forEveryPreset(settings -> {
            Puppet puppet = new Puppet(settings, level).go(0).until(it -> it.support() == Support.LADDER);
            puppet.until(it -> it.support() != Support.LADDER);
            assertThat(puppet.support()).isEqualTo(Support.GROUND);
            assertThat(puppet.until(it -> it.distance() > 2).feet().y()).isCloseTo(24, within(0.01));
        });
    }

    @ParameterizedTest
    @CsvSource({"0, 0", "0, 1", "15, 0", "15, 1", "0, -0.2"})
    void theTopNeedsNoStepHeightEvenAtTenHertz(double lean, double overhang) {
        LadderSite site = LadderSite.bare().tower().leaning(lean, 0, TOP + overhang);
        assertLeadsUp(site, new Puppet(Tuning.of("body.stepHeight=0 timing.tickRate=10"), site.level()));
    }

    /** These ladders have gaps of up to 1 m, which a body that is only 1 m tall cannot reach across. */
    private static void assertLeadsUpAndDown(LadderSite site) {
        Level level = site.level();
        forEveryPreset(preset -> {
            Settings settings = preset.with(BodySettings.HEIGHT, Math.max(1.4, preset.get(BodySettings.HEIGHT)));
            Puppet puppet = new Puppet(settings, level);
            assertLeadsUp(site, puppet);
            puppet.stick(0, -0.6).until(it -> it.support() == Support.LADDER);
            assertThat(site.unturned(puppet.feet()).y).as("where it is caught").isGreaterThan(TOP - 0.6);
            puppet.until(it -> it.support() != Support.LADDER);
            assertThat(site.unturned(puppet.feet()).y).as("where it lets go").isCloseTo(0, within(1e-3));
        });
    }

    /** It takes hold once, steps off on to the ledge, and is never higher than that. */
    private static void assertLeadsUp(LadderSite site, Puppet puppet) {
        puppet.always(it -> assertThat(site.unturned(it.feet()).y).isLessThan(TOP + 1e-3));
        puppet.stick(0, 1).until(it -> it.support() == Support.LADDER);
        List<Support> seen = new ArrayList<>(List.of(Support.LADDER));
        puppet.until(it -> {
            if (it.support() != seen.get(seen.size() - 1)) {
                seen.add(it.support());
            }
            return site.unturned(it.feet()).z < FACE - 1;
        });
        assertThat(seen).containsExactly(Support.LADDER, Support.GROUND);
        assertThat(site.unturned(puppet.feet()).y).isCloseTo(TOP, within(1e-3));
    }
}
