package dev.footwork.workbench.model.play;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.footwork.report.Tally;
import dev.footwork.workbench.ModelsFixture;
import java.util.Iterator;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BlindTrialTest extends ModelsFixture {
    private final Iterator<Boolean> tosses = List.of(true, false, false, true).iterator();
    private final BlindTrial trial = new BlindTrial(player, pilot, presets, tosses::next);

    @Test
    void aVoteGoesToThePresetThatWasPlayedUnderThatNumber() {
        trial.start();
        for (int round = 0; round < 3; round++) {
            boolean firstCrouches =
                    player.settings().a().equals(presets.settings().b());
            trial.flip();
            trial.vote(firstCrouches ? 1 : 2);
        }
        assertThat(trial.tally()).as("hidden until revealed").isEqualTo(Tally.NONE);

        trial.reveal();

        assertThat(trial.tally()).isEqualTo(new Tally(0, 3, 0));
        assertThat(player.settings()).isEqualTo(presets.settings());
    }

    @Test
    void aVoteCountsOnlyOnceBothWereTried() {
        trial.start();
        trial.vote(1);
        assertThat(trial.roundProperty().get().number()).isEqualTo(1);
    }

    /** The chance is twice the binomial tail: for 8 against 2, 2 (1 + 10 + 45) / 1024. */
    @ParameterizedTest
    @CsvSource({"8, 2, 0.109375", "0, 6, 0.03125", "3, 3, 1", "1, 0, 1"})
    void theTallyIsASignTest(int forA, int forB, double chance) {
        assertThat(new Tally(forA, forB, 5).chance()).isCloseTo(chance, within(1e-12));
    }
}
