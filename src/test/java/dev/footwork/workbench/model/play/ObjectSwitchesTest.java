package dev.footwork.workbench.model.play;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.footwork.files.Library;
import dev.footwork.files.LoadedLevel;
import dev.footwork.files.NamedTake;
import dev.footwork.files.mesh.MeshImport;
import dev.footwork.files.text.BadInputException;
import dev.footwork.geometry.Progress;
import dev.footwork.level.Spawn;
import dev.footwork.replay.Channel;
import dev.footwork.replay.Trace;
import dev.footwork.workbench.ModelsFixture;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A wall stands 3 m to the right of the spawn, and the take runs to the right for 1.5 s at 5 m/s. */
class ObjectSwitchesTest extends ModelsFixture {
    private static final String ROOM = """
            v -20 0 -20
            v -20 0 20
            v 20 0 20
            v 20 0 -20
            v 3 0 -9
            v 3 0 9
            v 3 9 9
            v 3 9 -9
            o Floor
            f 1 2 3 4
            o Guide
            f 5 6 7 8
            """;

    /** The wall, less the radius and the skin. */
    private static final double AT_THE_WALL = 2.68;

    private final Levels levels = models.levels();
    private final ObjectSwitches switches = new ObjectSwitches(levels, models.history());

    @TempDir
    Path folder;

    private void open(String name) throws IOException {
        Files.writeString(folder.resolve("room.obj"), ROOM);
        Files.writeString(
                folder.resolve("meshes.json"),
                "{\"format\": 1, \"solids\": [{\"shape\": \"mesh\", \"file\": \"room.obj\"}]}");
        Files.writeString(folder.resolve("based.json"), "{\"format\": 1, \"base\": \"room.obj\", \"solids\": []}");
        levels.open(folder.resolve(name), () -> {});
        finishWork();
        assertThat(levels.source().title())
                .as(models.notices().problemProperty().get())
                .isEqualTo(name);
        player.review(Library.namedTake("start-and-stop"));
        finishWork();
    }

    private double furthestX() {
        Trace trace = player.tracesProperty().get().a();
        return IntStream.range(0, trace.rows())
                .mapToDouble(row -> trace.get(Channel.X, row))
                .max()
                .orElseThrow();
    }

    private void switchGuide(boolean on) {
        switches.set(switches.matching(" guide"), on);
    }

    @ParameterizedTest
    @ValueSource(strings = {"room.obj", "meshes.json", "based.json"})
    void theTakeRerunsWithoutTheObjectAndUndoBringsItBack(String level) throws IOException {
        open(level);
        assertThat(furthestX()).isCloseTo(AT_THE_WALL, within(1e-3));
        NamedTake take = player.takeProperty().get();
        switchGuide(false);
        finishWork();
        assertThat(player.takeProperty().get()).isEqualTo(take);
        assertThat(furthestX()).isGreaterThan(7);
        models.history().undo();
        finishWork();
        assertThat(furthestX()).isCloseTo(AT_THE_WALL, within(1e-3));
    }

    @ParameterizedTest
    @ValueSource(strings = {"room.obj", "meshes.json", "based.json"})
    void aSavedLevelHoldsTheSwitchAndTheMovedSpawn(String level) throws IOException, BadInputException {
        open(level);
        levels.moveSpawn(new Spawn(new Vector3d(1, 0, 2), 0));
        switchGuide(false);
        finishWork();
        Path saved =
                models.levelSaving().writingTo(folder.resolve("saved.json")).write();
        LoadedLevel reopened =
                Library.level(saved.toString(), MeshImport.AS_IT_IS).load(Progress.UNWATCHED);
        assertThat(reopened.level().geometry().triangleCount()).isEqualTo(2);
        assertThat(reopened.level().spawn().position()).isEqualTo(new Vector3d(1, 0, 2));
    }

    @Test
    void theLastOfTwoQuickSwitchesWinsAndARefusedOneSpringsBack() throws IOException {
        open("room.obj");
        switchGuide(false);
        switchGuide(true);
        finishWork();
        assertThat(levels.level().geometry().triangleCount()).isEqualTo(4);
        switches.set(switches.matching(""), false);
        finishWork();
        assertThat(models.notices().problemProperty().get()).startsWith("Nothing in");
        assertThat(switches.matching("")).hasSize(2).allMatch(switches::isOn);
    }
}
