package dev.footwork.files;

import static dev.footwork.testing.Scenery.v;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.footwork.geometry.Mesh;
import dev.footwork.level.Level;
import dev.footwork.level.LevelCollider;
import dev.footwork.motor.settings.Settings;
import dev.footwork.mover.Support;
import dev.footwork.replay.Run;
import dev.footwork.replay.Take;
import dev.footwork.replay.TakeKey;
import dev.footwork.replay.Trace;
import dev.footwork.testing.LevelFiles;
import dev.footwork.testing.Puppet;
import dev.footwork.testing.Scenery;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LevelFileTest {
    private static final String LIFT = """
            { "format": 1, "spawn": { "position": [0, 0, 0] }, "gravity": { "field": "uniform" }, "solids": [
              { "shape": "box", "size": [4, 0.2, 4], "position": [0, -0.1, 0], "motion": { "repeat": "pingPong",
                "path": [ { "time": 1, "offset": [0, 0, 0] }, { "time": 3, "offset": [0, 6, 0] } ] } } ] }""";

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({
        "once, 0.5, 0",
        "once, 2, 3",
        "once, 9, 6",
        "loop, 5.5, 4.5",
        "PINGPONG, 3.5, 4.5",
        "pingPong, 5.5, 0",
        "pingPong, 8, 3"
    })
    void aPathWaitsForItsFirstPointAndRepeatsAsItIsTold(String repeat, double time, double height) throws Exception {
        Level level = load(LIFT.replace("pingPong", repeat));
        assertThat(level.geometry()
                        .solids()
                        .get(0)
                        .meshAt(time)
                        .extent()
                        .greatest()
                        .y())
                .isCloseTo(height, within(1e-9));
    }

    /** About X the long side goes from Z to Y, and about Z it then goes to X. The other order would leave it on Y. */
    @Test
    void rotationIsAboutXThenYThenZ() throws Exception {
        Level level = load(solids("{ 'shape': 'box', 'size': [1, 2, 8], 'rotation': [90, 0, 90] }"));
        assertThat(level.geometry().extent().size().distance(8, 1, 2)).isLessThan(1e-9);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            'shape': 'box', 'size': [1, 2, 3]              | 22
            'shape': 'ramp', 'size': [1, 3, 4]             | 24
            'shape': 'cylinder', 'size': [2, 3, 2]         | 25.133
            'shape': 'cylinder', 'radius': 1, 'height': 3  | 25.133
            'shape': 'sphere', 'radius': 2                 | 50.265
            'shape': 'mobius', 'radius': 20, 'width': 1    | 125.66
            """)
    void shapesHaveTheirAreasAndTheClosedOnesAreFilled(String shape, double area) throws Exception {
        Level level = load(solids("{" + shape + "}"));
        assertThat(level.geometry().area()).isCloseTo(area, within(0.003 * area));
        assertThat(new LevelCollider(level).contains(v(0.1, -0.3, -0.2))).isEqualTo(!shape.contains("mobius"));
    }

    @Test
    void aSurfaceIsAlongTheLevelsAxesHoweverItsSolidIsTurned() throws Exception {
        Level level = load(solids("""
                { 'shape': 'box', 'size': [40, 1, 40], 'rotation': [0, 90, 0],
                  'surface': { 'traction': 0.5, 'speedFactor': 0.4, 'belt': [3, 0, 0] } }"""));
        Puppet walker = new Puppet(Settings.DEFAULTS, level, v(0, 0.5, 0)).go(0).play(1);
        assertThat(walker.madeVelocity().distance(3, 0, -0.4 * 5)).isLessThan(1e-6);
    }

    @Test
    void gravityFollowsTheFirstSolidOfItsShape() throws Exception {
        for (String shape :
                List.of("'sphere', 'radius': 9", "'mobius', 'rotation': [40, 10, 70], 'radius': 12, 'width': 6")) {
            String field = shape.substring(0, shape.indexOf(','));
            Level level = load(solids("{ 'position': [5, 60, 7], 'shape': " + shape + " }")
                    .replace("1, \"solids", "1, \"gravity\": { \"field\": " + field + " }, \"solids"));
            Trace trace =
                    Run.play(Settings.DEFAULTS, level, Take.of(20, TakeKey.at(0).moving(0, 1)));
            assertThat(IntStream.range(0, trace.rows())).allMatch(row -> trace.support(row) == Support.GROUND);
        }
    }

    @Test
    void aSpawnIsFoundOnTheOpenFloorAndNotOnARoofInABlockOrUnderALedge() throws Exception {
        Scenery house = Scenery.empty()
                .box(v(80, -3, -20), v(120, 2, 20))
                .box(v(80, 6, -20), v(120, 7, 20))
                .box(v(94, 2, -6), v(106, 5, 6))
                .box(v(80, 3.5, -20), v(93, 3.7, 20));
        StringBuilder obj = new StringBuilder();
        Mesh mesh = house.mesh();
        for (int i = 0; i < 3 * mesh.triangleCount(); i++) {
            Vector3d corner = mesh.corner(i / 3, i % 3, v(0, 0, 0));
            obj.append("v " + corner.x + " " + corner.y + " " + corner.z + (i % 3 == 2 ? "\nf -3 -2 -1\n" : "\n"));
        }
        Vector3dc spawn = LevelFiles.load(Files.writeString(folder.resolve("house.obj"), obj))
                .spawn()
                .position();
        assertThat(spawn.y()).isCloseTo(2, within(1e-6));
        assertThat(spawn.x()).isGreaterThan(93);
        assertThat(Math.max(Math.abs(spawn.x() - 100), Math.abs(spawn.z()))).isGreaterThan(6.3);
    }

    @Test
    void groundAtTheOriginIsTheSpawnUnlessThatIsItsCorner() throws Exception {
        assertThat(LevelFiles.load(LevelFiles.floor(folder.resolve("a.obj"), 0))
                        .spawn()
                        .position()
                        .length())
                .isLessThan(1e-9);
        assertThat(LevelFiles.load(LevelFiles.hills(folder.resolve("a.obj"), 40))
                        .spawn()
                        .position()
                        .length())
                .isGreaterThan(10);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            "box" | "cube" | line 2: solids[0].shape is "cube", but it must be one of: box, ramp
            "size" | "sise" | Did you mean "size"?
            [4, 0.2, 4] | [4, 0, 4] | solids[0].size[1] is 0, but it must be from 0.0001
            "time": 3 | "time": 1 | line 3: solids[0].motion.path[1] is no later
            "time": 3 | "time": 1.001 | over 1000 m/s
            "uniform" | "uniform", "up": [0, 0, 0] | gravity.up has no direction
            "format": 1 | "format": 2 | newer Footwork
            "box", "size": [4, 0.2, 4] | "mesh", "file": "absent.obj" | line 2: The mesh "absent.obj" is missing
            "box", "size": [4, 0.2, 4] | "mesh", "file": "http://levels.invalid/a.obj" | is an address
            "box", "size": [4, 0.2, 4] | "mesh", "file": "mine.json" | not a kind of mesh
            "box" | "sphere", "radius": 2 | Keep one way of sizing it
            "box" | "stairs", "steps": 2.5 | whole number
            "box" | "box", "surface": { "traction": 0 } | solids[0].surface.traction is 0, but it must be from 0.01
            "box" | "box", "surface": { "tracton": 1 } | Did you mean "traction"?
            "box" | "box", "surface": { "belt": 4 } | solids[0].surface.belt
            "solids" | "keys" | This is a take, not a level
            """)
    void aBadFileSaysWhereAndWhat(String good, String bad, String message) throws Exception {
        assertThat(LevelFiles.refusal(write(LIFT.replace(good, bad)))).contains(message);
    }

    private static String solids(String solid) {
        return "{ \"format\": 1, \"solids\": [" + solid + "] }";
    }

    private Level load(String json) throws Exception {
        return LevelFiles.load(write(json));
    }

    private Path write(String json) throws IOException {
        return Files.writeString(folder.resolve("mine.json"), json);
    }
}
