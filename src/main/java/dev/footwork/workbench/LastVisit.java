package dev.footwork.workbench;

import dev.footwork.files.LevelSource;
import dev.footwork.files.LoadedLevel;
import dev.footwork.files.text.BadInputException;
import dev.footwork.workbench.model.Notices;
import dev.footwork.workbench.model.session.Autosave;
import dev.footwork.workbench.style.Theme;
import dev.footwork.workspace.Habits;
import dev.footwork.workspace.Session;
import dev.footwork.workspace.SessionStore;
import java.util.Optional;
import java.util.function.Function;

/**
 * What the last session left that is needed before the window is built. It is all read off the UI thread.
 *
 * @param store where this window keeps its session, unless {@code problem} says why it cannot
 */
record LastVisit(Optional<SessionStore> store, Optional<Session> session, String problem) {
    static LastVisit find() {
        try {
            SessionStore store = SessionStore.claim(SessionStore.usualFolder());
            return new LastVisit(Optional.of(store), store.peek(), "");
        } catch (BadInputException e) {
            return new LastVisit(Optional.empty(), Optional.empty(), e.getMessage());
        }
    }

    Optional<Habits.Frame> frame() {
        return session.flatMap(last -> last.habits().frame());
    }

    Theme theme() {
        return session.filter(last -> last.habits().lightTheme()).isPresent() ? Theme.LIGHT : Theme.DARK;
    }

    /** Loads the last level, or gives the usual one. Restoring the session tells the user if the last one is broken. */
    LoadedLevel levelOr(LoadedLevel usual, Curtain curtain) {
        Optional<LevelSource> source =
                session.map(last -> last.workspace().level()).filter(last -> !last.equals(usual.source()));
        try {
            return source.isPresent()
                    ? source.get().load(curtain.progressOf(source.get().title()))
                    : usual;
        } catch (BadInputException e) {
            return usual;
        }
    }

    /** Restores the session, and returns what keeps it from now on. */
    Optional<Autosave> restore(Function<SessionStore, Autosave> keeper, boolean resumes, Notices notices) {
        Optional<Autosave> autosave = store.map(keeper);
        try {
            autosave.orElseThrow(() -> new BadInputException(problem)).restore(resumes);
            return autosave;
        } catch (BadInputException e) {
            notices.complain("Unsaved edits are not being kept. " + e.getMessage());
            return Optional.empty();
        }
    }
}
