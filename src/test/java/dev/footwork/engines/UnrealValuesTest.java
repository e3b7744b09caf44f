package dev.footwork.engines;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.footwork.files.text.BadInputException;
import dev.footwork.lab.trial.JumpTrial;
import dev.footwork.motor.settings.Settings;
import dev.footwork.testing.Puppet;
import dev.footwork.testing.Tuning;
import java.io.IOException;
import java.util.List;
import org.assertj.core.data.Offset;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class UnrealValuesTest {
    private static final String MOVEMENT = "CharacterMovementComponent";
    private static final double FRAMES = 60;

    /** So many frames a second that their length adds nothing to a figure. */
    private static final double FINE_FRAMES = 10_000;

    private static final Offset<Double> CENTIMETRE = within(0.01);
    private static final Offset<Double> MILLIMETRE = within(0.001);
    private static final Offset<Double> MILLISECOND = within(0.001);
    private static final Offset<Double> FRAME = within(1 / FRAMES);

    private static JsonNode exported(Settings settings) throws IOException, BadInputException {
        return new ObjectMapper().readTree(UnrealValues.json("", UnrealValues.convert(settings)));
    }

    private static List<String> account(Settings settings) throws BadInputException {
        return UnrealValues.convert(settings).account().stream()
                .flatMap(section -> section.lines().stream())
                .toList();
    }

    @ParameterizedTest
    @CsvSource({"0, 0.98", "8, 0.40"})
    void frictionIsWhatSteers(double friction, double drift) throws IOException, BadInputException {
        JsonNode file = exported(Settings.DEFAULTS);
        ((ObjectNode) file.get(MOVEMENT)).put("GroundFriction", friction);
        assertThat(new UnrealModel(file, FRAMES).drift()).isCloseTo(drift, CENTIMETRE);
    }

    /** Approach closes a gap of v sqrt 2 at a, so it drifts v^2 / (a sqrt 2). Drag drifts v / drag. */
    @ParameterizedTest
    @CsvSource({
        "'', 0.442",
        "walk.speed=8 walk.acceleration=10, 4.525",
        "walk.model=drag, 0.417",
        "walk.model=smoothed, 0"
    })
    void aRightAngleDriftsAsThePresetDoes(String change, double drift) throws IOException, BadInputException {
        assertThat(new UnrealModel(exported(Tuning.of(change)), FRAMES).drift()).isCloseTo(drift, MILLIMETRE);
    }

    /** The preset drifts 25 / (15 sqrt 2) m in the air. Frames count for less in that slower turn. */
    @Test
    void frictionSteersInTheAirToo() throws IOException, BadInputException {
        JsonNode file = exported(Tuning.of("timing.tickRate=1000"));
        assertThat(new UnrealModel(file, 1000).inTheAir().drift()).isCloseTo(1.179, CENTIMETRE);
    }

    /** 0.9 v / a, and v^2 / 2 d on the ground and in the air. */
    @Test
    void frictionLeavesStraightStartsAndStopsAsTuned() throws IOException, BadInputException {
        UnrealModel model = new UnrealModel(exported(Settings.DEFAULTS), FINE_FRAMES);
        assertThat(model.timeToSpeed()).isCloseTo(0.1125, MILLISECOND);
        assertThat(model.stopDistance()).isCloseTo(0.25, MILLIMETRE);
        assertThat(model.inTheAir().stopDistance()).isCloseTo(25 / 30.0, MILLIMETRE);
    }

    /** The preset turns around in 1.9 v / a. */
    @Test
    void theQuickerTurnAroundIsReported() throws IOException, BadInputException {
        List<String> account = account(Settings.DEFAULTS);
        String line = account.stream()
                .filter(each -> each.startsWith("turnAroundTime"))
                .findFirst()
                .orElseThrow();
        assertThat(line).matches("turnAroundTime 0\\.23[78] s → .*");
        assertThat(Double.parseDouble(line.replaceAll(".*→ | s$", "")))
                .isCloseTo(new UnrealModel(exported(Settings.DEFAULTS), FRAMES).turnAroundTime(), FRAME);
        assertThat(account).anyMatch(each -> each.startsWith("a right-angle turn drifts 0.442 m → 0.442 m"));
    }

    /** At 50 ticks a second, a tap lasts three of them. */
    @Test
    void theClassicJumpGrowsWhileItIsHeld() throws IOException, BadInputException {
        UnrealModel model = new UnrealModel(exported(Tuning.preset("classic-fps")), 50);
        assertThat(model.jump(0.06).apex()).isCloseTo(0.84, CENTIMETRE);
        assertThat(model.jump(1).apex()).isCloseTo(1.42, CENTIMETRE);
    }

    @ParameterizedTest
    @CsvSource({"none", "sustain", "lighten", "cut"})
    void everyHoldKeepsItsTapItsApexAndItsAirTime(String hold) throws IOException, BadInputException {
        Settings settings = Tuning.of("jump.hold=" + hold, "gravity.fallScale=1.5");
        JumpTrial held = JumpTrial.held(settings);
        UnrealModel model = new UnrealModel(exported(settings), FINE_FRAMES);
        assertThat(model.jump(0.05).apex()).isCloseTo(new JumpTrial(settings, 0.05).apex, MILLIMETRE);
        assertThat(model.jump(9).apex()).isCloseTo(held.apex, MILLIMETRE);
        assertThat(model.jump(9).airTime()).isCloseTo(held.touchDown - held.liftOff, MILLISECOND);
    }

    /** The crouch peaks at 1.2 m, and flies for 2 x 6.633 / 20 s. Its tap hardly leaves the ground. */
    @Test
    void aTapThatIsTooLowGivesWayToTheApexAndTheAirTime() throws IOException, BadInputException {
        Settings settings = Tuning.preset("crouch", "jump.hold=cut jump.releaseFactor=0");
        UnrealModel.Jump held = new UnrealModel(exported(settings), FINE_FRAMES).jump(9);
        assertThat(held.apex()).isCloseTo(1.2, MILLIMETRE);
        assertThat(held.airTime()).isCloseTo(0.6633, MILLISECOND);
        assertThat(account(settings)).anyMatch(line -> line.startsWith("tapApex"));
    }

    @Test
    void aRampIsNoFasterThanAFloor() throws IOException, BadInputException {
        assertThat(new UnrealModel(exported(Settings.DEFAULTS), FRAMES).speedAlongRamp(45))
                .isEqualTo(5);
        assertThat(new UnrealModel(exported(Tuning.of("walk.model=smoothed")), FRAMES).speedAlongRamp(45))
                .as("but a smoothed walk keeps its level speed")
                .isCloseTo(5 * Math.sqrt(2), within(1e-9));
    }

    @ParameterizedTest
    @CsvSource({"turn.model=smoothDamp", "turn.smoothTime=0.4", "turn.model=blend"})
    void theFigureTurnsARightAngleInThePresetsTime(String change) throws IOException, BadInputException {
        Settings settings = Tuning.of(change, "timing.tickRate=1000");
        double seconds =
                new Puppet(settings).go(90).until(it -> it.state.facing >= 81).time();
        JsonNode file = exported(settings);
        assertThat(81 / file.get(MOVEMENT).at("/RotationRate/Yaw").asDouble()).isCloseTo(seconds, MILLISECOND);
        assertThat(file.get(MOVEMENT).get("bOrientRotationToMovement").asBoolean())
                .isTrue();
        assertThat(file.get("Character").get("bUseControllerRotationYaw").asBoolean())
                .isFalse();
    }

    @Test
    void aFigureThatStrafesFollowsTheController() throws IOException, BadInputException {
        JsonNode file = exported(Tuning.of("turn.model=look"));
        assertThat(file.get(MOVEMENT).get("bOrientRotationToMovement").asBoolean())
                .isFalse();
        assertThat(file.get("Character").get("bUseControllerRotationYaw").asBoolean())
                .isTrue();
    }

    @Test
    void theReleasedKeysStay() throws IOException, BadInputException {
        JsonNode file = exported(Settings.DEFAULTS);
        assertThat(file.get(MOVEMENT).fieldNames())
                .toIterable()
                .contains("GravityScale", "JumpZVelocity", "MaxWalkSpeed", "MaxAcceleration", "GroundFriction")
                .contains("BrakingDecelerationWalking", "BrakingDecelerationFalling", "MaxStepHeight")
                .contains("AirControl", "AirControlBoostMultiplier", "WalkableFloorAngle");
        assertThat(file.get("Character").fieldNames()).toIterable().contains("JumpMaxHoldTime", "JumpMaxCount");
        assertThat(file.get("CapsuleComponent").fieldNames())
                .toIterable()
                .contains("CapsuleRadius", "CapsuleHalfHeight");
    }
}
