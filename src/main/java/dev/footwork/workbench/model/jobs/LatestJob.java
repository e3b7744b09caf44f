package dev.footwork.workbench.model.jobs;

import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyBooleanWrapper;
import org.jspecify.annotations.Nullable;

/** Runs slow work off the UI thread. Requests that are overtaken before they start are never run. */
public final class LatestJob<T> {

    /** The two threads that a job moves between. */
    public record Threads(Executor worker, Executor ui) {}

    private final Threads threads;
    private final Consumer<T> receiver;
    private final ReadOnlyBooleanWrapper busy = new ReadOnlyBooleanWrapper();
    private @Nullable Supplier<T> waiting;
    private boolean running;
    private boolean abandoned;

    public LatestJob(Threads threads, Consumer<T> receiver) {
        this.threads = threads;
        this.receiver = receiver;
    }

    /** True until the newest request's result has been delivered. */
    public ReadOnlyBooleanProperty busyProperty() {
        return busy.getReadOnlyProperty();
    }

    /** Work already under way still delivers, so that results keep coming during a drag. */
    public void request(Supplier<T> work) {
        waiting = work;
        startNext();
    }

    /** Drops every result that has not been delivered yet. */
    public void abandon() {
        waiting = null;
        abandoned = running;
    }

    private void startNext() {
        Supplier<T> work = waiting;
        busy.set(running || work != null);
        if (running || work == null) {
            return;
        }
        waiting = null;
        running = true;
        threads.worker().execute(() -> {
            try {
                T result = work.get();
                threads.ui().execute(() -> deliver(result));
            } finally {
                threads.ui().execute(this::finish);
            }
        });
    }

    private void deliver(T result) {
        if (!abandoned) {
            receiver.accept(result);
        }
    }

    private void finish() {
        running = false;
        abandoned = false;
        startNext();
    }
}
