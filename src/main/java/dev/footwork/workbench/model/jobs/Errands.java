package dev.footwork.workbench.model.jobs;

import dev.footwork.workbench.model.Notices;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import org.jspecify.annotations.Nullable;

/** The slow work that the user has asked for. The status bar shows the latest that is still running. */
public final class Errands {
    private final Notices notices;
    private final LatestJob.Threads threads;
    private final Deque<Errand> running = new ArrayDeque<>();
    private final ReadOnlyObjectWrapper<Optional<Errand>> latest = new ReadOnlyObjectWrapper<>(Optional.empty());
    private @Nullable Runnable afterWrites;

    public Errands(Notices notices, LatestJob.Threads threads) {
        this.notices = notices;
        this.threads = threads;
    }

    public ReadOnlyObjectProperty<Optional<Errand>> latestProperty() {
        return latest.getReadOnlyProperty();
    }

    /** The threads that errands run on, for work that is too brief to show its progress. */
    public LatestJob.Threads threads() {
        return threads;
    }

    /** If the work refuses its input, the reason is shown in the banner. */
    public <T> Errand start(String title, Errand.Work<T> work, Consumer<T> done) {
        return start(title, work, done, notices::complain);
    }

    public <T> Errand start(String title, Errand.Work<T> work, Consumer<T> done, Consumer<String> refused) {
        notices.outdateNews();
        return track(Errand.start(title, threads, work, done, refused));
    }

    /** Writes on a worker, with no way to cancel. */
    public <T> void write(String title, Errand.Writing<T> writing, Consumer<T> done) {
        Consumer<T> succeeded = result -> {
            done.accept(result);
            Runnable action = afterWrites;
            if (action != null && !isWriting()) {
                afterWrites = null;
                action.run();
            }
        };
        Consumer<String> failed = reason -> {
            afterWrites = null;
            notices.complain(reason);
        };
        // An action can be left over from a write that ended in a fault.
        afterWrites = isWriting() ? afterWrites : null;
        notices.outdateNews();
        track(Errand.write(title, threads, writing, succeeded, failed));
    }

    /** The writing starts from the UI thread, where cancelling happens too, so a cancelled errand never writes. */
    public <T> void prepareAndWrite(String title, Errand.Work<Errand.Writing<T>> preparation, Consumer<T> done) {
        start(title, preparation, writing -> write(title, writing, done));
    }

    /**
     * Runs an action as soon as nothing is being written. It takes the place of any action that is waiting, and it is
     * dropped if a write fails.
     */
    public void afterWrites(Runnable action) {
        if (isWriting()) {
            afterWrites = action;
        } else {
            action.run();
        }
    }

    private boolean isWriting() {
        return !running.stream().allMatch(Errand::isCancellable);
    }

    private Errand track(Errand errand) {
        running.push(errand);
        errand.runningProperty().subscribe(goesOn -> {
            running.removeIf(each -> !each.runningProperty().get());
            latest.set(Optional.ofNullable(running.peek()));
        });
        return errand;
    }
}
