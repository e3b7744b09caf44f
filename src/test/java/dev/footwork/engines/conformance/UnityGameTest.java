package dev.footwork.engines.conformance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.footwork.files.TakeFile;
import dev.footwork.level.builtin.BuiltInLevel;
import dev.footwork.motor.settings.Settings;
import dev.footwork.replay.Channel;
import dev.footwork.replay.Run;
import dev.footwork.replay.Trace;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Properties;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The character for Unity as a part of a game. Each test runs a story of Game.cs, which logs what it saw. */
class UnityGameTest {
    /** The preset impulse walks at 5 m/s, and rises 1.2 m under a gravity of 20. */
    private static final double TICK_OF_WALKING = 5.0 / 60;

    private static MonoProject project;

    private final Properties seen = new Properties();
    private String log;

    @BeforeAll
    static void build(@TempDir Path folder) throws Exception {
        project = gameIn(folder, "UNITY_EDITOR,ENABLE_LEGACY_INPUT_MANAGER");
    }

    @Test
    void aJumpIsAnnouncedToBothKindsOfListenerAndSoIsACrush() throws Exception {
        play("Events", "Crush");
        assertThat(seen)
                .containsEntry("events", "left onLeft jumped onJumped landed")
                .containsEntry("grounded_in_air", "False")
                .containsEntry("grounded_after", "True")
                .containsEntry("on_crushed", "True");
        assertSeen("landing_speed", Math.sqrt(2 * 20 * 1.2));
        assertThat(number("crushed_under")).isBetween(1.8, 1.84);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ''                           | Drag preset.json on to its Preset field
            {"walk": {"speed": 5         | Line 1 is not JSON
            []                           | no JSON object
            {"format": 2}                | Export them again
            {"walk": {"model": "skate"}} | walk.model is skate, but it must be one of approach
            {"walk": {"sped": 5}}        | do not know walk.sped
            {"jump": {"height": -0.5}}   | jump.height is -0.5, but it must be a number from
            """)
    void aMissingOrBrokenPresetIsOneClearError(String text, String cause) throws Exception {
        Files.writeString(project.folder().resolve("bad.json"), text);
        assertThat(project.run(false, "Game", "BadPreset"))
                .containsOnlyOnce("ERROR")
                .contains(cause, "has_motor=False");
    }

    @Test
    void aChangedPresetIsTakenUpInPlaceAndABrokenOneIsNot() throws Exception {
        play("LiveLink");
        assertThat(number("seconds")).isLessThan(0.5);
        assertSeen("changed", 8.5);
        assertSeen("after_breaking", 8.5);
        assertThat(number("distance")).isBetween(5 * 1.5 + 8.5 * 1.5 - 0.5, 5 + 8.5 * 2);
        assertThat(log).containsOnlyOnce("keeps the old values");
    }

    @Test
    void aRecordingPlaysInTheWorkbenchAsItDidInTheGame() throws Exception {
        play("Record", "Record");
        Path folder = project.folder().resolve(MonoProject.EXPORT).resolve("recordings~");
        Trace ours = Run.play(
                Settings.DEFAULTS,
                BuiltInLevel.FLAT.level(),
                TakeFile.read(folder.resolve("play.take.json")).take());
        List<String> theirs = Files.readAllLines(folder.resolve("play.csv"));
        assertThat(theirs).hasSize(1 + ours.rows()).anyMatch(line -> line.contains("air,rise"));
        assertThat(theirs.get(1)).startsWith("0.000000,2.000000,").contains(",-3.000000,");
        for (int row = 0; row < ours.rows(); row++) {
            String[] values = theirs.get(row + 1).split(",");
            for (int column = 0; column < 7; column++) {
                assertThat(Double.parseDouble(values[column]))
                        .as("row %d of %s", row, Channel.NAMED.get(column))
                        .isCloseTo(ours.get(Channel.NAMED.get(column), row), within(0.001));
            }
        }
    }

    @Test
    void itIsShownBetweenTicksAndAGameMayTeleportIt() throws Exception {
        play("Interpolation");
        assertSeen("behind", 0.75 * TICK_OF_WALKING);
        assertSeen("next_tick", TICK_OF_WALKING);
        assertSeen("shown_after_teleport", 20);
        assertSeen("after_teleport", 20 + TICK_OF_WALKING);
        assertSeen("after_respawn", -5);
    }

    @Test
    void aModelFacesForwardAndKeepsItsOffsetAndItsColliderIsNotInTheWay() throws Exception {
        play("Model");
        assertSeen("front", 1);
        assertSeen("offset_up", 0.9);
        assertSeen("offset_ahead", 0.2);
        assertSeen("speed_with_own_collider", 5);
    }

    @Test
    void itCollidesWithWhatItsControllerWouldAndStandsOnlyOnItsGroundLayers() throws Exception {
        play("Filters");
        assertSeen("stopped_at", 5 - 0.32);
        assertThat(seen).containsEntry("grounded_on_no_layer", "False");
    }

    @Test
    void groundThatStartsToMoveCarriesItAndMayBeDestroyed() throws Exception {
        play("Ride");
        assertSeen("carried", 5);
        assertSeen("after_destroying", 0);
    }

    @Test
    void aBeltMayBeSwitchedOnAndOffUnderACharacterAtRest() throws Exception {
        play("SwitchedBelt");
        assertSeen("on", 3);
        assertSeen("off", 0);
    }

    @Test
    void aScriptForTheFirstReleaseStillWorks() throws Exception {
        play("OldScripts");
        assertSeen("after_a_second", 4 - 4 * 4 / (2 * 40.0));
        assertSeen("apex", 1.2);
        assertSeen("speed_at_wall", 0);
        assertSeen("facing", -90);
        assertSeen("thrown_to", 10 * 10 / (2 * 20.0));
        assertThat(seen)
                .containsEntry("phases", "None Rise Fall None")
                .containsEntry("at_rest", "True")
                .containsEntry("plain", "True");
    }

    @Test
    void keysAndAGamepadDriveItUnderTheInputManager() throws Exception {
        play("InputManager");
        assertWalksByKeyAndSprintsAndJumpsByPad();
    }

    @Test
    void keysAndAGamepadDriveItUnderTheInputSystem(@TempDir Path folder) throws Exception {
        playIn(gameIn(folder, "ENABLE_INPUT_SYSTEM,FOOTWORK_INPUT_SYSTEM,ENABLE_LEGACY_INPUT_MANAGER"), "InputSystem");
        assertWalksByKeyAndSprintsAndJumpsByPad();
    }

    @Test
    void aWarmTickMakesNoGarbage(@TempDir Path folder) throws Exception {
        assertThat(CSharp.ON_PHYSX.bytesPerTick(folder)).isZero();
    }

    private void assertWalksByKeyAndSprintsAndJumpsByPad() {
        assertSeen("by_key", 5);
        assertSeen("by_pad", 8);
        assertThat(seen).containsEntry("by_key_grounded", "True").containsEntry("by_pad_grounded", "False");
    }

    private static MonoProject gameIn(Path folder, String symbols) throws Exception {
        MonoProject game = MonoProject.of(folder, symbols);
        game.build("Game", "OldGame.cs");
        return game;
    }

    private void play(String... stories) throws Exception {
        playIn(project, stories);
    }

    private void playIn(MonoProject game, String... stories) throws Exception {
        log = game.run(false, "Game", stories);
        assertThat(log).doesNotContain("ERROR");
        seen.load(new StringReader(log));
    }

    private double number(String name) {
        assertThat(seen).containsKey(name);
        return Double.parseDouble(seen.getProperty(name));
    }

    private void assertSeen(String name, double expected) {
        assertThat(number(name)).as(name).isCloseTo(expected, within(0.002));
    }
}
