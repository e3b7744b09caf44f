package dev.footwork.files;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.footwork.files.mesh.MeshImport;
import dev.footwork.files.text.FileStamp;
import dev.footwork.geometry.Progress;
import dev.footwork.level.Block;
import dev.footwork.level.Level;
import dev.footwork.level.Solid;
import dev.footwork.level.builtin.BuiltInLevel;
import dev.footwork.testing.LevelFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LevelBaseTest {
    @TempDir
    Path folder;

    private Path write(String name, String fields) throws IOException {
        return Files.writeString(folder.resolve(name), "{ format: 1, " + fields + " }");
    }

    @Test
    void aMistypedLevelIsAnsweredWithTheBuiltInOnes(@TempDir Path place) {
        LevelSource mistyped = new LevelSource.FromFile(place.resolve("cours"), MeshImport.AS_IT_IS);
        assertThatThrownBy(() -> mistyped.load(Progress.UNWATCHED))
                .hasMessageContainingAll("\"cours\"", "course, flat");
    }

    @Test
    void aLevelHasAllThatItsBaseHasAndThenItsOwn() throws Exception {
        Level course = BuiltInLevel.COURSE.level();
        Path file = write("wet.json", "base: 'course', volumes: [{ kind: 'water', size: [2, 2, 2] }]");
        Level level = LevelFiles.load(file);
        assertThat(FileKind.of(file)).isEqualTo(FileKind.LEVEL);
        assertThat(level.geometry().solids()).isEqualTo(course.geometry().solids());
        assertThat(level.waters()).hasSize(course.waters().size() + 1);
        assertThat(level.stations()).isEqualTo(course.stations());
        assertThat(level.spawn()).isEqualTo(course.spawn());
    }

    @Test
    void onlyTheTopFilesBlocksAreEditableAndEveryFileIsWatched() throws Exception {
        Path mesh = LevelFiles.floor(folder.resolve("floor.obj"), 0);
        Path lower = write(
                "lower.json", "base: { file: 'floor.obj', scale: 2 }, solids: [{ shape: 'box', size: [1, 1, 1] }]");
        Path upper = write("upper.json", "base: 'lower.json', solids: [{ shape: 'ramp', size: [1, 1, 1] }]");
        LoadedLevel loaded = LevelFiles.source(upper).load(Progress.UNWATCHED);
        assertThat(loaded.level().blocks()).extracting(Block::shape).containsExactly(Block.Shape.RAMP);
        assertThat(loaded.level().bare().geometry().triangleCount()).isEqualTo(2 + 12);
        assertThat(loaded.level().geometry().extent().size().x).isEqualTo(40);
        assertThat(loaded.files()).extracting(FileStamp::file).containsExactlyInAnyOrder(mesh, lower, upper);
    }

    @Test
    void aBlockHasTheTrianglesOfTheSameSolidInAnyLevelFile() throws Exception {
        String solids = "solids: [{ shape: 'stairs', size: [2, 1.3, 3], position: [1, 2, 3], rotation: [10, 20, 30] }]";
        Solid plain =
                LevelFiles.load(write("plain.json", solids)).geometry().solids().get(0);
        Solid block = LevelFiles.load(write("laid.json", "base: 'flat', " + solids))
                .blocks()
                .get(0)
                .solid();
        assertThat(block).usingRecursiveComparison().isEqualTo(plain);
    }

    @Test
    void aBaseThatIsMissingOrLeadsBackOrGoesOnTooLongIsRefused() throws Exception {
        assertThat(LevelFiles.refusal(write("typo.json", "base: 'corse'"))).contains("is missing", "course, flat");
        assertThat(LevelFiles.refusal(write("self.json", "base: 'self.json'"))).contains("leads back");
        write("pong.json", "base: './ping.json'");
        assertThat(LevelFiles.refusal(write("ping.json", "base: 'pong.json'"))).contains("leads back");
        for (int link = 1; link <= 17; link++) {
            write(link + ".json", link == 1 ? "base: 'flat'" : "base: '" + (link - 1) + ".json'");
        }
        assertThat(LevelFiles.load(folder.resolve("16.json")).geometry().triangleCount())
                .isEqualTo(2);
        assertThatThrownBy(() -> LevelFiles.load(folder.resolve("17.json")))
                .hasMessageContaining("Over 16 level files");
    }

    @Test
    void aFaultInABlockIsReportedAsInAnySolid() throws Exception {
        assertThat(LevelFiles.refusal(write("bad.json", "base: 'flat', solids: [{ shape: 'box' }]")))
                .contains("has no \"size\"");
    }
}
