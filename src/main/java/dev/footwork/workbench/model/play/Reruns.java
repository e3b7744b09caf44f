package dev.footwork.workbench.model.play;

import dev.footwork.level.Level;
import dev.footwork.motor.settings.Settings;
import dev.footwork.replay.Duet;
import dev.footwork.replay.Side;
import dev.footwork.replay.Sides;
import dev.footwork.replay.Take;
import dev.footwork.replay.Trace;
import dev.footwork.workbench.model.jobs.LatestJob;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.beans.property.ReadOnlyBooleanProperty;
import org.jspecify.annotations.Nullable;

/** Plays the take under review off the UI thread, and remembers how it went before the latest change of settings. */
final class Reruns {
    /** All that the traces depend on. */
    record Request(Sides<Settings> settings, Level level, Take take, Duet.Lead lead) {
        Sides<Trace> play() {
            return Duet.play(settings, level, take, lead);
        }

        boolean differsOnlyInSettingsOrBlocks(Request other) {
            return level.bare().equals(other.level.bare()) && take.equals(other.take) && lead.equals(other.lead);
        }
    }

    private record Result(Request request, Sides<Trace> traces) {}

    private final LatestJob<Result> job;
    private final Deque<Consumer<Sides<Trace>>> waiting = new ArrayDeque<>();
    private @Nullable Request newest;
    private @Nullable Result latest;
    private @Nullable Result before;

    Reruns(LatestJob.Threads threads, Consumer<Sides<Trace>> receiver) {
        job = new LatestJob<>(threads, result -> {
            latest = result;
            receiver.accept(result.traces());
            runWaiting();
        });
        job.busyProperty().subscribe(busy -> {
            if (!busy) {
                waiting.clear();
            }
        });
    }

    ReadOnlyBooleanProperty staleProperty() {
        return job.staleProperty();
    }

    /** During a drag, the earlier run that is kept for comparison stays the one from before the drag began. */
    void request(Request request, boolean partOfDrag) {
        if (latest == null || !latest.request().differsOnlyInSettingsOrBlocks(request)) {
            forget();
        } else if (!partOfDrag || before == null) {
            before = latest;
        }
        start(request);
    }

    /**
     * Runs an action once the request has been played. The action is dropped if another take or level comes first, or
     * if the rerun fails.
     */
    void whenPlayed(Request request, Consumer<Sides<Trace>> action) {
        if (waiting.isEmpty() && latest != null && latest.request().equals(request)) {
            action.accept(latest.traces());
            return;
        }
        waiting.add(action);
        if (!request.equals(newest) || !job.busyProperty().get()) {
            start(request);
        }
    }

    private void start(Request request) {
        newest = request;
        job.request(() -> new Result(request, request.play()));
    }

    private void runWaiting() {
        while (!waiting.isEmpty() && latest != null && latest.request().equals(newest)) {
            waiting.remove().accept(latest.traces());
        }
    }

    /** Plays on this thread, so that there are traces from the start. The first take is a short one. */
    Sides<Trace> playFirst(Request request) {
        latest = new Result(request, request.play());
        return latest.traces();
    }

    /** The side's run before the latest change of settings. It is empty if that change left this side alone. */
    Optional<Trace> before(Side side) {
        return before == null
                        || latest == null
                        || before.request()
                                .settings()
                                .get(side)
                                .equals(latest.request().settings().get(side))
                ? Optional.empty()
                : Optional.of(before.traces().get(side));
    }

    void forget() {
        job.abandon();
        waiting.clear();
        newest = null;
        latest = null;
        before = null;
    }
}
