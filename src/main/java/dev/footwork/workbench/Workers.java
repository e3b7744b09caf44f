package dev.footwork.workbench;

import dev.footwork.workbench.model.jobs.LatestJob;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import javafx.application.Platform;

/** The threads that do the window's slow work. */
final class Workers {
    private Workers() {}

    /**
     * Work waits for {@code ready}, so that it does not take a core from the first frames. A fault in it is printed in
     * full, and then passed on, on the UI thread.
     */
    static LatestJob.Threads after(CompletableFuture<?> ready, Consumer<Throwable> faults) {
        Executor pool = Executors.newCachedThreadPool(work -> {
            Thread thread = new Thread(work, "footwork-worker");
            thread.setDaemon(true);
            thread.setUncaughtExceptionHandler((failed, fault) -> {
                failed.getThreadGroup().uncaughtException(failed, fault);
                Platform.runLater(() -> faults.accept(fault));
            });
            return thread;
        });
        Executor whenReady = work -> pool.execute(() -> {
            ready.join();
            work.run();
        });
        return new LatestJob.Threads(whenReady, Platform::runLater);
    }
}
