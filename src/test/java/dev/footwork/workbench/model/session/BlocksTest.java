package dev.footwork.workbench.model.session;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.footwork.files.BlockFile;
import dev.footwork.files.LevelSource;
import dev.footwork.files.Library;
import dev.footwork.files.NamedTake;
import dev.footwork.files.mesh.MeshImport;
import dev.footwork.files.text.BadInputException;
import dev.footwork.files.text.JsonReader;
import dev.footwork.geometry.Contact;
import dev.footwork.level.Block;
import dev.footwork.level.Level;
import dev.footwork.level.LevelCollider;
import dev.footwork.level.Spawn;
import dev.footwork.level.builtin.BuiltInLevel;
import dev.footwork.motor.settings.Settings;
import dev.footwork.motor.settings.groups.BodySettings;
import dev.footwork.motor.settings.groups.JumpSettings;
import dev.footwork.replay.Run;
import dev.footwork.replay.Side;
import dev.footwork.replay.Take;
import dev.footwork.testing.LevelFiles;
import dev.footwork.testing.Takes;
import dev.footwork.workbench.Models;
import dev.footwork.workbench.ModelsFixture;
import dev.footwork.workbench.model.blocks.Handle;
import dev.footwork.workbench.model.blocks.Measure;
import dev.footwork.workbench.model.blocks.Sight;
import dev.footwork.workbench.model.blocks.Snap;
import dev.footwork.workbench.model.play.Levels;
import dev.footwork.workbench.model.view.BlockTool;
import dev.footwork.workbench.model.view.LevelTools;
import dev.footwork.workspace.SessionStore;
import dev.footwork.workspace.Workspace;
import dev.footwork.workspace.WorkspaceFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.Consumer;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Blocks from the first click to the saved file, with no window. */
class BlocksTest extends ModelsFixture {
    private static final Vector3dc UP = new Vector3d(0, 1, 0);
    private static final LevelSource FLAT = new LevelSource.BuiltIn(BuiltInLevel.FLAT);
    private static final LevelSource PLANET = new LevelSource.BuiltIn(BuiltInLevel.PLANET);

    @TempDir
    Path folder;

    private final Levels levels = models.levels();
    private final BlockTool tool = models.tools().blocks();

    private void open(LevelSource source) {
        levels.open(source);
        finishWork();
    }

    /** Clicks the ground under a point, with a camera that looks along +X. */
    private void add(Block.Shape shape, Vector3dc over) {
        Vector3d down = levels.level().gravity().up(over, new Vector3d()).negate();
        Contact ground =
                new LevelCollider(levels.level()).at(0).pick(over, down, 50).orElseThrow();
        models.tools().toolProperty().set(LevelTools.Tool.BLOCKS);
        tool.choose(Optional.of(shape));
        models.tools().click(new LevelTools.Spot(ground.point, ground.normal, new Vector3d(1, 0, 0), 0, false));
        finishWork();
    }

    private List<Block> addBox() {
        add(Block.Shape.BOX, new Vector3d(4, 5, 0));
        return levels.level().blocks();
    }

    private Path save(String name) throws BadInputException {
        Path file = models.levelSaving().writingTo(folder.resolve(name)).write();
        models.levelSaving().continueIn(file, () -> {});
        finishWork();
        return file;
    }

    private static Sight downOn(double x) {
        return new Sight(new Vector3d(x, 10, 0), new Vector3d(0, -1, 0));
    }

    private double endOfRun() {
        finishWork();
        return player.leadersTrace().at(player.duration()).feet().x;
    }

    private Models startAgain(Consumer<Models> prepare, boolean resumes) throws BadInputException {
        try (SessionStore store = SessionStore.claim(folder)) {
            models.autosaveTo(store).advance(1);
            finishWork();
        }
        Models next = newModels();
        prepare.accept(next);
        try (SessionStore store = SessionStore.claim(folder)) {
            next.autosaveTo(store).restore(Optional.empty(), resumes, Optional.empty());
        }
        return next;
    }

    @Test
    void theTakeRerunsAsABlockMovesAndOneUndoTakesTheDragBack() throws Exception {
        Settings settings = player.settings().get(player.leader());
        double reach = settings.get(BodySettings.RADIUS) + settings.get(BodySettings.SKIN);
        player.review(Library.namedTake("running-jump"));
        addBox();
        tool.type(Measure.HEIGHT, "3");
        assertThat(endOfRun()).isCloseTo(3 - reach, within(1e-3));
        tool.beginDrag(Handle.BODY, new Vector3d(4, 3, 0), downOn(4));
        tool.dragTo(downOn(4.5), Snap.COARSE);
        assertThat(endOfRun()).isCloseTo(3.5 - reach, within(1e-3));
        tool.dragTo(downOn(5), Snap.COARSE);
        tool.endDrag();
        assertThat(endOfRun()).isCloseTo(4 - reach, within(1e-3));
        models.history().undo();
        assertThat(endOfRun()).isCloseTo(3 - reach, within(1e-3));
        assertThat(levels.level().bare()).isSameAs(BuiltInLevel.FLAT.level());
        tool.deleteSelected();
        assertThat(levels.level()).isSameAs(BuiltInLevel.FLAT.level());
    }

    @ParameterizedTest
    @ValueSource(strings = {"course", "planet", "mobius", "hills.obj", "lift.json"})
    void theSavedFileGivesTheWindowsTraceAndItsBlocksAreEditableAgain(String name) throws Exception {
        LevelFiles.hills(folder.resolve("hills.obj"), 30);
        Files.writeString(folder.resolve("lift.json"), """
                { format: 1, solids: [{ shape: 'box', size: [40, 1, 40], position: [0, -0.5, 0] },
                  { shape: 'box', size: [2, 1, 2], position: [9, 0, 9], motion: { spin: [0, 30, 0] } }] }""");
        MeshImport options = name.endsWith(".obj")
                ? MeshImport.read(JsonReader.read("options", "{ format: 1, scale: 2 }", 1))
                : MeshImport.AS_IT_IS;
        open(Library.level(name.contains(".") ? folder.resolve(name).toString() : name, options));
        Vector3dc start = levels.level().spawn().position();
        levels.moveSpawn(new Spawn(start, 1.0 / 3));
        add(Block.Shape.BOX, start.add(2.2, 4, 0, new Vector3d()));
        add(Block.Shape.RAMP, start.add(-2, 4, 0, new Vector3d()));
        add(Block.Shape.STAIRS, start.add(0, 4, -1.7, new Vector3d()));
        Take take = Takes.restless(new Random(3), 8);
        player.review(new NamedTake("Restless", take, Optional.empty()));
        finishWork();
        long[] shown = Takes.bits(player.leadersTrace());
        List<Block> blocks = levels.level().blocks();
        Settings settings = player.settings().get(player.leader());
        assertThat(Takes.bits(Run.play(settings, levels.level().bare(), take))).isNotEqualTo(shown);

        Level saved = LevelFiles.load(save("saved.json"));
        assertThat(Takes.bits(Run.play(settings, saved, take))).isEqualTo(shown);
        assertThat(saved.blocks()).hasSize(3).isEqualTo(blocks);
        assertThat(Takes.bits(player.leadersTrace())).isEqualTo(shown);
    }

    @Test
    void workGoesOnInTheSavedFileWithItsTakesProbesAndUndo() throws Exception {
        List<Block> one = addBox();
        models.probes().add(Spawn.ORIGIN, new Spawn(new Vector3d(4, 1, 0), 0));
        models.review().watch("Mine", Library.namedTake("running-jump").take(), Side.A);
        add(Block.Shape.RAMP, new Vector3d(-4, 5, 0));
        Path file = save("yard.json");
        assertThat(levels.blocks().byLevel()).isEmpty();
        assertThat(player.takes().own()).containsExactly(player.takeProperty().get());
        assertThat(player.takeProperty().get().level()).contains(LevelFiles.source(file));
        models.history().undo();
        assertThat(levels.blocks().unsaved()).contains(one);
        assertThat(models.probes().all()).hasSize(1);
        save("yard.json");
        assertThat(Files.readString(file)).isEqualTo("""
                {
                  "format": 1,
                  "base": "flat",
                  "solids": [
                    { "shape": "box", "size": [2, 1, 2], "position": [4, 0.5, 0], "rotation": [0, -90, 0] }
                  ]
                }
                """);
        models.history().redo();
        assertThat(levels.level().blocks()).hasSize(2);
    }

    @Test
    void savingNeverReplacesWhatSomeoneWroteOrWhatTheBlocksStandOn() throws Exception {
        addBox();
        Path file = save("yard.json");
        open(LevelFiles.source(
                Files.writeString(folder.resolve("over.json"), "{ format: 1, base: 'yard.json', stations: [] }")));
        assertThatThrownBy(() -> save("over.json")).hasMessageContaining("built on");
        assertThatThrownBy(() -> save("yard.json")).hasMessageContaining("built on");
        String commented = "// Mind the gap.\n" + Files.readString(file);
        open(LevelFiles.source(Files.writeString(file, commented)));
        assertThat(levels.level().blocks()).hasSize(1);
        assertThatThrownBy(() -> save("yard.json")).hasMessageContaining("was not replaced");
        assertThat(file).hasContent(commented);
    }

    @Test
    void aMeshWithNoBlocksIsSavedWithItsOptions() throws Exception {
        open(LevelFiles.source(LevelFiles.floor(folder.resolve("floor.obj"), 0)));
        levels.reimport(MeshImport.read(JsonReader.read("options", "{ format: 1, scale: 0.5 }", 1)));
        finishWork();
        assertThat(LevelFiles.load(save("room.json")).geometry().extent().size().x)
                .isEqualTo(10);
    }

    @Test
    void blocksStayWhenAnObjectIsSwitchedOffAndTheSavedFileLeavesItOff() throws Exception {
        Path mesh = LevelFiles.floor(folder.resolve("room.obj"), 0);
        open(LevelFiles.source(Files.writeString(mesh, "o Floor\n" + Files.readString(mesh) + "o Guide\nf 1 2 3\n")));
        List<Block> blocks = addBox();
        levels.reimport(MeshImport.read(JsonReader.read("options", "{ format: 1, objects: { Guide: false } }", 1)));
        finishWork();
        Level saved = LevelFiles.load(save("room.json"));
        assertThat(saved.blocks()).isEqualTo(blocks);
        assertThat(saved.bare().geometry().triangleCount()).isEqualTo(2);
        assertThat(BlockFile.isAsSaved(folder.resolve("room.json"))).isTrue();
    }

    @Test
    void unsavedBlocksOutliveAReloadAVisitElsewhereAndACrash() throws Exception {
        Path mesh = LevelFiles.floor(folder.resolve("floor.obj"), 0);
        open(LevelFiles.source(mesh));
        List<Block> blocks = addBox();
        open(LevelFiles.source(LevelFiles.floor(mesh, -1)));
        assertThat(levels.level().blocks()).hasSize(1).isEqualTo(blocks);
        open(PLANET);
        assertThat(levels.level().blocks()).isEmpty();
        Levels next = startAgain(plain -> {}, true).levels();
        next.open(mesh, () -> {});
        finishWork();
        assertThat(next.level().blocks()).isEqualTo(blocks);
    }

    @Test
    void aWorkspaceHoldsItsBlocksAndThoseItDisplacesAreSetAside() throws Exception {
        Path file = folder.resolve("work.json");
        WorkspaceFile.write(file, models.snapshots().capture());
        assertThat(file).content().doesNotContain("blocks");
        List<Block> one = addBox();
        WorkspaceFile.write(file, models.snapshots().capture());
        Workspace workspace = WorkspaceFile.read(file);
        assertThat(levels.blocks().hasOtherThan(FLAT, workspace.blocks())).isFalse();
        List<Block> two = addBox();
        assertThat(levels.blocks().hasOtherThan(FLAT, workspace.blocks())).isTrue();

        presets.edit(BOTH, settings -> settings.with(JumpSettings.HEIGHT, 2.0));
        Models next = startAgain(opened -> opened.snapshots().restore(workspace), false);
        assertThat(next.levels().level().blocks()).isEqualTo(one);
        List<String> recent = next.preferences().recentProperty().getValue();
        assertThat(recent)
                .as("a file for the edited presets, and one for the blocks")
                .hasSize(2);
        Path aside = Path.of(recent.get(1));
        assertThat(WorkspaceFile.read(aside).blocks()).contains(two);
    }
}
