package dev.footwork.workbench;

import dev.footwork.files.LevelSource;
import dev.footwork.files.LoadedLevel;
import dev.footwork.files.text.BadInputException;
import dev.footwork.geometry.Progress;
import dev.footwork.workbench.model.Notices;
import dev.footwork.workbench.model.session.Autosave;
import dev.footwork.workbench.style.Theme;
import dev.footwork.workspace.Habits;
import dev.footwork.workspace.Session;
import dev.footwork.workspace.SessionStore;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Function;

/** What the last session left that is needed before the window is built. It is all read off the UI thread. */
final class LastVisit {
    private final boolean resumes;
    private Optional<SessionStore> store = Optional.empty();
    private Optional<Session> session = Optional.empty();
    private String whyNoStore = "";
    private Optional<String> whyNoLevel = Optional.empty();

    /** If the window {@code resumes}, the last session takes the place of what it was asked to open. */
    LastVisit(Path folder, boolean resumes) {
        this.resumes = resumes;
        try {
            store = Optional.of(SessionStore.claim(folder));
            session = store.flatMap(SessionStore::peek);
        } catch (BadInputException e) {
            whyNoStore = e.getMessage();
        }
    }

    Optional<Habits.Frame> frame() {
        return session.flatMap(last -> last.habits().frame());
    }

    Theme theme() {
        return session.filter(last -> last.habits().lightTheme()).isPresent() ? Theme.LIGHT : Theme.DARK;
    }

    /** Loads the last level, or else the usual one. Restoring the session tells the user if the last one is broken. */
    LoadedLevel levelOr(FirstLevel usual, Function<LevelSource, Progress> progress) throws BadInputException {
        if (resumes && session.isPresent()) {
            LevelSource last = session.get().workspace().level();
            try {
                return last.load(progress.apply(last));
            } catch (BadInputException e) {
                whyNoLevel = Optional.of(e.getMessage());
            }
        }
        return usual.load(progress.apply(usual.source()));
    }

    /** Restores the session, and returns what keeps it from now on. */
    Optional<Autosave> restore(Function<SessionStore, Autosave> keeper, Notices notices) {
        Optional<Autosave> autosave = store.map(keeper);
        try {
            autosave.orElseThrow(() -> new BadInputException(whyNoStore)).restore(session, resumes, whyNoLevel);
            return autosave;
        } catch (BadInputException e) {
            notices.complain("Unsaved edits are not being kept. " + e.getMessage());
            return Optional.empty();
        }
    }
}
