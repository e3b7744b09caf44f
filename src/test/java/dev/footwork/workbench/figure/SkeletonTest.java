package dev.footwork.workbench.figure;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.footwork.files.Library;
import dev.footwork.level.Level;
import dev.footwork.level.builtin.BuiltInLevel;
import dev.footwork.motor.settings.Settings;
import dev.footwork.motor.state.MoveKind;
import dev.footwork.replay.Run;
import dev.footwork.replay.Take;
import dev.footwork.replay.TakeKey;
import dev.footwork.replay.Trace;
import dev.footwork.testing.Tuning;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SkeletonTest {
    private static final Level FLAT = BuiltInLevel.FLAT.level();

    @Test
    void theKneesBendByTheRealLegDepth() {
        Trace trace =
                Run.play(Tuning.preset("crouch"), FLAT, Take.of(1, TakeKey.at(0).jumping(true)));
        Skeleton deepest = Skeleton.of(Gait.of(trace, 0.15, 1));
        assertThat(deepest.pelvis().y()).isCloseTo(Skeleton.HIP_HEIGHT - 0.58, within(0.002));
        Skeleton.Half leg = deepest.left();
        assertThat(new double[] {
                    leg.hip().distance(leg.knee()),
                    leg.knee().distance(leg.ankle()),
                    leg.ankle().y()
                })
                .containsExactly(
                        new double[] {Skeleton.LEG_BONE, Skeleton.LEG_BONE, Skeleton.ANKLE_HEIGHT}, within(1e-9));
        assertThat(leg.knee().z()).isLessThan(leg.ankle().z());
    }

    @ParameterizedTest
    @CsvSource({"1.5, 0, 1", "5, 0, 1", "9, 0, 1", "3, 1, 0", "3, 0, -1"})
    void aPlantedFootDoesNotSkateAtAnySpeedOrHeading(double speed, double right, double forward) {
        Settings settings = Tuning.preset("crouch", "turn.model=look walk.speed=" + speed);
        Trace trace = Run.play(settings, FLAT, Take.of(4, TakeKey.at(0).moving(right, forward)));
        int planted = 0;
        for (double time = 1; time < 4; time += 0.01) {
            Vector3d before = ankle(trace, time);
            Vector3d after = ankle(trace, time + 0.001);
            if (Math.max(before.y, after.y) < Skeleton.ANKLE_HEIGHT + 1e-9) {
                assertThat(after.distance(before) / 0.001).isLessThan(0.01 * speed);
                planted++;
            }
        }
        assertThat(planted).isGreaterThan(30);
    }

    @Test
    void aJumpDrivesAKneeUpAndAFallSpreadsTheArms() {
        Trace trace = Run.play(
                Tuning.of("animation.freeFall=velocity jump.height=5"),
                FLAT,
                Take.of(2, TakeKey.at(0).jumping(true)));
        Skeleton standing = Skeleton.of(Gait.of(trace, 0, 1));
        assertThat(Skeleton.of(Gait.of(trace, 0.25, 1)).left().knee().y())
                .isGreaterThan(standing.left().knee().y() + 0.15);
        assertThat(Skeleton.of(Gait.of(trace, 1.3, 1)).right().hand().x())
                .isGreaterThan(standing.right().hand().x() + 0.2);
    }

    /** In the built-in take the acrobat slides at 3.3 s, and walks ducked at 4.2 s. */
    @ParameterizedTest
    @CsvSource({"3.3, DUCK_SLIDE", "4.2, DUCK"})
    void aDuckedFigureFitsItsCapsule(double time, MoveKind move) {
        Trace trace = Run.play(
                Tuning.preset("acrobat"), FLAT, Library.namedTake("moves").take());
        assertThat(trace.at(time).move()).isEqualTo(move);
        assertThat(Skeleton.of(Gait.of(trace, time, 1)).head().y()).isBetween(0.3, 0.9);
    }

    @Test
    void aGliderSpreadsItsArmsAndNoMoveStretchesALeg() {
        Trace trace = Run.play(
                Tuning.preset("acrobat"), FLAT, Library.namedTake("moves").take());
        for (int row = 0; row < trace.rows(); row++) {
            Skeleton.Half leg = Skeleton.of(Gait.of(trace, trace.time(row), 1)).left();
            assertThat(leg.hip().distance(leg.knee())).isCloseTo(Skeleton.LEG_BONE, within(1e-6));
        }
        Skeleton gliding = Skeleton.of(Gait.of(trace, 5.8, 1));
        assertThat(gliding.left().hand().distance(gliding.right().hand())).isGreaterThan(1.2);
    }

    private static Vector3d ankle(Trace trace, double time) {
        return trace.at(time)
                .feet()
                .add(Skeleton.of(Gait.of(trace, time, 1)).left().ankle());
    }
}
