package dev.footwork.workbench.model.session;

import dev.footwork.files.text.BadInputException;
import dev.footwork.workbench.model.Notices;
import dev.footwork.workbench.model.jobs.LatestJob;
import dev.footwork.workspace.Session;
import dev.footwork.workspace.SessionStore;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Keeps the session on disk, a second behind at most, and brings it back. */
public final class Autosave {
    private static final double SAVE_SECONDS = 0.5;

    private final Sessions sessions;
    private final Notices notices;
    private final SessionStore store;
    private final LatestJob<String> job;
    private @Nullable Session saved;
    private double sinceLook;
    private boolean failing;

    public Autosave(Sessions sessions, SessionStore store, Notices notices, LatestJob.Threads threads) {
        this.sessions = sessions;
        this.notices = notices;
        this.store = store;
        job = new LatestJob<>(threads, this::report);
    }

    /**
     * Brings back the habits, the named takes and each level's probes, and if it {@code resumes}, the rest too.
     * Otherwise unsaved edits and pins are set aside as a workspace.
     *
     * @throws BadInputException if they could not be, and then nothing may be saved over them
     */
    public void restore(boolean resumes) throws BadInputException {
        Optional<Session> last = read();
        if (last.isPresent()) {
            sessions.restore(last.get(), resumes, store);
        }
        if (store.othersWithEdits()) {
            notices.inform("Another window was left with unsaved edits. Open a second one to bring them back.");
        }
    }

    public void advance(double frameSeconds) {
        sinceLook += frameSeconds;
        if (sinceLook < SAVE_SECONDS) {
            return;
        }
        sinceLook = 0;
        Session now = sessions.capture();
        if (!now.equals(saved)) {
            saved = now;
            job.request(() -> write(now));
        }
    }

    /** Saves on this thread, and returns whether that worked. */
    public boolean saveNow() {
        return write(sessions.capture()).isEmpty();
    }

    /** Saves once more, with what was being played as the take on show. */
    public void close() {
        Session last = sessions.captureLast();
        synchronized (store) {
            write(last);
            store.close();
        }
    }

    private Optional<Session> read() {
        try {
            return store.read();
        } catch (BadInputException e) {
            notices.complain(e.getMessage());
            return Optional.empty();
        }
    }

    /** Returns what went wrong, if anything did. */
    private String write(Session session) {
        try {
            store.write(session);
            return "";
        } catch (BadInputException e) {
            return e.getMessage();
        }
    }

    /** A failure is said once, and tried again until it ends. */
    private void report(String problem) {
        if (!problem.isEmpty() && !failing) {
            notices.complain("Unsaved edits are not being kept. " + problem);
        }
        failing = !problem.isEmpty();
        saved = failing ? null : saved;
    }
}
