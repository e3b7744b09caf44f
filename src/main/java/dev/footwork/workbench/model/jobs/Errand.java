package dev.footwork.workbench.model.jobs;

import dev.footwork.files.text.BadInputException;
import dev.footwork.geometry.Progress;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyBooleanWrapper;
import javafx.beans.property.ReadOnlyDoubleProperty;
import javafx.beans.property.ReadOnlyDoubleWrapper;

/** One piece of slow work on a worker, with progress and cancel. */
public final class Errand {
    /** The work itself. Cancelling stops it by throwing from its next report of progress. */
    @FunctionalInterface
    public interface Work<T> {
        T run(Progress progress) throws BadInputException;
    }

    /** The UI thread hears of progress in this many steps. */
    private static final int STEPS = 200;

    private final String title;
    private final LatestJob.Threads threads;
    private final ReadOnlyDoubleWrapper share = new ReadOnlyDoubleWrapper(-1);
    private final ReadOnlyBooleanWrapper running = new ReadOnlyBooleanWrapper(true);
    private final AtomicInteger step = new AtomicInteger();
    private volatile boolean cancelled;

    private Errand(String title, LatestJob.Threads threads) {
        this.title = title;
        this.threads = threads;
    }

    /** One of the two receivers is called on the UI thread, unless the errand is cancelled first. */
    public static <T> Errand start(
            String title, LatestJob.Threads threads, Work<T> work, Consumer<T> done, Consumer<String> refused) {
        Errand errand = new Errand(title, threads);
        threads.worker().execute(() -> {
            try {
                T result = work.run(errand::reach);
                errand.end(() -> done.accept(result));
            } catch (BadInputException e) {
                errand.end(() -> refused.accept(e.getMessage()));
            } catch (CancellationException e) {
                // The caller of cancel expects no result, so there is nothing to report.
            } finally {
                errand.end(() -> {});
            }
        });
        return errand;
    }

    public String title() {
        return title;
    }

    /** The share that is done, from 0 to 1. It is -1 until the work first reports its progress. */
    public ReadOnlyDoubleProperty shareProperty() {
        return share.getReadOnlyProperty();
    }

    public ReadOnlyBooleanProperty runningProperty() {
        return running.getReadOnlyProperty();
    }

    public void cancel() {
        cancelled = true;
        running.set(false);
    }

    private void reach(double done) {
        if (cancelled) {
            throw new CancellationException();
        }
        int reached = (int) (STEPS * done);
        if (step.getAndAccumulate(reached, Math::max) < reached) {
            threads.ui().execute(() -> share.set((double) step.get() / STEPS));
        }
    }

    private void end(Runnable outcome) {
        threads.ui().execute(() -> {
            if (running.get()) {
                running.set(false);
                outcome.run();
            }
        });
    }
}
