package dev.footwork.workbench.model.session;

import dev.footwork.files.text.BadInputException;
import dev.footwork.motor.settings.groups.JumpSettings;
import dev.footwork.replay.Side;
import dev.footwork.workbench.Models;
import dev.footwork.workbench.ModelsFixture;
import dev.footwork.workspace.SessionStore;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.io.TempDir;

/** Models whose session is kept in a folder, from which a second window can start. */
abstract class RestartFixture extends ModelsFixture {
    @TempDir
    Path folder;

    void raiseTheJump(double height) {
        presets.edit(List.of(Side.A), settings -> settings.with(JumpSettings.HEIGHT, height));
    }

    /** The store is closed with no last save, as a kill would leave it. */
    Models crashAndStart(boolean resumes) throws BadInputException {
        try (SessionStore store = SessionStore.claim(folder)) {
            models.autosaveTo(store).advance(1);
            finishWork();
        }
        return start(resumes);
    }

    Models start(boolean resumes) throws BadInputException {
        Models next = newModels();
        try (SessionStore store = SessionStore.claim(folder)) {
            next.autosaveTo(store).restore(Optional.empty(), resumes, Optional.empty());
        }
        return next;
    }
}
