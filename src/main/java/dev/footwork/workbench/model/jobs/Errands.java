package dev.footwork.workbench.model.jobs;

import dev.footwork.workbench.model.Notices;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;

/** The slow work that the user has asked for. The status bar shows the latest that is still running. */
public final class Errands {
    private final Notices notices;
    private final LatestJob.Threads threads;
    private final Deque<Errand> running = new ArrayDeque<>();
    private final ReadOnlyObjectWrapper<Optional<Errand>> latest = new ReadOnlyObjectWrapper<>(Optional.empty());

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
        Errand errand = Errand.start(title, threads, work, done, refused);
        running.push(errand);
        errand.runningProperty().subscribe(goesOn -> {
            running.removeIf(each -> !each.runningProperty().get());
            latest.set(Optional.ofNullable(running.peek()));
        });
        return errand;
    }
}
