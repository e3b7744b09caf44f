package dev.footwork.workbench.model.session;

import dev.footwork.files.text.BadInputException;
import dev.footwork.workbench.model.Notices;
import dev.footwork.workbench.model.jobs.LatestJob;
import dev.footwork.workspace.PlayJournal;
import dev.footwork.workspace.Session;
import dev.footwork.workspace.SessionStore;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Keeps a copy of the session and of live play on disk, at most a second old, and restores it at the next start. */
public final class Autosave {
    private static final double SAVE_SECONDS = 0.5;

    @FunctionalInterface
    private interface Reading<T> {
        Optional<T> read() throws BadInputException;
    }

    private final Sessions sessions;
    private final LivePlay play;
    private final Notices notices;
    private final SessionStore store;
    private final LatestJob.Threads threads;
    private final LatestJob<String> job;
    private @Nullable Session saved;
    private boolean savedLive;
    private double sinceLook;
    private boolean failing;

    public Autosave(Sessions sessions, LivePlay play, SessionStore store, Notices notices, LatestJob.Threads threads) {
        this.play = play;
        this.sessions = sessions;
        this.notices = notices;
        this.store = store;
        this.threads = threads;
        job = new LatestJob<>(threads, this::report);
    }

    /**
     * Restores the preferences, the named takes and each level's probes. If the window {@code resumes}, the rest of
     * the session is restored too. If not, unsaved edits and pins are set aside in a workspace file.
     *
     * @param peeked the session, if it has been read already
     * @param whyNoLevel why its level did not load, if that has been tried already
     * @throws BadInputException if that file could not be written, in which case the session must not be overwritten
     */
    public void restore(Optional<Session> peeked, boolean resumes, Optional<String> whyNoLevel)
            throws BadInputException {
        Optional<Session> last = peeked.or(() -> read(store::read));
        if (last.isPresent()) {
            sessions.restore(last.get(), resumes, whyNoLevel, store);
        }
        read(store::readPlay).ifPresent(take -> play.recover(take, resumes));
        if (store.othersWithEdits()) {
            notices.inform("Another window was left with unsaved edits. Open a second one to bring them back.");
        }
    }

    /** A look waits for the save before it, because no entry of live play may be overtaken. */
    public void advance(double frameSeconds) {
        sinceLook += frameSeconds;
        if (sinceLook < SAVE_SECONDS || job.busyProperty().get()) {
            return;
        }
        sinceLook = 0;
        Session now = sessions.capture();
        boolean live = play.isOn();
        Optional<PlayJournal.Entry> entry = play.nextEntry();
        Optional<Session> changed = Optional.of(now).filter(any -> !now.equals(saved) || live != savedLive);
        saved = now;
        savedLive = live;
        if (changed.isPresent() || entry.isPresent()) {
            job.request(() -> write(changed, entry, live));
        }
    }

    /** Saves on a worker without waiting for the next look, and tells on the UI thread whether that worked. */
    public void save(Consumer<Boolean> kept) {
        Session now = sessions.capture();
        boolean live = play.isOn();
        AtomicBoolean worked = new AtomicBoolean();
        threads.worker().execute(() -> {
            try {
                worked.set(write(Optional.of(now), Optional.empty(), live).isEmpty());
            } finally {
                threads.ui().execute(() -> kept.accept(worked.get()));
            }
        });
    }

    /**
     * Saves for the last time, on a worker, and the process must wait for that. Whatever was being played becomes the
     * take that the next start shows.
     */
    public CompletableFuture<Void> close() {
        Session last = sessions.captureLast();
        return CompletableFuture.runAsync(() -> writeLast(last), threads.worker());
    }

    /** No earlier save that is still on its way can land after this one. */
    private void writeLast(Session last) {
        synchronized (store) {
            write(Optional.of(last), Optional.empty(), false);
            store.close();
        }
    }

    private <T> Optional<T> read(Reading<T> reading) {
        try {
            return reading.read();
        } catch (BadInputException e) {
            notices.complain(e.getMessage());
            return Optional.empty();
        }
    }

    /**
     * The journal of live play goes only once the session holds the finished take. Returns the reason for a failure, or
     * an empty text on success.
     */
    private String write(Optional<Session> session, Optional<PlayJournal.Entry> entry, boolean live) {
        try {
            if (session.isPresent()) {
                store.write(session.get());
            }
            if (entry.isPresent()) {
                store.writePlay(entry.get());
            } else if (!live) {
                store.forgetPlay();
            }
            return "";
        } catch (BadInputException e) {
            return e.getMessage();
        }
    }

    /** The user is told of a failure only once. Saving is then retried until it works. */
    private void report(String problem) {
        if (!problem.isEmpty() && !failing) {
            notices.complain("Unsaved edits are not being kept. " + problem);
        }
        failing = !problem.isEmpty();
        if (failing) {
            saved = null;
            play.startOver();
        }
    }
}
