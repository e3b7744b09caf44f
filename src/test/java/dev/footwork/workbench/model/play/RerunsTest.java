package dev.footwork.workbench.model.play;

import static org.assertj.core.api.Assertions.assertThat;

import dev.footwork.level.builtin.BuiltInLevel;
import dev.footwork.replay.Duet;
import dev.footwork.replay.Side;
import dev.footwork.replay.Sides;
import dev.footwork.replay.Take;
import dev.footwork.replay.TraceMemory;
import dev.footwork.testing.Tuning;
import dev.footwork.workbench.model.Notices;
import dev.footwork.workbench.model.jobs.LatestJob;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Takes that are long for the memory. Both sides tick at 60 Hz, so a second is 120 rows. */
class RerunsTest {
    private static final TraceMemory MEMORY = new TraceMemory(1 << 20);
    private static final int LONGEST_SECONDS = (int) (MEMORY.rows() / 120);

    private final Notices notices = new Notices();
    private final List<Integer> shownRows = new ArrayList<>();
    private final Reruns reruns = new Reruns(
            new LatestJob.Threads(Runnable::run, Runnable::run),
            traces -> shownRows.add(traces.a().rows()),
            notices,
            MEMORY);

    private void request(int seconds, String changes) {
        reruns.request(
                new Reruns.Request(
                        Sides.of(side -> Tuning.of(changes)),
                        BuiltInLevel.FLAT.level(),
                        Take.of(seconds),
                        Duet.Lead.DEFAULT),
                false);
    }

    @Test
    void aTakeThatDoesNotFitIsRefusedUntilTheTickRateIsLowered() {
        request(LONGEST_SECONDS + 1, "");
        assertThat(shownRows).containsExactly(1);
        assertThat(reruns.staleProperty().get()).isTrue();
        assertThat(notices.problemProperty().get()).contains("only " + LONGEST_SECONDS + " s fit in the 1 MB");

        request(LONGEST_SECONDS + 1, "timing.tickRate=10");
        assertThat(shownRows).endsWith(10 * (LONGEST_SECONDS + 1) + 1);
        assertThat(reruns.staleProperty().get()).isFalse();
        assertThat(notices.problemProperty().get()).isEmpty();
    }

    @Test
    void aTakeThatFitsOnlyOnceLetsGoOfItsOldTracesFirst() {
        request(LONGEST_SECONDS, "");
        request(LONGEST_SECONDS, "jump.height=2");
        assertThat(shownRows).containsExactly(1, 60 * LONGEST_SECONDS + 1, 1, 60 * LONGEST_SECONDS + 1);
        assertThat(reruns.before(Side.A)).isEmpty();
    }
}
