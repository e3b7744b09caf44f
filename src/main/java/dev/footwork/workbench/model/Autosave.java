package dev.footwork.workbench.model;

import dev.footwork.files.BadInputException;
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
     * Brings back the habits, and if it {@code resumes}, the work too. Work that is not brought back and has unsaved
     * edits is set aside as a workspace.
     */
    public void restore(boolean resumes) throws BadInputException {
        Optional<Session> last = store.read();
        if (last.isEmpty()) {
            return;
        }
        Session session = last.get();
        models.preferences().restore(session.habits());
        if (resumes) {
            resume(session);
        } else if (session.hasUnsavedEdits()) {
            models.notices()
                    .inform("Last time's unsaved edits are under File > Open recent, as " + setAside(session) + ".");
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

    /** Saves once more, on this thread. */
    public void close() {
        Session last = new Snapshots(models).session();
        synchronized (store) {
            write(last);
            store.close();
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
                    .complain(e.getMessage() + " Last time's takes and probes are under File > Open recent, as "
                            + setAside(session) + ".");
        }
        models.presets().restore(Sides.of(side -> {
            Session.Origin origin = session.origins().get(side);
            return new Slot(workspace.presets().get(side), origin.original(), origin.file(), origin.prefab());
        }));
        models.history().forget();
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

    /** Whether closing now would keep the edits. */
    public boolean isWorking() {
        return !failing;
    }
}
