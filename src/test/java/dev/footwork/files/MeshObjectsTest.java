package dev.footwork.files;

import static org.assertj.core.api.Assertions.assertThat;

import dev.footwork.files.mesh.MeshImport;
import dev.footwork.files.mesh.MeshObject;
import dev.footwork.files.text.JsonReader;
import dev.footwork.files.text.JsonWriter;
import dev.footwork.geometry.Progress;
import dev.footwork.testing.LevelFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MeshObjectsTest {
    @TempDir
    Path folder;

    /** The squares have areas of 1, 2, 4 and 8, so the level's area says which are solid. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            o Floor, o Guide-noimp, o Nav-navmesh, o Screen-occonly         | 1
            o Floor, o Guide_NOIMP.001, o Nav$navmesh copy, o Nav-navmesh_2 | 1
            o Floor, o Guide-noimport, o navmesh, o Wall-occ                | 15
            o Wall, o Wall-col, o Crate-convcol, o Ball-rigid               | 15
            o Floor, o Stairs, o Stairs-colonly, o Fence-colonly            | 13
            o Rock, o Rock.001, o Rock-convcolonly.001                      | 5
            o Rock, o UCX_Rock_01, o UCX_Rock_02, o Rocks                   | 14
            o Rock, o Rock_01, o UBX_Rock_01                                | 5
            o Ball, o usp_ball, o Pole, o UCP_Pole_00.001                   | 10
            o Rock, o UCX_Rock-noimp, o UCX_Absent                          | 5
            g Floor, g Nav-navmesh, g Floor                                 | 5
            o Level;g Floor, g Guide-noimp, g                               | 5
            o Rock;g Stone, g Moss, o UCX_Rock;g Stone, g Nav-navmesh       | 4
            """)
    void namesDecideWhatIsSolid(String names, double area) throws Exception {
        assertThat(LevelFiles.load(squares(names.split(", "))).geometry().area())
                .isEqualTo(area);
    }

    @Test
    void overridesWinAndWhatIsLeftOutIsSaid() throws Exception {
        Path file = squares("o Floor", "o Guide", "o Nav-navmesh", "o floor", "o Lamp-noimp");
        MeshImport options = new MeshImport(1, false, Map.of("guide", false, "Nav-navmesh", true, "Gone", false));
        LoadedLevel loaded = new LevelSource.FromFile(file, options).load(Progress.UNWATCHED);
        assertThat(loaded.level().geometry().area()).isEqualTo(1 + 4 + 8);
        assertThat(loaded.objects())
                .containsExactly(
                        new MeshObject("Floor", 4, true, ""),
                        new MeshObject("Guide", 2, false, ""),
                        new MeshObject("Lamp-noimp", 2, false, "marked not to be imported"),
                        new MeshObject("Nav-navmesh", 2, true, "a navigation mesh"));
        assertThat(loaded.remarks())
                .containsExactly(
                        "Left out: Guide (switched off), Lamp-noimp (marked not to be imported).",
                        "squares.obj has no object named \"Gone\" to switch on or off.");
    }

    @Test
    void eachSolidOfALevelFileHasItsOwnOverrides() throws Exception {
        squares("o Floor", "o Guide");
        Path level = Files.writeString(folder.resolve("level.json"), """
                { "format": 1, "solids": [ { "shape": "mesh", "file": "squares.obj", "objects": { "Guide": false } },
                  { "shape": "mesh", "file": "squares.obj", "position": [9, 0, 0] } ] }""");
        LoadedLevel loaded = LevelFiles.source(level).load(Progress.UNWATCHED);
        assertThat(loaded.level().geometry().area()).isEqualTo(1 + 3);
        assertThat(loaded.objects())
                .containsExactly(
                        new MeshObject("Floor", 4, true, ""),
                        new MeshObject("Guide", 2, false, ""),
                        new MeshObject("Guide", 2, true, ""));
    }

    @Test
    void aLinkKeepsTheOverridesAndOmitsThemWhenThereAreNone() throws Exception {
        Path take = folder.resolve("take.json");
        LevelSource source = new LevelSource.FromFile(
                folder.resolve("a.obj"), new MeshImport(2, true, Map.of("Tür \"1\"", false, "Nav-navmesh", true)));
        String text = "{ \"format\": 1, \"level\": %s }"
                .formatted(JsonWriter.write(json -> LevelLink.write(source, take, json)));
        assertThat(LevelLink.read(JsonReader.read("take", text, 1).require("level", ""), take))
                .isEqualTo(source);
        assertThat(JsonWriter.write(json -> LevelLink.write(LevelFiles.source(folder.resolve("a.obj")), take, json)))
                .doesNotContain("objects");
    }

    @Test
    void aMeshWithNothingSolidSaysWhy() throws Exception {
        assertThat(LevelFiles.refusal(squares("o Nav-navmesh"))).contains("Nav-navmesh (a navigation mesh)");
    }

    /** Each heading is the lines before one square, parted by semicolons. Each square is twice the one before. */
    private Path squares(String... headings) throws IOException {
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < headings.length; i++) {
            text.append(headings[i].replace(';', '\n'))
                    .append("\nv 0 %1$s 0\nv 0 %1$s 1\nv %2$s %1$s 1\nv %2$s %1$s 0\n".formatted(i, 1 << i))
                    .append("f -4 -3 -2 -1\n");
        }
        return Files.writeString(folder.resolve("squares.obj"), text);
    }
}
