package dev.footwork.workbench.model.jobs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayDeque;
import java.util.Deque;
import org.junit.jupiter.api.Test;

class LatestJobTest {
    @Test
    void aResultStaysStaleAfterAFaultUntilAnotherArrives() {
        Deque<Runnable> work = new ArrayDeque<>();
        LatestJob<String> job = new LatestJob<>(new LatestJob.Threads(work::add, Runnable::run), result -> {});
        job.request(() -> {
            throw new IllegalStateException("Broken");
        });
        assertThatThrownBy(work.remove()::run).hasMessage("Broken");
        assertThat(job.busyProperty().get()).isFalse();
        assertThat(job.staleProperty().get()).isTrue();
        assertThat(job.failedProperty().getValue()).isTrue();
        job.request(() -> "Mended");
        assertThat(job.failedProperty().getValue()).isFalse();
        work.remove().run();
        assertThat(job.staleProperty().get()).isFalse();
    }
}
