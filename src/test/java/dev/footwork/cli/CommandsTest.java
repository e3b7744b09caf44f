package dev.footwork.cli;

import static dev.footwork.cli.Outcome.run;
import static org.assertj.core.api.Assertions.assertThat;

import dev.footwork.report.chart.ChartStyle;
import dev.footwork.testing.OtherJvm;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CommandsTest {

    @TempDir
    Path folder;

    @Test
    void runPrintsARowForTimeZeroAndOneForEachTick() {
        Locale before = Locale.getDefault();
        Locale.setDefault(Locale.GERMANY);
        try {
            List<String> lines =
                    run("run", "crouch", "--spawn", "1,0,-2").out().lines().toList();
            assertThat(lines)
                    .hasSize(2 + 150)
                    .startsWith(
                            "time,x,y,z,height,verticalVelocity,speed,state,phase,legDepth,facing,upX,upY,upZ,"
                                    + "springForce,damperForce,move",
                            "0.000000,1.000000,0.000000,-2.000000,0.000000,0.000000,0.000000,ground,none,"
                                    + "0.100000,0.000000,0.000000,1.000000,0.000000,20.000000,0.000000,none");
            assertThat(lines.stream().skip(1).map(line -> line.split(",")[8]).distinct())
                    .containsExactly("none", "crouch", "push", "rise", "fall", "land");
        } finally {
            Locale.setDefault(before);
        }
    }

    @Test
    void measureGivesNullForWhatNeverHappens() {
        Outcome outcome = run(
                "measure", "impulse", "crouch", "--json", "--set", "jump.pushOffDamping=22", "--set", "jump.height=2");
        assertThat(outcome.status()).isZero();
        assertThat(outcome.out())
                .containsSubsequence(
                        "\"preset\": \"impulse\"",
                        "\"apex\": 2,",
                        "\"airTime\": 0.894427,",
                        "\"warnings\": []",
                        "\"preset\": \"crouch\"",
                        "\"airTime\": null",
                        "never leaves the ground");
    }

    @Test
    void comparePrintsATableAndDrawsBothSides() throws IOException {
        Path file = folder.resolve("two jumps.png");
        Outcome outcome = run("compare", "impulse", "crouch", "--out", file.toString());
        assertThat(outcome.out())
                .containsPattern("takeoffDelay \\(s\\) +0.000 +0.276 +\\+0.276")
                .containsPattern("jump.model +impulse +crouch");
        BufferedImage picture = ImageIO.read(file.toFile());
        int[] heightPlot = picture.getRGB(0, 80, picture.getWidth(), 200, null, 0, picture.getWidth());
        ChartStyle.PAPER
                .sides()
                .forEach((side, colour) -> assertThat(IntStream.of(heightPlot)
                                .filter(pixel -> pixel == colour.getRGB())
                                .count())
                        .isGreaterThan(300));
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "run ", "measure ", "compare "})
    void everyCommandHasHelpAndAVersion(String command) {
        assertThat(run((command + "--help").split(" ")).out()).startsWith("Usage: footwork " + command);
        assertThat(run((command + "--version").split(" ")).out()).matches("footwork \\d+\\.\\d+\\.\\d+\\R");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            run crouhc                               | neither a file nor a built-in preset
            run crouch --level moon                  | one of: course, flat, mobius
            level course --scale 2                   | for .obj, .gltf, .glb and .fbx files
            level pom.xml                            | Export it as .glb, .gltf, .fbx or .obj
            level flat --scale 0                     | --scale is 0, but it must be from
            run crouch --take presets/crouch.json  | This is a preset, not a take
            run crouch --spawn 1,2                   | three numbers
            run presets                              | is a folder
            run                                      | See 'footwork run --help'
            measure crouch --set jump.hieght=1       | Did you mean "jump.height"?
            measure crouch --set jump.height         | Write KEY=VALUE
            measure crouch --set jump.height=0       | must be from 0.01 to 100 m
            compare impulse crouch --out charts.gif  | End the name in .png
            mesure crouch                            | Did you mean the command 'measure'?
            """)
    void badInputIsOneLineAndStatusTwo(String line, String message) {
        Outcome outcome = run(line.split(" "));
        assertThat(outcome.status()).isEqualTo(2);
        assertThat(outcome.out()).isEmpty();
        assertThat(outcome.err()).hasLineCount(1).contains(message);
    }

    @Test
    void levelSaysWhatWasLoadedAndWhatLooksWrongWithIt() throws Exception {
        Path room = Files.writeString(
                folder.resolve("room.obj"), "v 0 0 0\nv 900 0 0\nv 900 600 0\nv 0 600 0\nf 1 2 3 4\n");
        assertThat(run("level", room.toString()).err()).contains("in centimetres and Z-up", "--scale 0.01 --z-up");
        Outcome converted = run("level", room.toString(), "--scale", "0.01", "--z-up", "--json");
        assertThat(converted.err()).isEmpty();
        assertThat(converted.out())
                .contains("\"triangles\": 2,", "\"area\": 54,", "\"min\": [0, 0, -6],", "\"max\": [9, 0, 0],");
    }

    @Test
    void whatALevelLeavesOutIsSaid() throws Exception {
        Path yard = Files.writeString(
                folder.resolve("yard.obj"), "v 0 0 0\nv 9 0 0\nv 0 0 -9\no Floor\nf 1 2 3\no Nav-navmesh\nf 1 2 3\n");
        String said = "Left out: Nav-navmesh (a navigation mesh)";
        assertThat(run("level", yard.toString()).out()).contains(said + ", 1 triangle");
        assertThat(run("level", yard.toString(), "--json").out())
                .contains("\"name\": \"Nav-navmesh\", \"triangles\": 1, \"solid\": false");
        assertThat(run("run", "impulse", "--level", yard.toString()).err()).contains(said);
    }

    @Test
    void runPlaysInALevelsFileAndReportsACrush() throws Exception {
        Path press = Files.writeString(folder.resolve("press.json"), """
                { "format": 1, "spawn": { "position": [0, 0, 0] }, "solids": [
                  { "shape": "box", "size": [9, 1, 9], "position": [0, -0.5, 0] },
                  { "shape": "box", "size": [2, 1, 2], "position": [0, 4.35, 0],
                    "motion": { "path": [ { "time": 0, "offset": [0, 0, 0] }, { "time": 3, "offset": [0, -3, 0] } ] } }
                ] }""");
        Outcome outcome = run("run", "impulse", "--level", press.toString());
        assertThat(outcome.status()).isZero();
        assertThat(outcome.err())
                .isEqualToIgnoringNewLines("footwork: The character was crushed at 2.017 s, and respawned.");
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void withNoDisplayTheWindowSaysSoAndCompares() throws Exception {
        for (String display : List.of("", ":4321")) {
            assertThat(OtherJvm.run(Main.class, Map.of("DISPLAY", display)))
                    .startsWith("footwork: The window needs a display")
                    .contains("takeoffDelay");
        }
    }
}
