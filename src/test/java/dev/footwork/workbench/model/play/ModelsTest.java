package dev.footwork.workbench.model.play;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.footwork.camera.Aim;
import dev.footwork.camera.CameraKind;
import dev.footwork.files.LevelSource;
import dev.footwork.files.Library;
import dev.footwork.input.DrivingKey;
import dev.footwork.lab.Metric;
import dev.footwork.lab.MetricGroup;
import dev.footwork.level.builtin.BuiltInLevel;
import dev.footwork.motor.settings.groups.GravitySettings;
import dev.footwork.motor.settings.groups.JumpSettings;
import dev.footwork.motor.settings.groups.LegSettings;
import dev.footwork.motor.state.Button;
import dev.footwork.mover.Support;
import dev.footwork.replay.Channel;
import dev.footwork.replay.Moment;
import dev.footwork.replay.Run;
import dev.footwork.replay.Side;
import dev.footwork.replay.Take;
import dev.footwork.replay.TakeKey;
import dev.footwork.replay.Trace;
import dev.footwork.testing.Takes;
import dev.footwork.testing.Tuning;
import dev.footwork.workbench.ModelsFixture;
import dev.footwork.workbench.model.measure.Measurements;
import dev.footwork.workbench.model.presets.Slot;
import dev.footwork.workbench.model.view.SettingsPanelModel;
import dev.footwork.workspace.EditScope;
import java.nio.file.Path;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ModelsTest extends ModelsFixture {
    @Test
    void aDragIsOneStepOfUndo() {
        setGravity(10);
        models.history().beginGesture();
        DoubleStream.of(11, 12, 13).forEach(this::setGravity);
        models.history().endGesture();
        models.history().undo();
        assertThat(gravity()).isEqualTo(10);
        models.history().undo();
        assertThat(presets.isModified(Side.A)).isFalse();
        models.history().redo();
        models.history().redo();
        assertThat(gravity()).isEqualTo(13);
        assertThat(models.history().nothingToRedo().get()).isTrue();
    }

    @Test
    void undoingPastASaveMarksThePresetEditedAgain(@TempDir Path folder) throws Exception {
        presets.save(Side.A, folder.resolve("mine.json"));
        setGravity(10);
        presets.save(Side.A, folder.resolve("mine.json"));
        assertThat(presets.isModified(Side.A)).isFalse();
        models.history().undo();
        assertThat(presets.slot(Side.A).preset().name()).isEqualTo("mine");
        assertThat(presets.isModified(Side.A)).isTrue();
    }

    @Test
    void inReviewAChangeRerunsTheTakeAndOnlyTheNewestRequestWaits() {
        DoubleStream.of(1.3, 1.4, 1.5, 2)
                .forEach(height -> presets.edit(BOTH, settings -> settings.with(JumpSettings.HEIGHT, height)));
        assertThat(models.measurements().staleProperty(MetricGroup.JUMP).getValue())
                .isTrue();
        assertThat(finishWork())
                .as("the first and the last, for the rerun, the quick metrics and the slow ones")
                .isEqualTo(6);
        assertThat(player.tracesProperty().get().a().at(0.4 + Math.sqrt(0.2)).get(Channel.HEIGHT))
                .isCloseTo(2, within(0.001));
        assertThat(models.measurements().resultsProperty().get().a().get(Metric.APEX))
                .hasValueCloseTo(2.0, within(1e-6));
        assertThat(models.measurements().staleProperty(MetricGroup.JUMP).getValue())
                .isFalse();
    }

    private static void passFrames(Measurements measurements, int frames, double frameSeconds) {
        IntStream.range(0, frames).forEach(frame -> measurements.advance(frameSeconds));
    }

    @Test
    void aSlowFrameIsNotTakenForARestInADrag() {
        Measurements measurements = models.measurements();
        models.history().beginGesture();
        presets.edit(BOTH, settings -> settings.with(JumpSettings.HEIGHT, 2.0));
        passFrames(measurements, 1, 0.4);
        finishWork();
        assertThat(measurements.staleProperty(MetricGroup.REACH).getValue()).isTrue();
        passFrames(measurements, 5, 0.4);
        finishWork();
        assertThat(measurements.staleProperty(MetricGroup.REACH).getValue()).isFalse();
    }

    @Test
    void duringADragReachWaitsUntilTheThumbRests() {
        Measurements measurements = models.measurements();
        models.history().beginGesture();
        for (double height : new double[] {1.3, 1.6, 2}) {
            presets.edit(BOTH, settings -> settings.with(JumpSettings.HEIGHT, height));
            passFrames(measurements, 12, 1.0 / 60);
            finishWork();
        }
        assertThat(measurements.resultsProperty().get().a().get(Metric.APEX)).hasValueCloseTo(2.0, within(1e-6));
        assertThat(measurements.staleProperty(MetricGroup.REACH).getValue()).isTrue();
        passFrames(measurements, 12, 1.0 / 60);
        finishWork();
        assertThat(measurements.staleProperty(MetricGroup.REACH).getValue()).isFalse();
        assertThat(measurements
                        .resultsProperty(MetricGroup.REACH)
                        .get()
                        .a()
                        .get(Metric.MAX_LEDGE)
                        .orElseThrow())
                .isGreaterThan(1.99);
    }

    @Test
    void theTakeLoops() {
        play(5.5);
        assertThat(player.time()).isCloseTo(0.5, within(0.03));
    }

    @Test
    void drivingTakesOverWhereTheLeaderIsAndGoesWhereTheCameraLooks() {
        play(4.5);
        Moment before = player.leaderNow();
        Vector3d cameraAhead = before.direction(pilot.aim().yaw());
        pilot.press(DrivingKey.Direction.FORWARD);
        assertThat(player.modeProperty().get()).isEqualTo(Player.Mode.PLAY);
        play(1);
        player.tracesProperty()
                .get()
                .forEach((side, trace) -> assertThat(
                                trace.at(1).feet().distance(before.feet().fma(4.6875, cameraAhead)))
                        .isLessThan(1e-6));
    }

    @Test
    void aRerunThatEndsAfterATakeOverIsDropped() {
        setGravity(10);
        pilot.press(DrivingKey.of(Button.JUMP));
        finishWork();
        assertThat(player.leadersTrace().rows()).isEqualTo(1);
    }

    @Test
    void aTapBetweenTwoFramesJumpsAndPausingKeepsTheTake() {
        pilot.press(DrivingKey.of(Button.JUMP));
        pilot.release(DrivingKey.of(Button.JUMP));
        play(0.3);
        long[] played = Takes.bits(player.leadersTrace());
        assertThat(player.leaderNow().support()).isEqualTo(Support.AIR);
        player.togglePause();
        finishWork();
        assertThat(player.modeProperty().get()).isEqualTo(Player.Mode.REVIEW);
        assertThat(player.takeProperty().get().name()).isEqualTo("Take 1");
        assertThat(Takes.bits(player.leadersTrace())).isEqualTo(played);
    }

    @Test
    void aStallDropsTimeInsteadOfCatchingUp() {
        pilot.press(DrivingKey.of(Button.JUMP));
        pilot.advance(60);
        assertThat(player.leadersTrace().duration()).isLessThan(0.25);
    }

    @Test
    void aStallDuringALandingDoesNotFireTheSpring() {
        pilot.press(DrivingKey.of(Button.JUMP));
        play(1);
        assertThat(player.tracesProperty().get().b().at(1).get(Channel.HEIGHT)).isLessThan(-0.1);
        pilot.advance(0.5);
        pilot.advance(60);
        assertThat(player.time()).isLessThan(1 + 2 * 0.25);
        play(1);
        Trace stalled = player.tracesProperty().get().b();
        Trace smooth = Run.play(
                presets.settings().b(),
                BuiltInLevel.FLAT.level(),
                Take.of(3, TakeKey.at(0).jumping(true)));
        IntStream.range(0, stalled.rows())
                .forEach(
                        row -> assertThat(stalled.get(Channel.HEIGHT, row)).isEqualTo(smooth.get(Channel.HEIGHT, row)));
    }

    @Test
    void longPlayMovesOnToNewTakesAndKeepsABoundedNumber() {
        pilot.press(DrivingKey.of(Button.JUMP));
        pilot.releaseAll();
        play(Recording.LONGEST_SECONDS + 5);
        assertThat(player.time()).isCloseTo(5, within(0.1));
        IntStream.range(0, TakeList.MAX_RECORDED).forEach(each -> {
            pilot.press(DrivingKey.of(Button.JUMP));
            pilot.releaseAll();
            pilot.restart();
        });
        assertThat(player.takes().all()).hasSize(Library.TAKES.size() + TakeList.MAX_RECORDED);
        assertThat(models.notices().newsProperty().get()).startsWith("Take 1 was dropped");
    }

    @Test
    void thePanelEditsOnlyTheSidesThatASettingAppliesTo() {
        SettingsPanelModel panel = new SettingsPanelModel(presets, models.measurements(), models.preferences());
        panel.set(LegSettings.STIFFNESS, 300.0);
        assertThat(BOTH.stream().map(presets::isModified)).containsExactly(false, true);
        panel.scopeProperty().set(EditScope.A);
        assertThat(panel.editedSides(LegSettings.STIFFNESS)).isEmpty();
        panel.set(JumpSettings.MODEL, JumpSettings.Model.CROUCH);
        assertThat(presets.settings().a()).isEqualTo(Tuning.preset("crouch"));
    }

    @Test
    void aRowStaysWhileItIsEditedAndGoesWithItsPreset() {
        SettingsPanelModel panel = new SettingsPanelModel(presets, models.measurements(), models.preferences());
        presets.load(Side.B, Slot.of(Library.builtInPreset("platformer")));
        panel.onlyDifferingProperty().set(true);
        for (int pass = 0; pass < 2; pass++) {
            assertThat(panel.isOffered(GravitySettings.FALL_SCALE) && !panel.isTuckedAway(GravitySettings.FALL_SCALE))
                    .isTrue();
            panel.set(GravitySettings.FALL_SCALE, 1.0);
        }
        presets.load(Side.B, Slot.of(Library.builtInPreset("crouch")));
        assertThat(panel.isOffered(GravitySettings.FALL_SCALE)).isFalse();
        assertThat(panel.isTuckedAway(GravitySettings.FALL_SCALE)).isTrue();
    }

    @Test
    void takingOverOnTheStripsUndersideStaysThereAndTheTakeKeepsItsLevel() {
        models.levels().open(new LevelSource.BuiltIn(BuiltInLevel.MOBIUS));
        finishWork();
        pilot.press(DrivingKey.Direction.RIGHT);
        play(2);
        pilot.releaseAll();
        play(0.5);
        Moment under = player.leaderNow();
        Vector3d cameraAhead = under.direction(pilot.aim().yaw());
        assertThat(under.up().y).isLessThan(-0.95);
        pilot.takeOver();
        assertThat(player.leaderNow().up().distance(under.up())).isLessThan(1e-3);
        assertThat(player.leaderNow().direction(pilot.aim().yaw()).distance(cameraAhead))
                .isLessThan(1e-3);

        models.levels().open(new LevelSource.BuiltIn(BuiltInLevel.FLAT));
        finishWork();
        player.review(player.takes().all().get(Library.TAKES.size()));
        finishWork();
        assertThat(models.levels().level()).isSameAs(BuiltInLevel.MOBIUS.level());
    }

    @Test
    void aLockedCameraIgnoresTheMouse() {
        pilot.takeOver();
        pilot.lockedProperty().set(true);
        pilot.moveMouse(100, 100);
        play(0.1);
        assertThat(pilot.aim()).isEqualTo(new Aim(CameraKind.PRESET, 0, 0, 1));
    }

    private void setGravity(double value) {
        presets.edit(BOTH, settings -> settings.with(GravitySettings.ACCELERATION, value));
    }

    private double gravity() {
        return presets.settings().b().get(GravitySettings.ACCELERATION);
    }
}
