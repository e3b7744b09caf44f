package dev.footwork.cli;

import static dev.footwork.cli.Outcome.run;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.footwork.engines.Capability;
import dev.footwork.engines.Prefab;
import dev.footwork.files.PresetFile;
import dev.footwork.files.text.BadInputException;
import dev.footwork.files.text.TextFiles;
import dev.footwork.lab.Measurement;
import dev.footwork.lab.Metric;
import dev.footwork.lab.MetricGroup;
import dev.footwork.lab.PressWindow;
import dev.footwork.motor.settings.Destination;
import dev.footwork.motor.settings.Preset;
import dev.footwork.motor.settings.Settings;
import dev.footwork.motor.settings.groups.Catalogue;
import dev.footwork.testing.Tuning;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EngineCommandsTest {
    private static final String HERO = TextFiles.resource(Prefab.class, "Hero.prefab");
    private static final String HEADER = "%YAML 1.1\n%TAG !u! tag:unity3d.com,2011:\n";

    /** The check reaches 0.28 - 0.14 below the transform, and the feet are 0.93 - 0.9 - 0.02 above it. */
    private static final String STOCK = "walk.analogStick=false ground.probeReach=0.15";

    private static final Settings OF_HERO =
            Tuning.preset("third-person", "walk.speed=3 jump.cooldown=0.4 body.slopeLimit=89", STOCK);

    @TempDir
    Path folder;

    private Path write(String name, String text) throws IOException {
        Files.createDirectories(folder.resolve(name).getParent());
        return Files.writeString(folder.resolve(name), text);
    }

    private static Settings imported(Object address) throws BadInputException {
        return Prefab.open(address.toString()).preset().settings();
    }

    private static String instance(long id, String guid, String... overrides) {
        return "--- !u!1001 &" + id + "\nPrefabInstance:\n  m_Modification:\n    m_Modifications:\n"
                + Stream.of(overrides).map(entry -> override(guid, entry)).collect(Collectors.joining())
                + "  m_SourcePrefab: {fileID: 100100000, guid: " + guid + ", type: 3}\n";
    }

    /** From a target's id, a property and a value. */
    private static String override(String guid, String entry) {
        String[] parts = entry.split(" ");
        return ("    - target: {fileID: %s, guid: %s, type: 3}\n      propertyPath: %s\n     "
                        + " value: %s\n      objectReference: {fileID: 0}\n")
                .formatted(parts[0], guid, parts[1], parts[2]);
    }

    @Test
    void aPrefabImportsWithItsOwnCapsuleAndItsTarget() throws IOException, BadInputException {
        Outcome outcome = run("import", write("Hero.prefab", HERO));
        Preset preset = PresetFile.parse("", outcome.out(), "");
        assertThat(preset)
                .isEqualTo(
                        new Preset("Héro 🏃", "Imported from Hero.prefab.", OF_HERO, Optional.of(Destination.PREFAB)));
        assertThat(outcome.err()).contains("m_SlopeLimit is 90, beyond the range of body.slopeLimit");
    }

    @ParameterizedTest
    @CsvSource({"UTF-8, false, false", "UTF-8, true, true", "UTF-16LE, true, true"})
    void onlyChangedValuesDiffer(String charset, boolean crlf, boolean mark) throws IOException {
        String text = (mark ? "\uFEFF" : "") + (crlf ? HERO.replace("\n", "\r\n") : HERO);
        Path prefab = Files.write(folder.resolve("Hero.prefab"), text.getBytes(charset));
        Path preset = folder.resolve("hero.json");
        run("import", prefab, "--out", preset);
        run("export", preset, "--to", "prefab", "--into", prefab, "--out", folder.resolve("Same.prefab"));
        assertThat(folder.resolve("Same.prefab")).hasSameBinaryContentAs(prefab);
        run(
                "export",
                preset,
                "--to",
                "prefab",
                "--into",
                prefab,
                "--out",
                folder.resolve("New.prefab"),
                "--set",
                "gravity.acceleration=22.5",
                "--set",
                "body.height=2",
                "--set",
                "ground.probeRadius=0.3");
        assertThat(folder.resolve("New.prefab"))
                .hasBinaryContent(text.replace("Gravity: -15", "Gravity: -22.5")
                        .replace("m_Height: 1.8", "m_Height: 2")
                        .replace("y: 0.93", "y: 1.03")
                        .replace("GroundedOffset: -0.14", "GroundedOffset: -0.16")
                        .replace("GroundedRadius: 0.28", "GroundedRadius: 0.3")
                        .getBytes(charset));
    }

    @Test
    void anEditedScriptIsReadAndItsDifferencesAreNamed() throws IOException, BadInputException {
        Path prefab = write(
                "Hero.prefab",
                HERO.replace("26e54e5a", "00000000")
                        .replace("MoveSpeed: 3", "_moveSpeed: 3\n  DashSpeed: 12")
                        .replace("  FallTimeout: 0.15\n", ""));
        assertThat(imported(prefab)).isEqualTo(OF_HERO);
        assertThat(run("measure", prefab).err())
                .contains("leaves them as they are: DashSpeed.", "stock values are assumed: FallTimeout.");
    }

    @Test
    void theFirstPersonScriptFacesItsLook() throws IOException, BadInputException {
        Path prefab = write(
                "Hero.prefab",
                HERO.replace("26e54e5a", "00000000").replace("RotationSmoothTime: 0.12", "RotationSpeed: 1"));
        assertThat(imported(prefab))
                .isEqualTo(Tuning.change(OF_HERO, "turn.model=look camera.mode=first walk.coasts=false"));
    }

    /** Seen from the scene, the variant's script has the id 9000000000000000004 xor 8. */
    @Test
    void overridesAreReadAndWrittenThroughAVariant() throws IOException, BadInputException {
        write("Assets/a/Hero.prefab", HERO);
        write("Assets/a/Hero.prefab.meta", "guid: aaa\n");
        write(
                "Assets/b/Fast.prefab",
                HEADER + instance(8, "aaa", "9000000000000000004 MoveSpeed 6", "9000000000000000002 m_Height 5"));
        write("Assets/b/Fast.prefab.meta", "guid: bbb\n");
        String scene = HEADER
                + instance(1, "aaa", "9000000000000000001 m_Name Plain")
                + instance(2, "bbb", "9000000000000000012 JumpHeight 2");
        Path file = write("Assets/Main.unity", scene);
        assertThat(run("import", file).err()).contains("holds 2 characters: #1 Plain, #2 Héro 🏃");
        assertThat(imported(file + "#plain")).isEqualTo(OF_HERO);
        assertThat(imported(file + "#2")).isEqualTo(Tuning.change(OF_HERO, "walk.speed=6 jump.height=2"));

        run(
                "export",
                file + "#2",
                "--to",
                "prefab",
                "--into",
                file + "#2",
                "--in-place",
                "--set",
                "jump.height=3",
                "--set",
                "walk.speed=7");
        assertThat(file)
                .hasContent(HEADER
                        + instance(1, "aaa", "9000000000000000001 m_Name Plain")
                        + instance(2, "bbb", "9000000000000000012 MoveSpeed 7", "9000000000000000012 JumpHeight 3"));
        assertThat(folder.resolve("Assets/Main.unity.1.bak~")).hasContent(scene);
    }

    @Test
    void aVariantWithoutItsSourceSaysWhatItAssumes() throws IOException, BadInputException {
        Path variant = write("Fast.prefab", HEADER + instance(8, "aaa", "4 JumpHeight 2", "2 m_Height 5"));
        assertThat(imported(variant)).isEqualTo(Tuning.preset("third-person", "jump.height=2", STOCK));
        assertThat(run("import", variant).err())
                .contains("(guid aaa) was not found", "stock values are assumed: MoveSpeed");
    }

    /** The crouch peaks at 1.2 m, and flies for 2 x 6.633 / 20 s. */
    @Test
    void aCrouchInAPrefabNamesItsLossesAndIsOfferedTheNearestValues() throws IOException, BadInputException {
        Path prefab = write("Hero.prefab", HERO);
        Outcome plain =
                run("export", "crouch", "--to", "prefab", "--into", prefab, "--out", folder.resolve("Plain.prefab"));
        assertThat(plain.out())
                .contains(
                        "jump.model crouch → impulse",
                        "takeoffDelay 0.276 s → 0.000 s",
                        "With --nearest",
                        "swim.speed");
        run("export", "crouch", "--to", "prefab", "--into", prefab, "--in-place", "--nearest");
        Measurement measured = Measurement.of(imported(prefab), PressWindow.DEFAULT, MetricGroup.JUMP.metrics());
        assertThat(measured.get(Metric.APEX).orElseThrow()).isCloseTo(1.2, withinPercentage(0.5));
        assertThat(measured.get(Metric.AIR_TIME).orElseThrow()).isCloseTo(0.6633, within(1 / 120.0));
    }

    @Test
    void aCheckWatchesThePrefabAndASolveKeepsToWhatItHolds() throws IOException, BadInputException {
        Path prefab = write("Hero.prefab", HERO);
        Path checks = write(
                "checks.json", "{ format: 1, preset: 'Hero.prefab#1', checks: [{ metric: 'topSpeed', min: 2.9 }] }");
        assertThat(run("check", checks).status()).isZero();
        Settings solved = PresetFile.parse(
                        "", run("solve", prefab, "--want", "fallTime=0.2").out(), "")
                .settings();
        assertThat(Catalogue.differences(solved, OF_HERO))
                .isNotEmpty()
                .allMatch(Capability.of(Destination.PREFAB)::holds);
        write("Hero.prefab", HERO.replace("MoveSpeed: 3", "MoveSpeed: 2"));
        assertThat(run("check", checks).status()).isEqualTo(1);
    }

    /** The expected figures are the reference's apexes, and arithmetic's air times and speeds. */
    @ParameterizedTest
    @CsvSource({"impulse, 120, 0.69282, 500", "crouch, 120, 0.66332, 500"})
    void unrealsParabolaHasThePresetsApexAndAirTime(String preset, double apex, double airTime, double speed)
            throws IOException {
        run("export", preset, "--to", "unreal", "--out", folder);
        JsonNode values = new ObjectMapper()
                .readTree(folder.resolve("CharacterMovement.json").toFile())
                .get("CharacterMovementComponent");
        double launch = values.get("JumpZVelocity").asDouble();
        double gravity = 980 * values.get("GravityScale").asDouble();
        assertThat(launch * launch / (2 * gravity)).isCloseTo(apex, within(0.01));
        assertThat(2 * launch / gravity).isCloseTo(airTime, within(1e-4));
        assertThat(values.get("MaxWalkSpeed").asDouble()).isEqualTo(speed);
    }

    @Test
    void anExportReplacesNothingUnlessForcedAndANameStaysInItsString() throws IOException, BadInputException {
        Path preset = write("p.json", "{ format: 1, name: '../\"\\n}' }");
        Path motor = write("out/motor.gd", "mine");
        Outcome refused = run("export", preset, "--to", "godot", "--out", folder.resolve("out"));
        assertThat(refused.status()).isEqualTo(2);
        assertThat(folder.resolve("out").toFile().list()).containsExactly("motor.gd");
        assertThat(motor).hasContent("mine");
        assertThat(run("export", preset, "--to", "godot", "--out", folder.resolve("out"), "--force")
                        .out())
                .contains("camera.distance")
                .doesNotContain("body.stepHeight");
        assertThat(PresetFile.read(folder.resolve("out/preset.json")).name()).isEqualTo("../\"\n}");
        assertThat(folder.resolve("out/README.txt")).content().hasLineCount(5);
        Path prefab = write("Hero.prefab", HERO);
        assertThat(run("export", preset, "--to", "prefab", "--into", prefab, "--out", prefab)
                        .status())
                .isEqualTo(2);
        assertThat(run("import", prefab, "--out", prefab).status()).isEqualTo(2);
        assertThat(prefab).content(StandardCharsets.UTF_8).isEqualTo(HERO);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Gravity: -15    | Gravity: 15      | line 34: Gravity is 15, but Starter Assets needs it below 0
            MoveSpeed: 3    | MoveSpeed: fast  | line 29: MoveSpeed is "fast", which is not a number
            TopClamp: 70    | <<<<<<< HEAD     | merge conflict
            --- !u!         | binary           | Force Text
            !u!114          | !u!115           | holds no ThirdPersonController
            """)
    void aBadPrefabGetsOneMessage(String good, String bad, String message) throws IOException {
        Outcome outcome = run("import", write("Hero.prefab", HERO.replace(good, bad)));
        assertThat(outcome.status()).isEqualTo(2);
        assertThat(outcome.err()).contains(message).hasLineCount(1);
    }
}
