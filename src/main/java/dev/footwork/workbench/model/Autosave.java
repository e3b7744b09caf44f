package dev.footwork.workbench.model;

import dev.footwork.files.text.BadInputException;
import dev.footwork.geometry.Progress;
import dev.footwork.replay.Sides;
import dev.footwork.workspace.Session;
import dev.footwork.workspace.SessionStore;
import dev.footwork.workspace.Workspace;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Keeps the session on disk, a second behind at most, and brings it back. */
public final class Autosave {
    private static final double SAVE_SECONDS = 0.5;

    private final Models models;
    private final SessionStore store;
    private final LatestJob<String> job;
    private @Nullable Session saved;
    private double sinceLook;
    private boolean failing;

    public Autosave(Models models, SessionStore store) {
        this.models = models;
        this.store = store;
        job = new LatestJob<>(models.threads(), this::report);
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
            models.preferences().restore(last.get().habits());
            if (resumes) {
                resume(last.get());
            } else {
                leaveBehind(last.get());
            }
            new Snapshots(models).recall(last.get().visits());
            models.history().forget();
        }
        if (store.othersWithEdits()) {
            models.notices()
                    .inform("Another window was left with unsaved edits. Open a second one to bring them back.");
        }
    }

    public void advance(double frameSeconds) {
        sinceLook += frameSeconds;
        if (sinceLook < SAVE_SECONDS) {
            return;
        }
        sinceLook = 0;
        Session now = new Snapshots(models).session();
        if (!now.equals(saved)) {
            saved = now;
            job.request(() -> write(now));
        }
    }

    /** Saves on this thread, and returns whether that worked. */
    public boolean saveNow() {
        return write(new Snapshots(models).session()).isEmpty();
    }

    /** Saves once more, with what was being played as the take on show. */
    public void close() {
        models.review().paused();
        Session last = new Snapshots(models).session();
        synchronized (store) {
            write(last);
            store.close();
        }
    }

    private Optional<Session> read() {
        try {
            return store.read();
        } catch (BadInputException e) {
            models.notices().complain(e.getMessage());
            return Optional.empty();
        }
    }

    private void leaveBehind(Session session) throws BadInputException {
        Workspace workspace = session.workspace();
        workspace.takes().stream()
                .filter(take -> !(session.takeIsRecording() && take.equals(workspace.take())))
                .forEach(models.player().takes()::keep);
        if (session.hasUnsavedEdits() || !models.solving().pins().capture().containsAll(workspace.pins())) {
            models.notices()
                    .inform("Last time's unsaved work is under File > Open recent, as " + setAside(session) + ".");
        }
    }

    private void resume(Session session) throws BadInputException {
        Workspace workspace = session.workspace();
        try {
            models.levels().adopt(workspace.level().load(Progress.UNWATCHED));
            new Snapshots(models).restore(workspace);
            if (session.takeIsRecording()) {
                models.player().takes().remove(workspace.take());
                models.player().takes().keepForNow(workspace.take());
            }
        } catch (BadInputException e) {
            models.notices()
                    .complain(e.getMessage() + " Once it is back, last time's work opens from File > Open recent, as "
                            + setAside(session) + ".");
        }
        models.presets().restore(Sides.of(side -> {
            Session.Origin origin = session.origins().get(side);
            return new Slot(workspace.presets().get(side), origin.original(), origin.file(), origin.prefab());
        }));
    }

    private String setAside(Session session) throws BadInputException {
        Path file = store.setAside(session.workspace());
        models.preferences().noteRecent(file);
        return String.valueOf(file.getFileName());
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
            models.notices().complain("Unsaved edits are not being kept. " + problem);
        }
        failing = !problem.isEmpty();
        saved = failing ? null : saved;
    }
}
