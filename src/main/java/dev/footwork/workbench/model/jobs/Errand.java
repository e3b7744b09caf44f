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

    /** Work that changes files. It cannot be stopped, because half of it would be worse than all or none. */
    @FunctionalInterface
    public interface Writing<T> {
        T write() throws BadInputException;
    }

    /** The UI thread hears of progress in this many steps. */
    private static final int STEPS = 200;

    private final String title;
    private final boolean cancellable;
    private final LatestJob.Threads threads;
    private final ReadOnlyDoubleWrapper share = new ReadOnlyDoubleWrapper(-1);
    private final ReadOnlyBooleanWrapper running = new ReadOnlyBooleanWrapper(true);
    private final AtomicInteger step = new AtomicInteger();
    private volatile boolean cancelled;

    private Errand(String title, boolean cancellable, LatestJob.Threads threads) {
        this.title = title;
        this.cancellable = cancellable;
        this.threads = threads;
    }

    /** One of the two receivers is called on the UI thread, unless the errand is cancelled first. */
    public static <T> Errand start(
            String title, LatestJob.Threads threads, Work<T> work, Consumer<T> done, Consumer<String> refused) {
        return new Errand(title, true, threads).launch(work, done, refused);
    }

    static <T> Errand write(
            String title, LatestJob.Threads threads, Writing<T> writing, Consumer<T> done, Consumer<String> refused) {
        return new Errand(title, false, threads).launch(progress -> writing.write(), done, refused);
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

    public boolean isCancellable() {
        return cancellable;
    }

    public void cancel() {
        if (cancellable) {
            cancelled = true;
            running.set(false);
        }
    }

    private <T> Errand launch(Work<T> work, Consumer<T> done, Consumer<String> refused) {
        threads.worker().execute(() -> {
            try {
                T result = work.run(this::reach);
                end(() -> done.accept(result));
            } catch (BadInputException e) {
                end(() -> refused.accept(e.getMessage()));
            } catch (CancellationException e) {
                // The caller of cancel expects no result, so there is nothing to report.
            } finally {
                end(() -> {});
            }
        });
        return this;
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
