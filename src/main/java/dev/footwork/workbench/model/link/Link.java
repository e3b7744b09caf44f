package dev.footwork.workbench.model.link;

import dev.footwork.files.text.BadInputException;
import dev.footwork.files.text.FileStamp;
import dev.footwork.motor.settings.Preset;
import dev.footwork.workbench.model.jobs.FileWatch;
import dev.footwork.workbench.model.jobs.LatestJob;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;

/** One side's link while it lasts. It writes on a worker, and watches for a new recording. */
final class Link {
    /** Hears of a link's news on the UI thread. */
    interface Listener {
        void written(GameFolder folder);

        /** Called at the first failure only, until a write has worked again. */
        void failed(String cause);

        void recorded(Path traceFile);
    }

    private static final double RETRY_SECONDS = 0.5;
    private static final double LOOK_SECONDS = 0.2;

    final GameFolder folder;
    private final Listener listener;
    private final LatestJob.Threads threads;
    private final FileWatch recordings;

    /** Whether a worker is waiting to write. It will take the newest preset, so one is enough. */
    private final AtomicBoolean queued = new AtomicBoolean();

    private int unreported;
    private boolean ended;
    private boolean failing;
    private double sinceTry;

    Link(GameFolder folder, LatestJob.Threads threads, Listener listener) {
        this.folder = folder;
        this.listener = listener;
        this.threads = threads;
        recordings = new FileWatch(threads, LOOK_SECONDS, this::noticeRecording);
        recordings.watch(List.of(FileStamp.of(folder.traceFile())));
    }

    void send(Preset preset) {
        folder.offer(preset);
        queueWrite();
    }

    boolean isWriting() {
        return unreported > 0;
    }

    boolean isFailing() {
        return failing;
    }

    void advance(double frameSeconds) {
        recordings.advance(frameSeconds);
        sinceTry += frameSeconds;
        if (failing && sinceTry >= RETRY_SECONDS) {
            sinceTry = 0;
            queueWrite();
        }
    }

    /** Writes on this thread whatever is still waiting, because a worker does not outlive the window. */
    void end() {
        recordings.watch(List.of());
        ended = true;
        report(flush());
    }

    /** A {@link LatestJob} would start the next write only after a turn of the UI thread, which a drag keeps busy. */
    private void queueWrite() {
        if (!queued.getAndSet(true)) {
            unreported++;
            threads.worker().execute(this::writeInTurn);
        }
    }

    private synchronized void writeInTurn() {
        queued.set(false);
        Optional<String> failure = flush();
        threads.ui().execute(() -> {
            unreported--;
            if (!ended) {
                report(failure);
            }
        });
    }

    /** Returns the cause of a failure. */
    private Optional<String> flush() {
        try {
            folder.flush();
            return Optional.empty();
        } catch (BadInputException e) {
            return Optional.of(e.getMessage());
        }
    }

    private void report(Optional<String> failure) {
        boolean told = failing;
        failing = failure.isPresent();
        if (failure.isEmpty()) {
            listener.written(folder);
        } else if (!told) {
            listener.failed(failure.get());
        }
    }

    private void noticeRecording() {
        if (Files.exists(folder.traceFile())) {
            listener.recorded(folder.traceFile());
        }
    }
}
