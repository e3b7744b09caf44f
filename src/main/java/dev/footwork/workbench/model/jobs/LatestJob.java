package dev.footwork.workbench.model.jobs;

import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyBooleanWrapper;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;

/** Runs slow work off the UI thread. Requests that are overtaken before they start are never run. */
public final class LatestJob<T> {

    /** The two threads that a job moves between. */
    public record Threads(Executor worker, Executor ui) {}

    private final Threads threads;
    private final Consumer<T> receiver;
    private final ReadOnlyBooleanWrapper busy = new ReadOnlyBooleanWrapper();
    private final ReadOnlyBooleanWrapper stale = new ReadOnlyBooleanWrapper();
    private final ObservableValue<Boolean> failed = stale.and(busy.not());
    private @Nullable Supplier<T> waiting;
    private boolean running;
    private boolean abandoned;
    private boolean delivered = true;

    public LatestJob(Threads threads, Consumer<T> receiver) {
        this.threads = threads;
        this.receiver = receiver;
    }

    /** True until the newest request's result has been delivered. */
    public ReadOnlyBooleanProperty busyProperty() {
        return busy.getReadOnlyProperty();
    }

    /** True while the job is busy, and also after its work has failed, since the last result is then an old one. */
    public ReadOnlyBooleanProperty staleProperty() {
        return stale.getReadOnlyProperty();
    }

    /** True from a failure of the work until the next request. */
    public ObservableValue<Boolean> failedProperty() {
        return failed;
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
        delivered = true;
        stale.set(running);
    }

    private void startNext() {
        Supplier<T> work = waiting;
        stale.set(running || work != null || !delivered);
        busy.set(running || work != null);
        if (running || work == null) {
            return;
        }
        waiting = null;
        running = true;
        delivered = false;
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
        delivered = true;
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
