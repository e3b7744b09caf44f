package dev.footwork.workbench.model.play;

import dev.footwork.level.Level;
import dev.footwork.motor.settings.Settings;
import dev.footwork.replay.Duet;
import dev.footwork.replay.Side;
import dev.footwork.replay.Sides;
import dev.footwork.replay.Take;
import dev.footwork.replay.Trace;
import dev.footwork.replay.TraceMemory;
import dev.footwork.workbench.model.Notices;
import dev.footwork.workbench.model.jobs.LatestJob;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyBooleanWrapper;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import org.jspecify.annotations.Nullable;

/** Plays the take under review off the UI thread, and remembers how it went before the latest change of settings. */
final class Reruns {
    /** All that the traces depend on. */
    record Request(Sides<Settings> settings, Level level, Take take, Duet.Lead lead) {
        Sides<Trace> play() {
            return Duet.play(settings, level, take, lead);
        }

        double rowsPerSecond() {
            return TraceMemory.rowsPerSecond(settings);
        }

        /** Both characters at the take's start, with nothing played. */
        Sides<Trace> opening() {
            return Duet.play(settings, level, new Take(0, take.keys(), take.spawn()), lead);
        }

        boolean differsOnlyInSettingsOrBlocks(Request other) {
            return level.bare().equals(other.level.bare()) && take.equals(other.take) && lead.equals(other.lead);
        }
    }

    private record Result(Request request, Sides<Trace> traces) {}

    /** The traces on show, those from before the latest change, and those that are being played. */
    private static final int MOST_RESULTS_HELD = 3;

    private final LatestJob<Result> job;
    private final Consumer<Sides<Trace>> receiver;
    private final Notices notices;
    private final TraceMemory memory;
    private final Deque<Consumer<Sides<Trace>>> waiting = new ArrayDeque<>();
    private final StringProperty refusal = new SimpleStringProperty("");
    private final ReadOnlyBooleanWrapper stale = new ReadOnlyBooleanWrapper();
    private @Nullable Request newest;
    private @Nullable Result latest;
    private @Nullable Result before;

    Reruns(LatestJob.Threads threads, Consumer<Sides<Trace>> receiver, Notices notices, TraceMemory memory) {
        this.receiver = receiver;
        this.notices = notices;
        this.memory = memory;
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
        stale.bind(job.staleProperty().or(refusal.isNotEmpty()));
    }

    ReadOnlyBooleanProperty staleProperty() {
        return stale.getReadOnlyProperty();
    }

    /** Why so many more rows for each second of the take do not fit beside the take's own traces. */
    Optional<String> whyNoRoomFor(Request request, double rowsPerSecond) {
        return memory.refusal(
                request.take().duration(), (before == null ? 1 : 2) * request.rowsPerSecond() + rowsPerSecond);
    }

    /** During a drag, the earlier run that is kept for comparison stays the one from before the drag began. */
    void request(Request request, boolean partOfDrag) {
        if (isCramped(request) || (newest != null && isCramped(newest))) {
            forget();
            receiver.accept(request.opening());
        } else if (latest == null || !latest.request().differsOnlyInSettingsOrBlocks(request)) {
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

    /** Whether older traces have to go before these are played. */
    private boolean isCramped(Request request) {
        return !memory.holds(request.take().duration(), MOST_RESULTS_HELD * request.rowsPerSecond());
    }

    private void start(Request request) {
        Optional<String> tooLong = memory.refusal(request.take().duration(), request.rowsPerSecond());
        if (tooLong.isPresent()) {
            waiting.clear();
            refusal.set(tooLong.get());
            notices.complain(tooLong.get());
        } else {
            newest = request;
            job.request(() -> new Result(request, request.play()));
        }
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
        if (notices.problemProperty().get().equals(refusal.get())) {
            notices.dismissProblem();
        }
        refusal.set("");
        job.abandon();
        waiting.clear();
        newest = null;
        latest = null;
        before = null;
    }
}
