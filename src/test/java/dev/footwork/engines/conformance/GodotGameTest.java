package dev.footwork.engines.conformance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.footwork.engines.Export;
import dev.footwork.files.Library;
import dev.footwork.files.TakeFile;
import dev.footwork.files.text.BadInputException;
import dev.footwork.level.builtin.BuiltInLevel;
import dev.footwork.motor.settings.Destination;
import dev.footwork.motor.settings.Settings;
import dev.footwork.replay.Channel;
import dev.footwork.replay.Run;
import dev.footwork.replay.Trace;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The exported character as a part of a game. Each test runs one story of game.gd, which prints what it saw. */
class GodotGameTest {
    /** Of the preset impulse, which rises 1.2 m under a gravity of 20. */
    private static final double LAUNCH_SPEED = Math.sqrt(2 * 20 * 1.2);

    @TempDir
    Path project;

    private String log;

    @BeforeEach
    void export() throws BadInputException {
        Export.of(Library.builtInPreset("impulse"), Destination.GODOT).write(project.resolve(Godot.ADDON));
    }

    @Test
    void theReadyCharacterAnswersKeysAndAGamepadAndAnnouncesItsJump() throws Exception {
        JsonNode seen = play("keys_and_gamepad");
        assertThat(seen.get("by_key").asDouble()).isCloseTo(5, within(0.01));
        assertThat(seen.get("by_pad").asDouble()).isCloseTo(8, within(0.01));
        assertThat(seen.get("signals")).hasToString("[\"left_ground\",\"jumped\",\"landed\"]");
        assertThat(seen.get("landing_speed").asDouble()).isCloseTo(LAUNCH_SPEED, within(0.01));
        assertThat(seen.get("own_binding_kept").asBoolean()).isTrue();
    }

    @Test
    void anImportedModelFacesForwardAndKeepsItsOffsetAndAWrapperIsNotTurnedTwice() throws Exception {
        JsonNode seen = play("models");
        assertThat(seen.get("imported_front").asDouble()).isCloseTo(1, within(1e-3));
        assertThat(seen.get("wrapped_front").asDouble()).isCloseTo(1, within(1e-3));
        assertThat(seen.get("height").asDouble()).isCloseTo(0.9, within(1e-3));
    }

    @Test
    void aMissingPresetOrAnUnknownModelIsOneClearError() throws Exception {
        playWithErrors("no_preset");
        assertThat(log).containsOnlyOnce("ERROR").contains("Drag preset.json on to its Preset field");
        Files.writeString(project.resolve(Godot.ADDON).resolve(Export.PRESET), "{\"walk\": {\"model\": \"skate\"}}");
        playWithErrors("stand");
        assertThat(log).containsOnlyOnce("ERROR").contains("walk.model is \"skate\"", "approach");
    }

    @Test
    void aChangedPresetIsTakenUpInPlaceAndABrokenOneIsNot() throws Exception {
        JsonNode seen = play("live_link");
        assertThat(seen.get("seconds").asDouble()).isLessThan(0.5);
        assertThat(seen.get("longest_step").asDouble()).isLessThan(9.0 / 60 + 1e-3);
        assertThat(seen.get("changed").asDouble()).isCloseTo(9, within(0.01));
        assertThat(seen.get("after_breaking").asDouble()).isCloseTo(9, within(0.01));
        assertThat(log).containsOnlyOnce("keeps the old values");
    }

    @Test
    void aRecordingPlaysInTheWorkbenchAsItDidInTheGame() throws Exception {
        play("record");
        Path folder = project.resolve(Godot.ADDON).resolve("recordings~");
        Trace ours = Run.play(
                Settings.DEFAULTS,
                BuiltInLevel.FLAT.level(),
                TakeFile.read(folder.resolve("play.take.json")).take());
        List<String> theirs = Files.readAllLines(folder.resolve("play.csv"));
        assertThat(theirs).hasSize(1 + ours.rows()).anyMatch(line -> line.contains("air,rise"));
        for (int row = 0; row < ours.rows(); row++) {
            double[] values = Stream.of(theirs.get(row + 1).split(","))
                    .limit(7)
                    .mapToDouble(Double::parseDouble)
                    .toArray();
            for (int column = 0; column < values.length; column++) {
                assertThat(values[column])
                        .as("row %d of %s", row, Channel.NAMED.get(column))
                        .isCloseTo(ours.get(Channel.NAMED.get(column), row), within(0.005));
            }
        }
    }

    @Test
    void aGameMayMoveThrowOrCrushTheCharacterOrFreeItsPlatform() throws Exception {
        JsonNode seen = play("meddling");
        assertThat(seen.get("after_teleport")).hasToString("[20.0,0.0,20.0]");
        assertThat(seen.get("thrown_to").asDouble()).isCloseTo(10 * 10 / (2 * 20.0), within(0.01));
        assertThat(seen.get("after_freeing").asDouble()).isCloseTo(0, within(0.001));
        assertThat(seen.get("crushed").asBoolean()).isTrue();
    }

    @Test
    void aBeltMayBeSwitchedOnAndOffUnderACharacterAtRest() throws Exception {
        JsonNode seen = play("switched_belt");
        assertThat(seen.get("on").asDouble()).isCloseTo(3, within(0.001));
        assertThat(seen.get("off").asDouble()).isCloseTo(0, within(0.001));
        assertThat(log).containsOnlyOnce("footwork_traction that is left out");
    }

    @Test
    void theKeysDashAndDuckAndEachMoveIsAnnounced() throws Exception {
        Export.of(Library.builtInPreset("acrobat"), Destination.GODOT).write(project.resolve(Godot.ADDON));
        assertThat(play("moves").get("moves")).hasToString("[\"DASH\",\"NONE\",\"DUCK\",\"NONE\"]");
    }

    @Test
    void aScriptThatDrivesTheMotorByItselfAsTheFirstReleaseAskedStillWorks() throws Exception {
        JsonNode seen = play("motor_alone");
        assertThat(seen.get("apex").asDouble()).isCloseTo(1.2, within(0.005));
        assertThat(seen.get("distance").asDouble()).isCloseTo(2 * 5 - 5 * 5 / (2 * 40.0), within(0.005));
        assertThat(seen.get("grounded").asBoolean()).isTrue();
    }

    @Test
    void exportingOverTheFirstReleaseRemovesOnlyItsOldScripts() throws Exception {
        Path old = Files.createDirectories(project.resolve("hero"));
        for (String name : List.of("footwork_character.gd", "doubles.gd", "walk.gd", "walk.gd.uid", "mine.gd")) {
            Files.writeString(old.resolve(name), "");
        }
        Export export = Export.of(Library.builtInPreset("crouch"), Destination.GODOT);
        assertThat(export.clashes(old)).contains(old.resolve("walk.gd")).doesNotContain(old.resolve("mine.gd"));
        export.write(old);
        assertThat(old.toFile().list())
                .contains("mine.gd", "preset.json", "plugin.cfg")
                .doesNotContain("doubles.gd", "walk.gd", "walk.gd.uid");
        Files.writeString(old.resolve("walk.gd"), "# the game's own, from now on");
        assertThat(export.clashes(old)).isEmpty();
    }

    @Test
    void onlyOneExportInAProjectTakesTheClassName() throws Exception {
        Files.writeString(project.resolve("project.godot"), "");
        Export export = Export.of(Library.builtInPreset("impulse"), Destination.GODOT);
        export.write(project.resolve("enemy"));
        assertThat(project.resolve("enemy/footwork_character.gd")).content().doesNotContain("class_name");
        assertThat(export.clashes(project.resolve(Godot.ADDON))).isEmpty();
    }

    private JsonNode play(String story) throws Exception {
        playWithErrors(story);
        assertThat(log).doesNotContain("ERROR");
        return new ObjectMapper().readTree(project.resolve("seen.json").toFile());
    }

    private void playWithErrors(String story) throws Exception {
        log = Godot.JOLT.run(project, "game.gd", story);
    }
}
