package dev.footwork.workbench.model.session;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.footwork.files.NamedTake;
import dev.footwork.files.text.BadInputException;
import dev.footwork.input.DrivingKey;
import dev.footwork.motor.state.Button;
import dev.footwork.testing.Tuning;
import dev.footwork.workbench.Models;
import dev.footwork.workbench.model.play.Player;
import dev.footwork.workspace.SessionStore;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Live play comes back after the window closes or crashes. */
class PlayRecoveryTest extends RestartFixture {
    @Test
    void whatWasBeingPlayedIsThereAfterClosing() throws BadInputException {
        pilot.press(DrivingKey.Direction.FORWARD);
        play(2);
        models.autosaveTo(SessionStore.claim(folder)).close();
        finishWork();
        assertThat(start(true).player().duration()).isCloseTo(2, within(0.02));
    }

    /** Plays with a look of the autosave after each half second, and leaves the store as a kill would. */
    private void playAndCrash(Runnable... steps) throws BadInputException {
        try (SessionStore store = SessionStore.claim(folder)) {
            Autosave autosave = models.autosaveTo(store);
            for (Runnable step : steps) {
                step.run();
                play(0.5);
                autosave.advance(0.5);
                finishWork();
            }
        }
    }

    private void runAndJump() throws BadInputException {
        playAndCrash(
                pilot::grab,
                () -> pilot.moveMouse(40, 5),
                () -> pilot.press(DrivingKey.Direction.FORWARD),
                () -> pilot.press(DrivingKey.of(Button.JUMP)),
                () -> {});
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void playThatWasNeverPausedComesBackAfterACrash(boolean resumes) throws BadInputException {
        runAndJump();
        Player next = start(resumes).player();
        assertThat(next.takes().own()).extracting(NamedTake::take).containsExactly(player.takeSoFar());
        assertThat(next.takeProperty().get().name()).isEqualTo(resumes ? "Recovered play" : "Jump demo");
    }

    @Test
    void eachKeyOfLivePlayIsWrittenOnceAndATornLastLineCostsOnlyItself() throws IOException, BadInputException {
        runAndJump();
        Path journal = folder.resolve("window-1.play");
        String text = Files.readString(journal);
        assertThat(text).containsOnlyOnce("\"jump\"").containsOnlyOnce("\"move\"");
        Files.writeString(journal, text.substring(0, text.length() - 9));
        assertThat(start(true).player().duration()).isCloseTo(2, within(1e-9));
    }

    @Test
    void aRestartInWhichNothingHasHappenedDoesNotReplaceThePlayBeforeIt() throws BadInputException {
        playAndCrash(() -> pilot.press(DrivingKey.Direction.FORWARD), pilot::releaseAll, pilot::restart);
        assertThat(start(true).player().duration()).isCloseTo(1, within(1e-9));
    }

    @Test
    void playThatWasPausedComesBackOnlyOnce() throws BadInputException {
        playAndCrash(() -> pilot.press(DrivingKey.Direction.FORWARD), player::pause);
        assertThat(start(true).player().takes().own())
                .extracting(NamedTake::name)
                .containsExactly("Take 1");
    }

    @Test
    void aDamagedJournalIsMovedAsideAndCostsNothingElse() throws IOException, BadInputException {
        raiseTheJump(2);
        runAndJump();
        Files.writeString(folder.resolve("window-1.play"), "{ nonsense\n");
        Models next = start(true);
        assertThat(next.presets().settings().a()).isEqualTo(Tuning.of("jump.height=2"));
        assertThat(next.notices().problemProperty().get()).contains("Your last play", "moved to");
    }
}
