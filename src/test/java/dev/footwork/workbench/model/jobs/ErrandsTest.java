package dev.footwork.workbench.model.jobs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.footwork.workbench.model.Notices;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.junit.jupiter.api.Test;

class ErrandsTest {
    private final Deque<Runnable> worker = new ArrayDeque<>();
    private final Deque<Runnable> ui = new ArrayDeque<>();
    private final Errands errands = new Errands(new Notices(), new LatestJob.Threads(worker::add, ui::add));
    private final List<String> happened = new ArrayList<>();

    private static void drain(Deque<Runnable> thread) {
        while (!thread.isEmpty()) {
            thread.remove().run();
        }
    }

    private void finishWork() {
        while (!worker.isEmpty() || !ui.isEmpty()) {
            drain(worker);
            drain(ui);
        }
    }

    private Errand latest() {
        return errands.latestProperty().get().orElseThrow();
    }

    private void export() {
        errands.prepareAndWrite("Export", progress -> () -> happened.add("written"), any -> happened.add("told"));
    }

    @Test
    void aCancelAtTheLastMomentStillWritesNothing() {
        export();
        drain(worker);
        latest().cancel();
        finishWork();
        assertThat(happened).isEmpty();
    }

    @Test
    void aWriteThatHasBegunCannotBeCancelledAndIsReported() {
        export();
        drain(worker);
        drain(ui);
        assertThat(latest().isCancellable()).isFalse();
        latest().cancel();
        finishWork();
        assertThat(happened).containsExactly("written", "told");
    }

    @Test
    void aFaultEndsTheErrandAndIsPassedOnAndWhatWaitedIsDropped() {
        errands.<String>write(
                "Broken",
                () -> {
                    throw new IllegalStateException("Broken");
                },
                happened::add);
        errands.afterWrites(() -> happened.add("closed"));
        assertThatThrownBy(worker.remove()::run).hasMessage("Broken");
        finishWork();
        assertThat(errands.latestProperty().get()).isEmpty();

        export();
        finishWork();
        assertThat(happened).containsExactly("written", "told");
    }
}
