package dev.footwork.engines;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.footwork.files.Library;
import dev.footwork.files.text.BadInputException;
import dev.footwork.motor.settings.Destination;
import dev.footwork.motor.settings.Preset;
import dev.footwork.motor.settings.Settings;
import dev.footwork.motor.settings.groups.WalkSettings;
import dev.footwork.motor.state.Phase;
import dev.footwork.mover.Support;
import dev.footwork.testing.Puppet;
import dev.footwork.testing.Tuning;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A preset on the Unreal walk, against a separate model of Unreal that knows only the exported file. */
class UnrealTwinTest {
    private static final String RETUNED = "walk.speed=7 walk.sprintSpeed=7 walk.acceleration=30 walk.deceleration=6 "
            + "walk.airAcceleration=18 walk.groundFriction=3 walk.brakingFactor=0.5 walk.airDeceleration=2 "
            + "walk.airFriction=1.5 walk.minSpeed=1.5 turn.rate=720 jump.hold=sustain jump.airJumps=1 "
            + "gravity.acceleration=19.6 body.skin=0.01 body.stepHeight=0.2 body.snapDistance=0.2";

    private static Settings template(String changes) {
        return Tuning.preset("unreal-template", changes);
    }

    private static JsonNode exported(Settings settings) throws IOException, BadInputException {
        return new ObjectMapper().readTree(UnrealValues.json("", UnrealValues.convert(settings)));
    }

    private static List<String> account(Settings settings) throws BadInputException {
        return UnrealValues.convert(settings).account().stream()
                .flatMap(section -> section.lines().stream())
                .toList();
    }

    @Test
    void theTemplateExportsTheTemplatesValues() throws IOException, BadInputException {
        assertThat(exported(template(""))).isEqualTo(new ObjectMapper().readTree("""
                { "format": 1, "preset": "",
                  "CharacterMovementComponent": {
                    "GravityScale": 1, "JumpZVelocity": 700, "bApplyGravityWhileJumping": true,
                    "MaxWalkSpeed": 500, "MinAnalogWalkSpeed": 20, "MaxAcceleration": 2048,
                    "GroundFriction": 8, "FallingLateralFriction": 0,
                    "BrakingFrictionFactor": 2, "bUseSeparateBrakingFriction": false,
                    "BrakingDecelerationWalking": 2000, "BrakingDecelerationFalling": 1500,
                    "AirControl": 0.35, "AirControlBoostMultiplier": 2, "AirControlBoostVelocityThreshold": 25,
                    "MaxStepHeight": 45, "WalkableFloorAngle": 44.765, "bMaintainHorizontalGroundVelocity": true,
                    "bOrientRotationToMovement": true, "RotationRate": { "Pitch": 0, "Yaw": 500, "Roll": 0 } },
                  "Character": { "JumpMaxHoldTime": 0, "JumpMaxCount": 1, "bUseControllerRotationYaw": false },
                  "CapsuleComponent": { "CapsuleRadius": 42, "CapsuleHalfHeight": 96 } }
                """));
    }

    @ParameterizedTest
    @ValueSource(strings = {"", RETUNED, "turn.model=look timing.tickRate=30"})
    void nothingIsLost(String changes) throws BadInputException {
        assertThat(UnrealValues.convert(template(changes)).account())
                .extracting(Conversion.Section::title)
                .containsExactly("Nothing is lost");
    }

    @Test
    void whatUnrealCannotHoldIsNamed() throws BadInputException {
        assertThat(account(template("jump.coyoteTime=0.1 walk.airAcceleration=30 dash.distance=3 camera.distance=9")))
                .contains("jump.coyoteTime 0.1 → 0", "walk.airAcceleration 30 → 20.48")
                .contains("dash.distance 3 → 0", "camera.distance");
    }

    @Test
    void aMoveIsLostWithItsMetricsAndOnlyIfItIsOn() throws BadInputException {
        assertThat(account(template("dash.distance=3")))
                .anyMatch(line -> line.matches("dashGap .* → none"))
                .noneMatch(line -> line.contains("glide"));
    }

    @Test
    void quakeIsToldThatStrafingIsLost() throws BadInputException {
        assertThat(account(Tuning.preset("quake"))).contains("strafe jumping gains no speed");
    }

    @ParameterizedTest
    @CsvSource({"unreal-template, false", "impulse, true"})
    void theReadmeAsksForSeparateBrakingOnlyIfTheValuesDo(String preset, boolean separate, @TempDir Path folder)
            throws IOException, BadInputException {
        Export.of(Library.builtInPreset(preset), Destination.UNREAL).write(folder);
        assertThat(Files.readString(folder.resolve("CharacterMovement.json")))
                .contains("\"bUseSeparateBrakingFriction\": " + separate);
        assertThat(Files.readString(folder.resolve("README.txt")).contains("Keep bUseSeparateBrakingFriction on"))
                .isEqualTo(separate);
    }

    /** A rise of 2.5 m takes 7 / 9.8 s, and the fall half as long under four times the gravity. */
    @Test
    void aJumpThatUnrealLacksIsMatched() throws IOException, BadInputException {
        Settings settings = template("gravity.fallScale=4 timing.integration=exact");
        UnrealModel.Jump jump = new UnrealModel(exported(settings), 10_000).jump(9);
        assertThat(jump.apex()).isCloseTo(2.5, within(0.001));
        assertThat(jump.airTime()).isCloseTo(1.5 * 7 / 9.8, within(0.001));
    }

    /** Its hold of 0.75 / 7 s ends inside a frame. */
    @Test
    void aHeldJumpRisesAsInUnreal() throws IOException, BadInputException {
        Settings settings = template("jump.hold=sustain");
        assertThat(new Puppet(settings).press().play(2).highest())
                .isCloseTo(new UnrealModel(exported(settings), 60).jump(9).apex(), within(1e-5));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"", "timing.tickRate=20", RETUNED, RETUNED + " timing.tickRate=20", "walk.airAcceleration=0"})
    void aRestlessPlayerGoesWhereUnrealsWouldAtEveryTick(String changes) throws IOException, BadInputException {
        Settings settings = template(changes);
        Puppet puppet = new Puppet(settings);
        UnrealModel model = new UnrealModel(exported(settings), 1 / puppet.tickSeconds());
        Random random = new Random(1);
        Vector3d stick = new Vector3d();
        while (puppet.time() < 40) {
            if (random.nextDouble() < 3 * puppet.tickSeconds()) {
                double tilt = List.of(0.0, 0.02, 0.4, 1.0, 1.0).get(random.nextInt(5));
                stick.set(tilt, 0, 0).rotateY(random.nextDouble(2 * Math.PI));
            }
            boolean jumps = puppet.support() == Support.GROUND && random.nextDouble() < puppet.tickSeconds() / 2;
            Vector3d expected = model.play(stick, jumps || puppet.support() == Support.AIR);
            (jumps ? puppet.press() : puppet).stick(stick.x, -stick.z).tick();
            boolean landed = puppet.state.phase == Phase.LAND;
            if (landed) {
                // Unreal walks the rest of a landing's frame and we coast, so the two start afresh from one place.
                puppet.state.body.feet.set(expected);
            }
            assertThat(puppet.feet().distance(expected.x, puppet.feet().y(), expected.z))
                    .as("at %s s", puppet.time())
                    .isLessThan(1e-6);
        }
    }

    @Test
    void aSolveMayTurnTheFrictionOfATwinOnly() {
        Preset twin = Library.builtInPreset("unreal-template").aimedAt(Optional.of(Destination.UNREAL));
        assertThat(Capability.freeIn(twin)).accepts(WalkSettings.GROUND_FRICTION);
        assertThat(Capability.freeIn(twin.with(Tuning.preset("quake")))).rejects(WalkSettings.GROUND_FRICTION);
    }
}
