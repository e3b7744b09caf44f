package dev.footwork.files;

import static dev.footwork.testing.Scenery.v;
import static org.assertj.core.api.Assertions.assertThat;

import dev.footwork.camera.Aim;
import dev.footwork.camera.CameraKind;
import dev.footwork.files.mesh.MeshImport;
import dev.footwork.geometry.Extent;
import dev.footwork.lab.Metric;
import dev.footwork.lab.ProbeGauge;
import dev.footwork.lab.solve.Target;
import dev.footwork.lab.trial.Pace;
import dev.footwork.level.Landmark;
import dev.footwork.level.Level;
import dev.footwork.level.Spawn;
import dev.footwork.level.builtin.BuiltInLevel;
import dev.footwork.motor.settings.Decimals;
import dev.footwork.motor.settings.Preset;
import dev.footwork.motor.settings.Range;
import dev.footwork.motor.settings.Settings;
import dev.footwork.replay.Alignment;
import dev.footwork.replay.Duet;
import dev.footwork.replay.Side;
import dev.footwork.replay.Sides;
import dev.footwork.replay.Take;
import dev.footwork.replay.TakeKey;
import dev.footwork.report.chart.Quantity;
import dev.footwork.testing.LevelFiles;
import dev.footwork.testing.Tuning;
import dev.footwork.workspace.Layout;
import dev.footwork.workspace.Pin;
import dev.footwork.workspace.Workspace;
import dev.footwork.workspace.WorkspaceFile;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;

/** Files as each released format wrote them. These samples never change, and must always open. */
class FrozenFormatsTest {
    private static final Path SAMPLES = Path.of("src/test/resources/dev/footwork/files");

    @Test
    void theDefaultsOfPresetFormatOneStayAsTheyWere() throws Exception {
        assertThat(PresetFile.read(SAMPLES.resolve("preset-format-1.json")))
                .isEqualTo(new Preset("Frozen", "Every key of format 1, at its default.", Settings.DEFAULTS));
    }

    @Test
    void takeFormatOneOpensWhole() throws Exception {
        Take expected = Take.of(
                3,
                TakeKey.at(0).moving(0.5, 1).looking(30, -10).sprinting(true),
                TakeKey.at(1).jumping(true),
                TakeKey.at(1.3).jumping(false).aiming(new Vector3d(4, 0, -9)));
        assertThat(TakeFile.read(SAMPLES.resolve("take-format-1.json")).take())
                .isEqualTo(expected.from(new Spawn(new Vector3d(1, 2, 3), 90)));
    }

    @Test
    void levelFormatOneOpensWhole() throws Exception {
        Level level = LevelFiles.load(SAMPLES.resolve("level-format-1.json"));
        assertThat(level.name()).isEqualTo("Every key");
        assertThat(level.spawn()).isEqualTo(new Spawn(v(1, 0, 2), 90, v(0, 1, 0)).at(0.5));
        assertThat(level.stations()).containsExactly(new Landmark("Top", new Spawn(v(0, 6, -8), 0)));
        assertThat(level.geometry().solids().stream()
                        .map(solid -> solid.meshAt(1.5).extent())
                        .map(FrozenFormatsTest::text))
                .containsExactly(
                        "-20 -1 -20 to 20 0 20",
                        "-2 2.8 -9 to 2 3 -7",
                        "5 0 -1 to 9 1 1",
                        "-6 0 -2 to -4 1 2",
                        "9 0 9 to 11 3 11",
                        "-12 -2 8 to -8 2 12",
                        "0 5 -2 to 2 5 0");
        assertThat(level.waters())
                .singleElement()
                .satisfies(water -> assertThat(text(water.mesh(0).extent())).isEqualTo("26 -3 -4 to 34 0 4"));
        assertThat(level.ladders())
                .singleElement()
                .satisfies(ladder -> assertThat(ladder.length()).isEqualTo(3));
    }

    private static String text(Extent extent) {
        return Stream.of(extent.least(), extent.greatest())
                .map(corner -> IntStream.range(0, 3)
                        .mapToObj(axis -> Decimals.shortest(Math.rint(corner.get(axis) * 1e6) / 1e6))
                        .collect(Collectors.joining(" ")))
                .collect(Collectors.joining(" to "));
    }

    @Test
    void aTakeWithANameALevelAndAMovingStartOpensWhole() throws Exception {
        Take take = Take.of(2, TakeKey.at(0.5).jumping(true))
                .from(new Spawn(v(1, 0, 2), 90).at(4).moving(v(-5, 0, 0)));
        assertThat(TakeFile.read(SAMPLES.resolve("take-format-1-named.json")))
                .isEqualTo(new NamedTake("Run-up", take, Optional.of(new LevelSource.BuiltIn(BuiltInLevel.COURSE))));
    }

    @Test
    void workspaceFormatOneOpensWhole() throws Exception {
        Workspace read = WorkspaceFile.read(SAMPLES.resolve("workspace-format-1.json"));
        assertThat(read.pins())
                .containsExactly(
                        Pin.of(Side.A, new Target(Metric.APEX, Target.Relation.EQUALS, 0.8)),
                        Pin.of(
                                Side.B,
                                new Target(
                                        new ProbeGauge(read.probes().get(0), BuiltInLevel.FLAT.level(), Pace.WALK),
                                        Target.Relation.AT_LEAST,
                                        0.1)));
        NamedTake hop = new NamedTake("Hop", Take.of(2, TakeKey.at(0.5).jumping(true)), Optional.empty());

        assertThat(read.presets())
                .isEqualTo(new Sides<>(
                        new Preset("Low", "", Tuning.of("jump.height=0.8")),
                        new Preset("Soft", "", Tuning.of("legs.model=spring"))));
        assertThat(read.level())
                .isEqualTo(new LevelSource.FromFile(
                        SAMPLES.resolve("level-format-1.obj").toAbsolutePath(), new MeshImport(2, true)));
        assertThat(read.spawn()).contains(new Spawn(v(1, 0, 2), 90));
        assertThat(read.takes()).containsExactly(hop);
        assertThat(read.take()).isEqualTo(hop);
        assertThat(read.view())
                .isEqualTo(new Workspace.View(
                        Layout.GHOST, new Duet.Lead(Side.B, false), new Aim(CameraKind.ORBIT, 30, 10, 2), true, true));
        assertThat(read.cursor()).isEqualTo(new Workspace.Cursor(1, false, 0.5, Optional.of(new Range(0.25, 1.5))));
        assertThat(read.charts())
                .isEqualTo(new Workspace.Charts(
                        List.of(Quantity.HEIGHT, Quantity.SPEED),
                        true,
                        true,
                        Alignment.LIFT_OFF,
                        Optional.of(new Range(0.5, 1))));
    }
}
