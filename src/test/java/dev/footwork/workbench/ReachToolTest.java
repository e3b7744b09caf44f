package dev.footwork.workbench;

import static org.assertj.core.api.Assertions.assertThat;

import dev.footwork.camera.CameraKind;
import dev.footwork.level.builtin.BuiltInLevel;
import dev.footwork.replay.Side;
import dev.footwork.report.ReachPaint;
import dev.footwork.testing.Tuning;
import dev.footwork.workbench.model.reach.Painting;
import dev.footwork.workbench.model.reach.ReachTool;
import dev.footwork.workbench.model.view.LevelTools;
import java.util.List;
import org.junit.jupiter.api.Test;

/** On the planet, A jumps as usual and B hardly at all, so only A gets on to the blocks. */
class ReachToolTest extends ModelsFixture {
    private final ReachTool tool = ViewWiring.reach(models);

    ReachToolTest() {
        super(BuiltInLevel.PLANET);
    }

    private void search() {
        presets.edit(List.of(Side.B), any -> Tuning.of("jump.height=0.1"));
        models.tools().toggle(LevelTools.Tool.REACH);
        tool.advance(0);
        assertThat(models.tools().promptProperty().get()).startsWith("Click the ground to watch");
        finishWork();
    }

    @Test
    void aPlaceThatOnlyOneSideReachesIsListedShownAndKept() {
        search();
        assertThat(tool.paintingOf(Side.B).tiles()).containsKeys(ReachPaint.EASY, ReachPaint.UNREACHED);
        tool.comparingProperty().set(true);
        assertThat(tool.paintingOf(Side.B).tiles())
                .containsKey(ReachPaint.ONLY_A)
                .doesNotContainKey(ReachPaint.ONLY_B);
        List<ReachTool.Sight> sights = tool.sightsProperty().getValue();
        assertThat(sights)
                .extracting(sight -> -sight.place().area())
                .isNotEmpty()
                .isSorted();

        tool.flyTo(sights.get(0));
        finishWork();
        assertThat(player.leaderNow()
                        .feet()
                        .distance(sights.get(0).place().middle().point()))
                .isLessThan(0.5);
        tool.keep();
        finishWork();
        assertThat(models.solving().pins(Side.A))
                .isNotEmpty()
                .hasSameSizeAs(models.probes().all());

        presets.edit(List.of(Side.B), any -> Tuning.of("jump.height=0.2"));
        tool.advance(0);
        assertThat(tool.paintingOf(Side.B)).as("paint that is out of date").isEqualTo(Painting.NONE);
        assertThat(tool.paintingOf(Side.A).tiles()).isNotEmpty();
    }

    @Test
    void cancellingPutsTheToolDownAndTheCameraBack() {
        models.tools().toggle(LevelTools.Tool.REACH);
        tool.advance(0);
        models.errands().latestProperty().get().orElseThrow().cancel();
        tool.advance(0);
        finishWork();
        assertThat(models.tools().isInUse()).isFalse();
        assertThat(pilot.aim().kind()).isEqualTo(CameraKind.PRESET);
        assertThat(tool.paintingOf(Side.A)).isEqualTo(Painting.NONE);
    }
}
