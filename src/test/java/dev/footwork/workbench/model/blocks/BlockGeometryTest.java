package dev.footwork.workbench.model.blocks;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.footwork.geometry.Pose;
import dev.footwork.level.Block;
import dev.footwork.level.Level;
import dev.footwork.level.builtin.BuiltInLevel;
import java.util.List;
import java.util.OptionalInt;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class BlockGeometryTest {
    /** A block's numbers are rounded to a tenth of this, in metres. */
    private static final double ROUNDING = 1e-3;

    private static final Vector3dc UP = new Vector3d(0, 1, 0);
    private static final Vector3dc EYE = new Vector3d(3, 6, 9);
    private static final Level FLAT = BuiltInLevel.FLAT.level();
    private static final Block BOX = box(v(2, 1, 2), v(0, 0.5, 0), 0);

    private static Vector3d v(double x, double y, double z) {
        return new Vector3d(x, y, z);
    }

    private static Block box(Vector3dc size, Vector3dc centre, double turn) {
        return new Block(Block.Shape.BOX, size, centre, v(0, turn, 0), OptionalInt.empty());
    }

    private static Sight sightOf(Vector3dc point) {
        return new Sight(EYE, point.sub(EYE, new Vector3d()).normalize());
    }

    private static Block dragged(Block block, Handle handle, Vector3dc by, Snap snap, Level level) {
        Vector3d grip = handle.placeOn(block);
        return new Drag(block, handle, grip, sightOf(grip), level.gravity())
                .to(sightOf(grip.add(by, new Vector3d())), snap)
                .orElseThrow();
    }

    private static Block dragged(Block block, Handle handle, Vector3dc by) {
        return dragged(block, handle, by, Snap.COARSE, FLAT);
    }

    @ParameterizedTest
    @CsvSource({"0.2, -1, 0", "-1, 0.3, 90", "1, -0.3, -90"})
    void aNewBlockIsOnTheGridAndFacesAwayFromTheCamera(double viewX, double viewZ, double turn) {
        assertThat(new Placing(FLAT, Block.Shape.BOX)
                        .at(v(1.234, 0, -5.678), UP, v(viewX, -0.4, viewZ).normalize()))
                .isEqualTo(box(v(2, 1, 2), v(1.2, 0.5, -5.7), turn));
    }

    @Test
    void aClickOnAWallStandsTheBlockOnTheGroundAgainstIt() {
        assertThat(new Placing(FLAT, Block.Shape.BOX).at(v(5, 1.7, 0), v(-1, 0, 0), v(0, 0, -1)))
                .isEqualTo(box(v(2, 1, 2), v(4, 0.5, 0), -90));
    }

    @Test
    void onASlopeItSinksUntilItsLowEdgeTouches() {
        Block block =
                new Placing(FLAT, Block.Shape.BOX).at(v(0, 0, 0), v(1, 4, 0).normalize(), v(0, 0, -1));
        assertThat(Stand.of(block).foot().y()).isCloseTo(-0.25, within(ROUNDING));
    }

    @Test
    void onThePlanetItStandsUprightAndSlidesRoundTheCurve() {
        Level planet = BuiltInLevel.PLANET.level();
        Vector3d centre = v(0, -12, 0);
        Vector3d up = v(2, 6, 3).div(7);
        Block placed = new Placing(planet, Block.Shape.BOX).at(centre.fma(12, up, new Vector3d()), up, v(0, 0, -1));
        Block slid = dragged(placed, Handle.BODY, v(3, -1, 0), Snap.COARSE, planet);
        assertThat(slid.position().distance(placed.position())).isGreaterThan(2.5);
        for (Block block : List.of(placed, slid)) {
            Vector3d outward = block.position().sub(centre, new Vector3d()).normalize();
            assertThat(Stand.of(block).up().distance(outward)).isLessThan(ROUNDING);
            assertThat(block.pose().toLevel(v(1, -0.5, 1)).distance(centre)).isCloseTo(12, within(0.01));
        }
    }

    @Test
    void aSideMovesToTheGridAndTheOppositeSideStays() {
        assertThat(dragged(BOX, Handle.RIGHT, v(0.83, 0, 0))).isEqualTo(box(v(2.8, 1, 2), v(0.4, 0.5, 0), 0));
        assertThat(dragged(BOX, Handle.BACK, v(0, 0, -1.04))).isEqualTo(box(v(2, 1, 3), v(0, 0.5, -0.5), 0));
        assertThat(dragged(BOX, Handle.TOP, v(0, 0.234, 0), Snap.FINE, FLAT))
                .isEqualTo(box(v(2, 1.23, 2), v(0, 0.615, 0), 0));
        assertThat(dragged(BOX, Handle.TOP, v(0, -3, 0))).isEqualTo(box(v(2, 0.1, 2), v(0, 0.05, 0), 0));
    }

    @Test
    void aBlockSlidesLiftsAndTurnsInSteps() {
        assertThat(dragged(BOX, Handle.BODY, v(1.26, 0, -0.33))).isEqualTo(box(v(2, 1, 2), v(1.3, 0.5, -0.3), 0));
        assertThat(dragged(BOX, Handle.LIFT, v(0, 0.68, 0))).isEqualTo(box(v(2, 1, 2), v(0, 1.2, 0), 0));
        // The corner at (1, 1) goes to (1, -1.1), which is 92.7 degrees to the left.
        assertThat(dragged(BOX, Handle.TURN, v(0, 0, -2.1))).isEqualTo(box(v(2, 1, 2), v(0, 0.5, 0), 90));
    }

    @Test
    void aPointerInTheSkyMovesNothing() {
        Drag drag = new Drag(BOX, Handle.BODY, UP, sightOf(UP), FLAT.gravity());
        assertThat(drag.to(sightOf(v(0, 9, 0)), Snap.COARSE)).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(doubles = {-135, -90, 30, 90, 135, 180})
    void anUprightBlockTurnsAboutYAlone(double turn) throws Exception {
        assertThat(Measure.TURN.typed(BOX, Double.toString(turn))).isEqualTo(box(v(2, 1, 2), v(0, 0.5, 0), turn));
    }

    @ParameterizedTest
    @CsvSource({"10, 20, 30", "170, 20, -100", "40, 90, 0", "40, -90, 25", "90, 0, 0", "0, 0, 180"})
    void aTiltedBlockKeepsItsFootAndItsTiltWhenItIsSized(double x, double y, double z) throws Exception {
        Block tilted = new Block(Block.Shape.RAMP, v(2, 1, 2), v(1, 2, 3), v(x, y, z), OptionalInt.empty());
        Pose higher = Measure.HEIGHT.typed(tilted, "3").pose();
        for (Vector3d corner : List.of(v(1, 0, 1), v(-1, 0, 1), v(1, 0, -1))) {
            Vector3d before = tilted.pose().toLevel(new Vector3d(corner).sub(0, 0.5, 0));
            assertThat(higher.toLevel(corner.sub(0, 1.5, 0)).distance(before)).isLessThan(ROUNDING);
        }
    }

    @Test
    void aBadNumberIsRefusedWithItsName() {
        assertThatThrownBy(() -> Measure.HEIGHT.typed(BOX, "0"))
                .hasMessage("Height is 0, but it must be from 0.01 to 1000.");
    }
}
