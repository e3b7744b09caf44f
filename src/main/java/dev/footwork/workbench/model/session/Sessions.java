package dev.footwork.workbench.model.session;

import dev.footwork.files.text.BadInputException;
import dev.footwork.level.Block;
import dev.footwork.workbench.model.Notices;
import dev.footwork.workbench.model.Preferences;
import dev.footwork.workbench.model.link.Linking;
import dev.footwork.workbench.model.play.BlockEdits;
import dev.footwork.workspace.Session;
import dev.footwork.workspace.SessionStore;
import dev.footwork.workspace.Workspace;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** Captures all that the window keeps from one start to the next, and brings it back. */
public final class Sessions {
    private final TuningSnapshots tuning;
    private final PlaybackSnapshots playback;
    private final Visits visits;
    private final Preferences preferences;
    private final Linking linking;
    private final Notices notices;

    public Sessions(
            TuningSnapshots tuning,
            PlaybackSnapshots playback,
            Visits visits,
            Preferences preferences,
            Linking linking,
            Notices notices) {
        this.tuning = tuning;
        this.playback = playback;
        this.visits = visits;
        this.preferences = preferences;
        this.linking = linking;
        this.notices = notices;
    }

    /** Live play goes on undisturbed. */
    Session capture() {
        Workspace workspace = tuning.captureWith(playback.captureForSession());
        return new Session(
                workspace,
                playback.isRecording(workspace.take()),
                tuning.captureOrigins(),
                visits.capture(),
                preferences.capture(),
                linking.capture(),
                tuning.blocks().byLevel());
    }

    /** Ends live play first, so that what was being played becomes the session's take. */
    Session captureLast() {
        playback.finishLivePlay();
        return capture();
    }

    void restore(Session session, boolean resumes, Optional<String> whyNoLevel, SessionStore store)
            throws BadInputException {
        preferences.restore(session.habits());
        recallBlocks(session, store);
        if (resumes) {
            resume(session, whyNoLevel, store);
            linking.restore(session.links());
        } else {
            leaveBehind(session, store);
        }
        tuning.restoreShelf(session.workspace());
        visits.recall(session.visits());
        tuning.forgetHistory();
    }

    /** A workspace that the window was opened on keeps its own blocks, and any that it displaces are set aside. */
    private void recallBlocks(Session session, SessionStore store) throws BadInputException {
        BlockEdits blocks = tuning.blocks();
        Optional<List<Block>> ofWorkspace = blocks.unsaved();
        blocks.recall(session.blocks());
        if (blocks.wereRestored()) {
            Session displaced = capture();
            blocks.restore(ofWorkspace);
            if (displaced
                    .workspace()
                    .blocks()
                    .filter(last -> !last.equals(blocks.all()))
                    .isPresent()) {
                notices.inform("Last time's unsaved blocks are under File > Open recent, as "
                        + setAside(displaced, store) + ".");
            }
        }
    }

    private void leaveBehind(Session session, SessionStore store) throws BadInputException {
        Workspace workspace = session.workspace();
        playback.keep(workspace.takes().stream()
                .filter(take -> !(session.takeIsRecording() && take.equals(workspace.take())))
                .toList());
        if (session.hasUnsavedEdits() || !tuning.hasPinsOf(workspace)) {
            notices.inform(
                    "Last time's unsaved work is under File > Open recent, as " + setAside(session, store) + ".");
        }
    }

    private void resume(Session session, Optional<String> whyNoLevel, SessionStore store) throws BadInputException {
        Workspace workspace = session.workspace();
        try {
            if (whyNoLevel.isPresent()) {
                throw new BadInputException(whyNoLevel.get());
            }
            tuning.loadLevelOf(workspace);
            tuning.restore(workspace);
            playback.restore(workspace);
            if (session.takeIsRecording()) {
                playback.markAsRecording(workspace.take());
            }
        } catch (BadInputException e) {
            notices.complain(e.getMessage() + " Once it is back, last time's work opens from File > Open recent, as "
                    + setAside(session, store) + ".");
        }
        tuning.restorePresets(session);
    }

    private String setAside(Session session, SessionStore store) throws BadInputException {
        Path file = store.setAside(session.workspace());
        preferences.noteRecent(file);
        return String.valueOf(file.getFileName());
    }
}
