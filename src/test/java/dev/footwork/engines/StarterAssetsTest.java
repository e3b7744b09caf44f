package dev.footwork.engines;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.footwork.files.text.BadInputException;
import dev.footwork.files.text.TextFiles;
import dev.footwork.lab.trial.JumpTrial;
import dev.footwork.lab.trial.Pace;
import dev.footwork.lab.trial.RunTrial;
import dev.footwork.motor.settings.Settings;
import dev.footwork.motor.settings.groups.GroundSettings;
import dev.footwork.testing.Puppet;
import dev.footwork.testing.Tuning;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.assertj.core.data.Offset;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StarterAssetsTest {
    private static final String THIRD = TextFiles.resource(Prefab.class, "Hero.prefab");

    /** With the first-person prefab's own speed, capsule and ground check. */
    private static final String FIRST = THIRD.replace("26e54e5a", "00000000")
            .replace("RotationSmoothTime: 0.12", "RotationSpeed: 1")
            .replace("MoveSpeed: 3", "MoveSpeed: 4")
            .replace("m_Height: 1.8", "m_Height: 2")
            .replace("Radius: 0.28", "Radius: 0.5");

    private static final String UNSCALED = "{x: 1, y: 1, z: 1}";
    private static final Offset<Double> MILLIMETRE = within(0.001);

    @TempDir
    Path folder;

    private Prefab open(String text) throws IOException, BadInputException {
        return Prefab.open(
                Files.writeString(folder.resolve("Hero.prefab"), text).toString());
    }

    private Settings imported(String text) throws IOException, BadInputException {
        return open(text).preset().settings();
    }

    private String written(String text, String changes) throws IOException, BadInputException {
        Prefab prefab = open(text);
        Conversion conversion = prefab.convert(Tuning.change(prefab.preset().settings(), changes));
        return new String(prefab.edit(conversion).bytes(), StandardCharsets.UTF_8);
    }

    private static String script(boolean firstPerson) {
        return firstPerson ? FIRST : THIRD;
    }

    @ParameterizedTest
    @CsvSource({"true, 0", "false, 0.326"})
    void onlyTheThirdPersonCoasts(boolean firstPerson, double metres) throws IOException, BadInputException {
        Settings settings = Tuning.change(imported(script(firstPerson)), "walk.speed=4");
        assertThat(new RunTrial(settings, Pace.WALK).stopDistance()).isCloseTo(metres, MILLIMETRE);
    }

    /** 0.5 - 0.14 + (0.93 - 1 - 0.02). The check loses the ground a tick sooner, so the jump relaunches once less. */
    @Test
    void theReachIsMeasuredFromTheTransform() throws IOException, BadInputException {
        Settings settings = imported(FIRST);
        assertThat(settings.get(GroundSettings.PROBE_REACH)).isEqualTo(0.27);
        assertThat(JumpTrial.held(settings).apex).isCloseTo(1.438, MILLIMETRE);
        assertThat(imported(FIRST.replace("  GroundedOffset: -0.14\n", ""))).isEqualTo(settings);
        assertThat(written(FIRST, "ground.probeReach=0.36"))
                .isEqualTo(FIRST.replace("GroundedOffset: -0.14", "GroundedOffset: -0.05"));
    }

    @ParameterizedTest
    @CsvSource({"true", "false"})
    void anyTiltGivesFullSpeedUnlessMovementIsAnalog(boolean firstPerson) throws IOException, BadInputException {
        String digital = script(firstPerson).replace("MoveSpeed: 3", "MoveSpeed: 4");
        String analog = digital.replace("analogMovement: 0", "analogMovement: 1");
        assertThat(new Puppet(imported(digital)).stick(0, 0.25).play(2).madeSpeed())
                .isCloseTo(4, within(0.01));
        assertThat(new Puppet(imported(analog)).stick(0, 0.25).play(2).madeSpeed())
                .isCloseTo(1, within(0.01));
        assertThat(written(digital, "walk.analogStick=true")).isEqualTo(analog);
    }

    /** The reaches are 0.36 + 1.5 (0.93 - 1) - 0.02, and 0.14 + 1.5 (0.93 - 0.9) - 0.02. */
    @ParameterizedTest
    @CsvSource({
        "true, body.height=3 body.radius=1 ground.probeReach=0.235",
        "false, body.height=2.7 body.radius=0.56 ground.probeReach=0.165"
    })
    void theScaleSizesTheCapsuleAlone(boolean firstPerson, String sizes) throws IOException, BadInputException {
        String scaled = script(firstPerson).replace(UNSCALED, "{x: 1, y: 1.5, z: -2}");
        assertThat(imported(scaled)).isEqualTo(Tuning.change(imported(script(firstPerson)), sizes));
        assertThat(written(scaled, "")).isEqualTo(scaled);
    }

    @Test
    void aScaledCapsuleIsWrittenInItsOwnUnitsAndKeepsItsFeet() throws IOException, BadInputException {
        String scaled = THIRD.replace(UNSCALED, "{x: 2, y: 2, z: 2}");
        assertThat(written(scaled, "body.height=4 body.radius=0.6"))
                .isEqualTo(scaled.replace("m_Height: 1.8", "m_Height: 2")
                        .replace("m_Radius: 0.28", "m_Radius: 0.3")
                        .replace("y: 0.93", "y: 1.03"));
    }

    /** The stock centre stays, so a capsule 0.2 m taller has its feet 0.1 m lower. */
    @Test
    void whereTheCentreCannotFollowTheOffsetKeepsTheReach() throws IOException, BadInputException {
        String fixed = THIRD.replace("  m_Center: {x: 0, y: 0.93, z: 0}\n", "");
        assertThat(written(fixed, "body.height=2"))
                .isEqualTo(fixed.replace("m_Height: 1.8", "m_Height: 2").replace("Offset: -0.14", "Offset: -0.04"));
    }

    @Test
    void aSceneOverridesTheScaleAndTheStickAndItsParentsScaleToo() throws IOException, BadInputException {
        Path assets = Files.createDirectory(folder.resolve("Assets"));
        Files.writeString(assets.resolve("Hero.prefab"), THIRD);
        Files.writeString(assets.resolve("Hero.prefab.meta"), "guid: aaa\n");
        Path scene = Files.writeString(assets.resolve("Main.unity"), """
                --- !u!4 &2
                Transform:
                  m_LocalScale: {x: 2, y: 2, z: 2}
                --- !u!4 &3
                Transform:
                  m_LocalScale: {x: 1, y: 1, z: 1}
                  m_Father: {fileID: 2}
                --- !u!1001 &4
                PrefabInstance:
                  m_Modification:
                    m_TransformParent: {fileID: 3}
                    m_Modifications:
                    - {target: {fileID: 9000000000000000006}, propertyPath: m_LocalScale.y, value: 0.75}
                    - {target: {fileID: 12}, propertyPath: m_LocalScale.x, value: 9}
                    - {target: {fileID: 9000000000000000005}, propertyPath: analogMovement, value: 1}
                  m_SourcePrefab: {fileID: 100100000, guid: aaa, type: 3}
                """);
        assertThat(Prefab.open(scene.toString()).preset().settings())
                .isEqualTo(Tuning.change(
                        imported(THIRD),
                        "body.height=2.7 body.radius=0.56 ground.probeReach=0.165 walk.analogStick=true"));
    }

    @Test
    void aScaleOfNothingIsNamedAndPassedOver() throws IOException, BadInputException {
        Prefab flat = open(THIRD.replace(UNSCALED, "{x: 1, y: 0, z: 1}"));
        assertThat(flat.notes()).anyMatch(note -> note.contains("a scale of 1 is assumed"));
        assertThat(flat.preset().settings()).isEqualTo(imported(THIRD));
    }
}
