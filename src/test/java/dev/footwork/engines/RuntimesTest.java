package dev.footwork.engines;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.footwork.files.Library;
import dev.footwork.files.text.TextFiles;
import dev.footwork.motor.settings.Destination;
import dev.footwork.replay.Take;
import dev.footwork.replay.TakeKey;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Compiles and runs what {@code export} writes. Without the programs these are skipped, and with CI=true they fail. */
class RuntimesTest {
    private static final long PATIENCE_MINUTES = 10;
    private static final Path JSON_LIBRARY = Path.of("/usr/lib/cli/Newtonsoft.Json-5.0/Newtonsoft.Json.dll");

    @TempDir
    Path folder;

    @Test
    void theCSharpMotorMatchesWithinTwoMillimetres() throws Exception {
        List<Plays.Play> plays = Stream.concat(
                        Plays.onTheFlat().stream(),
                        Plays.builtIn(Plays.reference("run"), 15, 0, 0)
                                .filter(play -> play.name().matches("impulse|crouch|soldier|human")))
                .toList();
        export(Destination.UNITY, "Driver.cs", plays);
        require(Files.exists(JSON_LIBRARY) && isInstalled("mcs"), "mono-mcs and libnewtonsoft-json5.0-cil");
        Files.delete(folder.resolve("FootworkCharacter.cs"));
        Files.copy(JSON_LIBRARY, folder.resolve(JSON_LIBRARY.getFileName()));
        run("mcs", "-warnaserror", "-r:" + JSON_LIBRARY, "-out:driver.exe", "-recurse:*.cs");
        run("mono", "driver.exe", "cases.json", "rows.csv");
        Plays.assertMatch(plays, Files.readAllLines(folder.resolve("rows.csv")), 0.002);
    }

    @Test
    void theGdScriptMotorMatchesWithinACentimetreOnAPhysicsBody() throws Exception {
        List<Plays.Play> plays = Plays.onTheFlat();
        Plays.assertMatch(plays, inGodot(plays), 0.01);
    }

    /** The capsule is 1.8 m tall and 0.3 m round, on a skin of 0.02 m. */
    @Test
    void inGodotAWallStopsTheRunAndACeilingTheJump() throws Exception {
        Take take = Take.of(
                3,
                TakeKey.at(0).moving(0, 1),
                TakeKey.at(1).jumping(true),
                TakeKey.at(2).moving(0, -1));
        List<double[]> rows = inGodot(List.of(new Plays.Play("impulse", "{\"format\": 1}", take, 0, 3, 2.3))).stream()
                .map(row -> Stream.of(row.split(","))
                        .mapToDouble(Double::parseDouble)
                        .toArray())
                .toList();
        assertThat(rows.stream().mapToDouble(row -> row[1]).max().orElseThrow()).isCloseTo(2.3 - 1.82, within(0.01));
        assertThat(rows.get(82)[1]).as("down again after 0.08 + 0.22 s").isCloseTo(0, within(0.01));
        assertThat(rows.get(119)[2]).isCloseTo(-2.7, within(0.01));
        assertThat(rows.get(179)[2]).as("a second's run from rest").isCloseTo(-2.7 + 5 - 25 / 80.0, within(0.06));
    }

    private List<String> inGodot(List<Plays.Play> plays) throws Exception {
        export(Destination.GODOT, "driver.gd", plays);
        require(isInstalled("godot3-server"), "godot3-server");
        Files.writeString(
                folder.resolve("project.godot"), "config_version=4\n[physics]\n3d/physics_engine=\"GodotPhysics\"\n");
        assertThat(run("godot3-server", "--path", ".", "--fixed-fps", "60", "-s", "driver.gd"))
                .doesNotContain("SCRIPT ERROR");
        return Files.readAllLines(folder.resolve("rows.csv"));
    }

    private void export(Destination destination, String driver, List<Plays.Play> plays) throws Exception {
        Export.of(Library.builtInPreset("crouch"), destination).write(folder);
        Files.writeString(folder.resolve(driver), TextFiles.resource(RuntimesTest.class, driver));
        Files.writeString(folder.resolve("cases.json"), Plays.json(plays));
    }

    private String run(String... command) throws Exception {
        Path log = folder.resolve("log.txt");
        ProcessBuilder builder = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(log.toFile());
        builder.environment().put("HOME", folder.toString());
        Process process = builder.start();
        boolean ended = process.waitFor(PATIENCE_MINUTES, TimeUnit.MINUTES);
        process.destroyForcibly();
        assertThat(ended && process.exitValue() == 0)
                .as(StringUtils.left(Files.readString(log), 2000))
                .isTrue();
        return Files.readString(log);
    }

    private static boolean isInstalled(String program) {
        return Stream.of(System.getenv("PATH").split(File.pathSeparator))
                .anyMatch(place -> new File(place, program).canExecute());
    }

    private static void require(boolean installed, String packages) {
        String reason = "This test needs Debian's " + packages + ".";
        assertThat(installed || !"true".equals(System.getenv("CI"))).as(reason).isTrue();
        assumeTrue(installed, reason);
    }
}
