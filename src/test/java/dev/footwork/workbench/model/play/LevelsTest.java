package dev.footwork.workbench.model.play;

import static dev.footwork.testing.Scenery.v;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.footwork.files.Library;
import dev.footwork.files.NamedTake;
import dev.footwork.input.DrivingKey;
import dev.footwork.level.Spawn;
import dev.footwork.level.builtin.BuiltInLevel;
import dev.footwork.replay.Channel;
import dev.footwork.replay.Side;
import dev.footwork.testing.LevelFiles;
import dev.footwork.workbench.ModelsFixture;
import dev.footwork.workbench.model.presets.Slot;
import dev.footwork.workbench.model.view.LevelTools;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LevelsTest extends ModelsFixture {
    @TempDir
    Path folder;

    private final Levels levels = models.levels();

    LevelsTest() {
        super(BuiltInLevel.COURSE);
    }

    @Test
    void aBadOrCancelledLoadLeavesTheLevelAsItWas() throws Exception {
        levels.open(LevelFiles.source(Files.writeString(folder.resolve("bad.obj"), "f 1 2 3")));
        play(0.1);
        assertThat(models.notices().problemProperty().get()).contains("bad.obj, line 1");
        levels.open(LevelFiles.source(LevelFiles.floor(folder.resolve("good.obj"), 0)));
        assertThat(levels.loadingTitleProperty().get()).isEqualTo("good.obj");
        levels.cancel();
        play(0.1);
        assertThat(levels.loadingTitleProperty().get()).isEmpty();
        assertThat(levels.level()).isSameAs(BuiltInLevel.COURSE.level());
    }

    @Test
    void aChangedMeshReloadsItsLevelAndTheTakeReruns() throws Exception {
        Path mesh = LevelFiles.floor(folder.resolve("floor.obj"), 0);
        levels.open(LevelFiles.source(Files.writeString(
                folder.resolve("level.json"),
                "{ format: 1, spawn: { position: [0, 0, 0] }, solids: [{ shape: 'mesh', file: 'floor.obj' }] }")));
        play(0.1);
        models.pilot().press(DrivingKey.Direction.FORWARD);
        play(1);
        player.pause();
        NamedTake take = player.takeProperty().get();

        Files.writeString(mesh, "v 0 0 0\nf 1 2");
        play(1.5);
        assertThat(models.notices().problemProperty().get()).contains("floor.obj, line 2");
        assertThat(player.leadersTrace().at(1).get(Channel.Y)).isCloseTo(0, within(1e-9));

        LevelFiles.floor(mesh, -2);
        play(1.5);
        assertThat(models.notices().problemProperty().get()).isEmpty();
        assertThat(player.takeProperty().get()).isSameAs(take);
        assertThat(player.leadersTrace().at(1).get(Channel.Y)).isCloseTo(-2, within(1e-9));
    }

    @Test
    void aClickMovesTheSpawnWhichOutlastsAReload() throws Exception {
        Path mesh = LevelFiles.floor(folder.resolve("floor.obj"), 0);
        levels.open(LevelFiles.source(mesh));
        play(0.1);
        models.tools().toolProperty().set(LevelTools.Tool.SPAWN);
        models.tools().click(new LevelTools.Spot(v(4, 0, 5), v(0, 1, 0), v(-0.8, -0.6, 0), 0, false));
        assertThat(player.isLive()).isTrue();
        assertThat(models.tools().isInUse()).isFalse();
        LevelFiles.floor(mesh, -0.25);
        play(1.5);
        assertThat(levels.level().geometry().extent().least().y()).isEqualTo(-0.25);
        assertThat(levels.level().spawn().position().distance(4, 0, 5)).isLessThan(1e-9);
        assertThat(levels.level().spawn().yaw()).isCloseTo(90, within(1e-9));
    }

    @Test
    void aClickOnAWallMovesNothing() {
        models.tools().toolProperty().set(LevelTools.Tool.SPAWN);
        models.tools().click(new LevelTools.Spot(v(9, 1.5, -17), v(0, 0, 1), v(0, 0, -1), 0, false));
        assertThat(levels.level().spawn()).isEqualTo(Spawn.ORIGIN);
        assertThat(models.tools().promptProperty().get()).contains("too steep");
    }

    @Test
    void theRulerMeasuresDistanceRiseAndSlope() {
        models.tools().toolProperty().set(LevelTools.Tool.RULER);
        models.tools().click(new LevelTools.Spot(v(1, 0, 1), v(0, 1, 0), v(0, 0, -1), 0, false));
        models.tools().click(new LevelTools.Spot(v(1, 3, 5), v(0, 0, 1), v(0, 0, -1), 0, false));
        assertThat(models.tools().promptProperty().get())
                .isEqualToNormalizingWhitespace("Distance 5.00 m Across 4.00 m Rise 3.00 m Slope 36.9°");
    }

    @Test
    void takingOverOnALiftLeavesItWhereItIs() {
        models.pilot().goTo(new Spawn(v(22, 0.1, 17.5), 0));
        play(2.5);
        models.pilot().takeOver();
        play(0.5);
        assertThat(player.leadersTrace().at(0.5).get(Channel.Y)).isCloseTo(0.1 + 2 * 1.5, within(0.04));
    }

    @Test
    void aTurntableTurnsAFirstPersonLook() {
        models.presets().load(Side.A, Slot.of(Library.builtInPreset("classic-fps")));
        models.pilot().goTo(new Spawn(v(7.5, 0.1, 22), 0));
        play(2);
        assertThat(player.leadersTrace().at(2).angle(Channel.FACING)).isCloseTo(90, within(2.0));
    }

    /** Also lets the levels look at their files, and finishes the work of each frame. */
    @Override
    protected void play(double seconds) {
        for (long frame = Math.round(seconds * 100); frame > 0; frame--) {
            levels.advance(0.01);
            models.pilot().advance(0.01);
            finishWork();
        }
    }
}
