package dev.footwork.workbench.documents;

import dev.footwork.workbench.model.jobs.Errands;
import dev.footwork.workbench.model.link.GameLinks;
import dev.footwork.workbench.model.session.Autosave;
import java.util.Optional;

/** Closes the window so that nothing is lost, and so that the UI thread never waits for the session's save. */
public final class Closing {
    private final PresetFiles presets;
    private final Optional<Autosave> autosave;
    private final GameLinks links;
    private final Errands errands;
    private boolean saving;

    public Closing(PresetFiles presets, Optional<Autosave> autosave, GameLinks links, Errands errands) {
        this.presets = presets;
        this.autosave = autosave;
        this.links = links;
        this.errands = errands;
    }

    /** Asks about any unsaved edits, and then hides the window. If a file fails to be written, the window stays. */
    public void request(Runnable hide) {
        errands.afterWrites(() -> saveAndAsk(hide));
    }

    /** Call this as the window goes. The process then ends only once the session is on disk. */
    public void finish() {
        links.close();
        autosave.map(Autosave::close)
                .ifPresent(written -> Runtime.getRuntime().addShutdownHook(new Thread(written::join)));
    }

    /** Only a save shows whether the edits can be kept for next time. */
    private void saveAndAsk(Runnable hide) {
        if (saving) {
            return;
        }
        if (autosave.isEmpty() || !presets.hasUnsavedEdits()) {
            ask(false, hide);
            return;
        }
        saving = true;
        autosave.get().save(kept -> {
            saving = false;
            ask(kept, hide);
        });
    }

    /** Discarding the edits must not take the tuned values out of a linked game. */
    private void ask(boolean kept, Runnable hide) {
        presets.askBeforeClosing(kept, links::close, () -> errands.afterWrites(hide));
    }
}
