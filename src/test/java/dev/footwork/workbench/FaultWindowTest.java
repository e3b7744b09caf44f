package dev.footwork.workbench;

import static org.assertj.core.api.Assertions.assertThat;

import dev.footwork.workbench.model.jobs.LatestJob;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class FaultWindowTest extends WindowFixture {
    private final List<Throwable> printed = new CopyOnWriteArrayList<>();
    private Thread.UncaughtExceptionHandler console;

    @BeforeEach
    void standInForTheConsole() {
        console = Thread.getDefaultUncaughtExceptionHandler();
        Thread.setDefaultUncaughtExceptionHandler((thread, fault) -> printed.add(fault));
    }

    @AfterEach
    void restoreTheConsole() {
        Thread.setDefaultUncaughtExceptionHandler(console);
    }

    @Test
    void aFaultInAJobOrAnErrandReachesTheBanner() {
        robot.interact(() -> new LatestJob<>(models.threads(), result -> {}).request(() -> fail("the job")));
        await("the job's fault", () -> text("#problem").contains("the job"));
        robot.interact(() -> models.errands().start("Failing", progress -> fail("the errand"), result -> {}));
        await("the errand's fault", () -> text("#problem").contains("the errand"));
        assertThat(read(() -> node("#banner").isVisible())).isTrue();
        assertThat(read(() -> node(".errand").isVisible())).isFalse();
        assertThat(printed).hasSize(2);
    }

    private static Object fail(String where) {
        throw new IllegalStateException("A test's own fault in " + where);
    }
}
