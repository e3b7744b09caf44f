package dev.footwork.engines.conformance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.footwork.engines.Export;
import dev.footwork.engines.runtime.GodotDemo;
import dev.footwork.files.LevelSource;
import dev.footwork.files.Library;
import dev.footwork.files.mesh.MeshImport;
import dev.footwork.geometry.Angles;
import dev.footwork.geometry.Progress;
import dev.footwork.level.Level;
import dev.footwork.level.Spawn;
import dev.footwork.level.builtin.BuiltInLevel;
import dev.footwork.motor.settings.Preset;
import dev.footwork.mover.Support;
import dev.footwork.replay.Run;
import dev.footwork.replay.Take;
import dev.footwork.replay.TakeKey;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.assertj.core.api.SoftAssertions;
import org.joml.Vector3d;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** A level's demo scene plays in Godot as the level does in the workbench. */
class DemoSceneTest {
    /** It is no usual place for an addon, and has a space in it. */
    private static final String ADDON = "some game/hero";

    private static final Preset PRESET = Library.builtInPreset("crouch");

    /** In metres. A platform that was a tick early or late would take its rider further away than this. */
    private static final double APART = 0.02;

    private static final double FACING_DEGREES = 1;
    private static final String ODD_NAME = "\"Tür\" \\ ]\n[node name=\"X\"] %s 塔";

    @TempDir
    Path folder;

    /**
     * A walk straight ahead from the spawn, which stops after some seconds.
     *
     * @param shows what some tick of the workbench's own run must have, for the walk to try what it is meant to
     */
    private record Walk(String name, Level level, double walking, double seconds, Predicate<Row> shows) {
        Take take() {
            return Take.of(
                    seconds,
                    TakeKey.at(0).moving(0, walking > 0 ? 1 : 0),
                    TakeKey.at(walking).moving(0, 0));
        }

        <T> List<T> eachTick(Function<Run, T> reading) {
            Run run = new Run(PRESET.settings(), level, take());
            List<T> readings = new ArrayList<>();
            while (run.isBefore(seconds)) {
                run.tick();
                readings.add(reading.apply(run));
            }
            return readings;
        }

        /** Godot's look is in the world, and the workbench's is from a heading that starts at the spawn's yaw. */
        List<double[]> controls() {
            return eachTick(
                    run -> new double[] {run.input().moveForward, level.spawn().yaw() + run.input().yaw});
        }
    }

    @ParameterizedTest
    @EnumSource
    void aWalkFollowsTheWorkbench(Godot godot) throws Exception {
        List<Walk> walks = Stream.concat(inTheCourse(), inOtherLevels()).toList();
        List<List<Row>> played = play(walks, godot);

        SoftAssertions softly = new SoftAssertions();
        for (int i = 0; i < walks.size(); i++) {
            compare(walks.get(i), played.get(i), softly);
        }
        softly.assertAll();
        assertThat(Files.readAllLines(folder.resolve("titles.txt"))).contains("Course", ODD_NAME.replace('\n', ' '));
    }

    private static Stream<Walk> inTheCourse() {
        Level course = BuiltInLevel.COURSE.level();
        Level atTheEdge = course.startingAt(new Spawn(new Vector3d(24.3, 0, 5), -90));
        Level onTheBank = course.startingAt(new Spawn(new Vector3d(-13.3, 0, 14.1), 180));
        Level byTheBlock = course.startingAt(new Spawn(new Vector3d(-1, 0, 21.5), 180).at(1.007));
        return Stream.of(
                new Walk("stairs", at("Stairs"), 2, 2.5, row -> row.feet().y() > 1.79),
                new Walk("ramp", at("Ramps"), 2, 2.5, row -> row.feet().y() > 1.9),
                new Walk("lift", at("Lift"), 0.9, 9, row -> row.feet().y() > 3.99),
                new Walk("shuttle", at("Shuttle"), 0.9, 5, row -> row.feet().z() > 24),
                new Walk("ladder", at("Ladder"), 3, 3, row -> row.support() == Support.LADDER),
                new Walk("pool", onTheBank, 3, 4, row -> row.support() == Support.WATER),
                new Walk("beach", at("Pool"), 3, 4, row -> row.support() == Support.WATER),
                new Walk("ice", inTheLane(-5.5), 1.3, 2, row -> ranOnTo(row, 7.5)),
                new Walk("mud", inTheLane(-1.25), 2, 2, row -> ranOnTo(row, 6)),
                new Walk("belt", inTheLane(1.5), 1.3, 2, row -> ranOnTo(row, 9)),
                new Walk("pad", inTheLane(5), 1.3, 2, row -> row.feet().y() > 5),
                new Walk("fall", atTheEdge, 2.5, 3, row -> row.feet().y() < -15),
                new Walk("crush", byTheBlock, 0, 2.5, row -> row.feet().x() < -3));
    }

    /** A start before one of the lanes of the station for surfaces, which are so many metres to its right. */
    private static Level inTheLane(double right) {
        Spawn station = at("Surfaces").spawn();
        return at("Surfaces").startingAt(new Spawn(station.position().sub(right, 0, 0, new Vector3d()), station.yaw()));
    }

    private static boolean ranOnTo(Row row, double metres) {
        return row.feet().z() - at("Surfaces").spawn().position().z() > metres;
    }

    private static Level at(String station) {
        Level course = BuiltInLevel.COURSE.level();
        return course.startingAt(course.stations().stream()
                .filter(each -> each.name().equals(station))
                .findFirst()
                .orElseThrow()
                .spawn());
    }

    private Stream<Walk> inOtherLevels() throws Exception {
        Files.writeString(folder.resolve("down.obj"), "v -9 0 -9\nv 9 0 -9\nv 0 0 9\nf 1 2 3\n");
        Level upsideDown = level(Map.of("name", ODD_NAME), "{ \"shape\": \"mesh\", \"file\": \"down.obj\" }");
        Level drum = level(Map.of("spawn", Map.of("position", List.of(3, 1, 0), "time", 1.3)), """
                { "shape": "cylinder", "radius": 4, "height": 1, "position": [1, 0.5, 0],
                  "motion": { "repeat": "loop", "spin": [0, 50, 0],
                    "path": [ { "time": 0, "offset": [0, 0, 0] }, { "time": 1.4, "offset": [0, 0, 2] },
                    { "time": 1.9, "offset": [1, 1, 0] }, { "time": 2.5, "offset": [0, 0, 0] } ] } }""");
        Level thrown = BuiltInLevel.FLAT
                .level()
                .startingAt(new Spawn(new Vector3d(1, 1, 2), 30).moving(new Vector3d(4, 5, 0)));
        return Stream.of(
                new Walk("the back of a face", upsideDown, 0.5, 1, row -> row.support() == Support.GROUND),
                new Walk(
                        "a start on a moving drum",
                        drum,
                        0,
                        2,
                        row -> row.feet().y() > 1.9),
                new Walk("a start in flight", thrown, 2, 2, row -> row.feet().y() > 1.3));
    }

    private Level level(Map<String, Object> fields, String solid) throws Exception {
        ObjectMapper json = new ObjectMapper();
        Map<String, Object> all = new HashMap<>(fields);
        all.put("format", 1);
        all.put("solids", List.of(json.readTree(solid)));
        Path file = Files.writeString(folder.resolve("level.json"), json.writeValueAsString(all));
        return new LevelSource.FromFile(file, MeshImport.AS_IT_IS)
                .load(Progress.UNWATCHED)
                .level();
    }

    private List<List<Row>> play(List<Walk> walks, Godot godot) throws Exception {
        List<String> lines = new ArrayList<>();
        for (Walk walk : walks) {
            Export.toGodot(PRESET, walk.level()).write(folder.resolve(ADDON));
            String scene = ADDON + "/" + walk.name() + ".tscn";
            Files.move(folder.resolve(ADDON).resolve(GodotDemo.FILE), folder.resolve(scene));
            lines.add(
                    new ObjectMapper().writeValueAsString(Map.of("scene", "res://" + scene, "ticks", walk.controls())));
        }
        Files.write(folder.resolve("demos.jsonl"), lines);
        assertThat(godot.run(folder, "play_demos.gd")).doesNotContain("ERROR", "WARNING");
        return Engine.readRows(folder);
    }

    private static void compare(Walk walk, List<Row> played, SoftAssertions softly) {
        List<Row> expected = walk.eachTick(run -> Row.of(run.state(), PRESET.settings()));
        assertThat(played).as(walk.name()).hasSameSizeAs(expected);
        double apart = IntStream.range(0, expected.size())
                .mapToDouble(tick -> expected.get(tick).distanceTo(played.get(tick)))
                .max()
                .orElseThrow();
        softly.assertThat(expected.stream().anyMatch(walk.shows()))
                .as("%s tries what it names", walk.name())
                .isTrue();
        softly.assertThat(apart).as("metres apart in %s", walk.name()).isLessThan(APART);
        softly.assertThat(Angles.wrap(
                        played.get(0).facing() - walk.level().spawn().yaw()))
                .as("the first facing in %s", walk.name())
                .isCloseTo(0, within(FACING_DEGREES));
    }
}
