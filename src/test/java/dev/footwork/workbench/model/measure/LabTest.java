package dev.footwork.workbench.model.measure;

import static dev.footwork.testing.Scenery.v;
import static org.assertj.core.api.Assertions.assertThat;

import dev.footwork.checks.CheckReader;
import dev.footwork.checks.CheckWriter;
import dev.footwork.checks.Checklist;
import dev.footwork.files.LevelSource;
import dev.footwork.files.text.BadInputException;
import dev.footwork.geometry.Progress;
import dev.footwork.lab.Metric;
import dev.footwork.lab.PressWindow;
import dev.footwork.lab.solve.Sweep;
import dev.footwork.lab.trial.Pace;
import dev.footwork.level.builtin.BuiltInLevel;
import dev.footwork.motor.settings.InvalidSettingException;
import dev.footwork.motor.settings.groups.JumpSettings;
import dev.footwork.motor.settings.groups.WalkSettings;
import dev.footwork.replay.Side;
import dev.footwork.replay.Sides;
import dev.footwork.testing.Tuning;
import dev.footwork.workbench.Models;
import dev.footwork.workbench.ModelsFixture;
import dev.footwork.workbench.model.view.LevelTools;
import dev.footwork.workspace.WorkspaceFile;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LabTest extends ModelsFixture {
    @TempDir
    Path folder;

    private final Solving solving = models.solving();
    private final Probes probes = models.probes();

    private void probeTheFirstGap() {
        models.levels().open(new LevelSource.BuiltIn(BuiltInLevel.COURSE));
        finishWork();
        models.tools().toggle(LevelTools.Tool.PROBE);
        Stream.of(-16, -12)
                .forEach(
                        x -> models.tools().click(new LevelTools.Spot(v(x, 1, -31), v(0, 1, 0), v(1, 0, 0), 0, false)));
        finishWork();
    }

    @Test
    void pinsHoldTogetherAndOneUndoTakesASolveBackWithItsPin() {
        solving.want(Side.A, Metric.APEX, "2");
        finishWork();
        solving.want(Side.A, Metric.AIR_TIME, "0,8");
        finishWork();
        assertThat(presets.settings())
                .isEqualTo(new Sides<>(Tuning.of("jump.height=2 gravity.acceleration=25"), Tuning.preset("crouch")));
        assertThat(solving.pins(Side.A)).allMatch(pin -> solving.holds(Side.A, pin));
        models.history().undo();
        finishWork();
        // The first solve kept the air time, so gravity grew as the height did: 20 x 2 / 1.2.
        assertThat(presets.settings().a()).isEqualTo(Tuning.of("jump.height=2 gravity.acceleration=33.3"));
        assertThat(pinsOf(models)).containsExactly("Apex = 2 m");
        models.history().redo();
        assertThat(presets.settings().a()).isEqualTo(Tuning.of("jump.height=2 gravity.acceleration=25"));
        assertThat(pinsOf(models)).containsExactly("Apex = 2 m", "Air time = 0.8 s");
    }

    @Test
    void anEditDuringASolveWins() {
        solving.want(Side.A, Metric.APEX, "2");
        presets.edit(BOTH, settings -> settings.with(WalkSettings.SPEED, 3.0));
        finishWork();
        assertThat(presets.settings().a()).isEqualTo(Tuning.of("walk.speed=3"));
    }

    @Test
    void aMissIsSaid() {
        solving.want(Side.A, Metric.TAKEOFF_DELAY, ">0.2");
        finishWork();
        assertThat(models.notices().problemProperty().get()).contains("An impulse jump has no take-off delay.");
    }

    @Test
    void aProbeFollowsTheSlidersAndComesBackWithItsWorkspace() throws BadInputException {
        probeTheFirstGap();
        assertThat(probes.reportsProperty().get().get(0).caption(Side.B)).startsWith("Probe 1: makes it");
        presets.edit(BOTH, settings -> settings.with(WalkSettings.SPEED, 1.0));
        finishWork();
        assertThat(probes.reportsProperty().get().get(0).caption(Side.B)).contains("short\nSprinting: makes it");
        models.measurements().setWindow(new PressWindow(0.1));
        WorkspaceFile.write(folder.resolve("w.json"), models.snapshots().capture());
        Models other = newModels();
        other.snapshots().open(WorkspaceFile.read(folder.resolve("w.json")), () -> {});
        finishWork();
        assertThat(other.probes().all()).isEqualTo(probes.all());
        assertThat(other.measurements().window().seconds()).isEqualTo(0.1);
    }

    @Test
    void writtenChecksHoldUntilThePresetIsWeakened() throws BadInputException {
        probeTheFirstGap();
        Path preset = folder.resolve("crouch");
        presets.save(Side.B, preset);
        Checklist written = models.checklists()
                .capture(Side.B, presets.link(Side.B).orElseThrow())
                .get();
        CheckWriter.write(folder.resolve("checks.json"), written);
        Checklist read = CheckReader.read(folder.resolve("checks.json"));
        assertThat(read).isEqualTo(written);
        assertThat(read.tickRates()).containsExactly(30.0, 60.0, 120.0);
        assertThat(read.run(Tuning.preset("crouch"), Progress.UNWATCHED))
                .hasSize(15)
                .allMatch(Checklist.Result::holds);
        assertThat(read.run(Tuning.preset("crouch", "walk.speed=2"), Progress.UNWATCHED).stream()
                        .filter(result -> !result.holds())
                        .map(result -> result.check().name()))
                .containsOnly("Probe 1", "Top speed", "Jump demo");
    }

    @Test
    void aSweepsPointIsAppliedAndACancelledSweepLeavesNothing() throws InvalidSettingException {
        Sweeping sweeping = new Sweeping(presets, models.measurements(), models.errands());
        List<Sweep.Axis> axes = List.of(new Sweep.Axis(JumpSettings.HEIGHT, 1, 3, 5));
        sweeping.start(Side.A, Metric.APEX, axes);
        sweeping.cancel();
        finishWork();
        assertThat(sweeping.resultProperty().get()).isEmpty();
        sweeping.start(Side.A, Metric.APEX, axes);
        finishWork();
        sweeping.apply(sweeping.resultProperty().get().orElseThrow().nearest(2.4, 0));
        assertThat(presets.settings().a()).isEqualTo(Tuning.of("jump.height=2.5"));
        assertThat(sweeping.isStale()).isFalse();
    }

    @Test
    void pinsAreUndoneFollowTheirProbeAndComeBackWithTheWorkspace() throws BadInputException {
        probeTheFirstGap();
        solving.want(Side.A, Metric.APEX, "1.2");
        solving.want(Side.B, solving.gauge(probes.all().get(0), Pace.SPRINT), "50");
        finishWork();
        probes.rename(probes.all().get(0), "Moat");
        probes.remove(probes.all().get(0));
        solving.unpin(Side.A, Metric.APEX);
        assertThat(pinsOf(models)).isEmpty();
        models.history().undo();
        models.history().undo();
        assertThat(pinsOf(models)).containsExactly("Apex = 1.2 m", "Moat, sprinting ≥ 50 ms");

        WorkspaceFile.write(folder.resolve("w.json"), models.snapshots().capture());
        Models other = newModels();
        other.snapshots().open(WorkspaceFile.read(folder.resolve("w.json")), () -> {});
        finishWork();
        assertThat(pinsOf(other)).isEqualTo(pinsOf(models));
    }

    private static List<String> pinsOf(Models models) {
        return models.solving().pinsProperty().get().stream()
                .flatMap(List::stream)
                .map(pin -> pin.gauge().label() + " " + pin.wish())
                .toList();
    }

    @Test
    void pinsChangeSidesWithTheirPresets() {
        solving.want(Side.A, Metric.APEX, "1.2");
        finishWork();
        solving.swapSides();
        assertThat(solving.pinsProperty().get().map(List::size)).isEqualTo(new Sides<>(0, 1));
        models.history().undo();
        assertThat(solving.pinsProperty().get().map(List::size)).isEqualTo(new Sides<>(1, 0));
        assertThat(presets.slot(Side.A).preset().name()).isEqualTo("Impulse");
    }
}
