package dev.footwork.workbench.model.play;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.footwork.files.LevelSource;
import dev.footwork.files.NamedTake;
import dev.footwork.files.mesh.MeshImport;
import dev.footwork.input.DrivingKey;
import dev.footwork.motor.settings.groups.JumpSettings;
import dev.footwork.motor.settings.groups.TimingSettings;
import dev.footwork.motor.state.Button;
import dev.footwork.replay.Channel;
import dev.footwork.replay.Side;
import dev.footwork.replay.Sides;
import dev.footwork.testing.Takes;
import dev.footwork.workbench.Models;
import dev.footwork.workbench.ModelsFixture;
import dev.footwork.workspace.WorkspaceFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ReviewTest extends ModelsFixture {
    /** Of the default jump: 2 sqrt(2 x 1.2 / 20). */
    private static final double AIR_TIME = 2 * Math.sqrt(0.12);

    private final Review review = models.review();

    @Test
    void aStepIsOneTickOfTheLeader() {
        player.seek(1);
        review.stepForward();
        assertThat(player.time()).isCloseTo(61.0 / 60, within(1e-12));
        review.stepBack();
        review.stepBack();
        assertThat(player.time()).isCloseTo(59.0 / 60, within(1e-12));
    }

    @Test
    void stepsWaitForARerunAndNoneIsLost() {
        player.seek(1);
        presets.edit(BOTH, settings -> settings.with(TimingSettings.TICK_RATE, 10.0));
        review.stepForward();
        review.stepForward();
        assertThat(player.time()).isEqualTo(1);
        assertThat(player.staleProperty().get()).isTrue();
        finishWork();
        assertThat(player.time()).isCloseTo(1.2, within(1e-12));
        assertThat(player.staleProperty().get()).isFalse();
    }

    @Test
    void playingOnWaitsForARerunAndKeepsTheTapThatAskedForIt() {
        player.seek(0.2);
        presets.edit(BOTH, settings -> settings.with(JumpSettings.HEIGHT, 2.5));
        pilot.press(DrivingKey.of(Button.JUMP));
        pilot.release(DrivingKey.of(Button.JUMP));
        play(1);
        assertThat(player.isLive()).isFalse();
        assertThat(player.time()).isEqualTo(0.2);
        finishWork();
        play(0.1);
        assertThat(player.isLive()).isTrue();
        // The jump leaves at sqrt(2 x 20 x 2.5) = 10 m/s, and after 0.1 s it has risen 1 - 0.1 m.
        assertThat(player.leaderNow().get(Channel.HEIGHT)).isCloseTo(0.9, within(1e-6));
    }

    @Test
    void slowMotionAndALoopKeepTheCursorInside() {
        review.loopFrom(1);
        review.loopUntil(2);
        player.transport().slowDown();
        play(0.02 + 1);
        assertThat(player.time()).isCloseTo(1.5, within(1e-9));
        play(1.5);
        assertThat(player.time()).isCloseTo(1.25, within(0.02));
    }

    @Test
    void theLastJumpStartsASecondBeforeItsPressAndLandsWhereItDid() {
        pilot.press(DrivingKey.Direction.FORWARD);
        for (int jump = 0; jump < 2; jump++) {
            play(2);
            pilot.press(DrivingKey.of(Button.JUMP));
            play(0.5);
            pilot.release(DrivingKey.of(Button.JUMP));
        }
        play(2);
        Vector3d landing = player.leadersTrace().at(4.5 + AIR_TIME).feet();

        review.reviewLastJump();
        finishWork();

        assertThat(player.takeProperty().get().take().presses())
                .singleElement()
                .satisfies(press -> assertThat(press).isCloseTo(1, within(1e-6)));
        assertThat(player.leadersTrace().at(1 + AIR_TIME).feet().distance(landing))
                .isLessThan(1e-6);
        assertThat(player.takes().own()).extracting(NamedTake::name).containsExactly("Take 1", "Last jump");
    }

    @Test
    void aTrimmedTakeGoesOnAtTheSpeedThatItHad() {
        pilot.press(DrivingKey.Direction.RIGHT);
        play(4);
        review.loopFrom(2);
        review.loopUntil(3);
        review.trim();
        finishWork();

        assertThat(player.duration()).isCloseTo(1, within(1e-9));
        assertThat(player.leadersTrace().at(1).get(Channel.DISTANCE)).isCloseTo(5, within(1e-6));
    }

    @ParameterizedTest
    @ValueSource(doubles = {0, 0.5, 0.733, 1.21, 2.5, 5})
    void playThatResumesAtAnyMomentReplaysBitForBit(double moment) {
        presets.edit(List.of(Side.B), settings -> settings.with(TimingSettings.TICK_RATE, 47.0));
        finishWork();
        player.seek(moment);
        play(0.02);
        long[] before = Takes.bits(player.leadersTrace());
        int rowsKept = player.leadersTrace().rowAt(moment) + 1;
        pilot.press(DrivingKey.Direction.LEFT);
        play(0.6);
        pilot.press(DrivingKey.of(Button.JUMP));
        play(1);
        Sides<long[]> live = player.tracesProperty().get().map(Takes::bits);

        player.pause();
        finishWork();

        live.forEach((side, bits) ->
                assertThat(Takes.bits(player.tracesProperty().get().get(side))).isEqualTo(bits));
        int lastKept = rowsKept * Channel.ALL.size();
        assertThat(Arrays.copyOfRange(live.a(), Channel.ALL.size(), lastKept))
                .isEqualTo(Arrays.copyOfRange(before, Channel.ALL.size(), lastKept));
    }

    @Test
    void theCurveFromBeforeADragStaysThroughoutIt() {
        models.history().beginGesture();
        for (double height : new double[] {1.5, 1.8, 2}) {
            presets.edit(List.of(Side.A), settings -> settings.with(JumpSettings.HEIGHT, height));
            finishWork();
        }
        assertThat(player.before(Side.A).orElseThrow().at(0.4 + AIR_TIME / 2).get(Channel.HEIGHT))
                .isCloseTo(1.2, within(0.001));
        assertThat(player.before(Side.B)).isEmpty();
    }

    @Test
    void anHourOfPlayHoldsAtMostTwentyMinutesOfTraceAndNeverDropsANamedTake() {
        pilot.press(DrivingKey.of(Button.JUMP));
        review.rename("Keeper");
        pilot.press(DrivingKey.Direction.FORWARD);
        int mostRows = 0;
        for (int second = 0; second < 3600; second++) {
            pilot.moveMouse(40, 0);
            IntStream.range(0, 5).forEach(frame -> pilot.advance(0.2));
            mostRows = Math.max(mostRows, player.leadersTrace().rows());
        }
        assertThat(mostRows).isLessThan(20 * 60 * 60 + 60);
        assertThat(player.takes().own())
                .extracting(NamedTake::name)
                .contains("Keeper")
                .hasSizeLessThan(TakeList.MAX_RECORDED);
    }

    @Test
    void aWorkspaceThatIsMovedWithItsLevelOpensAsItWasLeft(@TempDir Path folder) throws Exception {
        Path here = Files.createDirectories(folder.resolve("here/levels"));
        Files.writeString(here.resolve("yard é.obj"), "v -9 0 -9\nv 9 0 -9\nv 9 0 9\nv -9 0 9\nf 1 2 3 4\n");
        models.levels().open(new LevelSource.FromFile(here.resolve("yard é.obj"), MeshImport.AS_IT_IS));
        finishWork();
        presets.edit(BOTH, settings -> settings.with(JumpSettings.HEIGHT, 0.1 + 0.2));
        pilot.press(DrivingKey.of(Button.JUMP));
        pilot.moveMouse(33, 7);
        pilot.press(DrivingKey.Direction.FORWARD);
        play(1);
        review.rename("=1+1 \"<b>\"");
        review.loopFrom(0.25);
        models.display().nextLayout();
        finishWork();
        WorkspaceFile.write(folder.resolve("here/ours.json"), models.snapshots().capture());
        String written = Files.readString(folder.resolve("here/ours.json"));
        Path there = Files.move(folder.resolve("here"), folder.resolve("there"));

        Models colleague = newModels();
        colleague.snapshots().open(WorkspaceFile.read(there.resolve("ours.json")), () -> {});
        finishWork();
        WorkspaceFile.write(there.resolve("again.json"), colleague.snapshots().capture());

        assertThat(written).contains("levels/yard é.obj").doesNotContain(folder.toString());
        assertThat(there.resolve("again.json")).hasContent(written);
        player.tracesProperty()
                .get()
                .forEach((side, trace) -> assertThat(Takes.bits(
                                colleague.player().tracesProperty().get().get(side)))
                        .isEqualTo(Takes.bits(trace)));
    }
}
