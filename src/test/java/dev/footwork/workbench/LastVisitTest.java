package dev.footwork.workbench;

import static org.assertj.core.api.Assertions.assertThat;

import dev.footwork.files.text.BadInputException;
import dev.footwork.motor.settings.groups.JumpSettings;
import dev.footwork.workbench.model.session.Autosave;
import dev.footwork.workspace.SessionStore;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LastVisitTest extends ModelsFixture {
    /** Folders stand in the way under every name that the file of unsaved work could get in the next minutes. */
    @Test
    void aSessionThatCannotBeSetAsideIsNeverOverwritten(@TempDir Path folder) throws IOException, BadInputException {
        presets.edit(BOTH, settings -> settings.with(JumpSettings.HEIGHT, 2.0));
        models.autosaveTo(SessionStore.claim(folder)).close();
        finishWork();
        String session = Files.readString(folder.resolve("window-1.json"));
        LocalDateTime now = LocalDateTime.now(ZoneId.systemDefault());
        DateTimeFormatter name = DateTimeFormatter.ofPattern("'recovered-'yyyy-MM-dd-HHmmss'.json'", Locale.ROOT);
        for (int second = 0; second < 300; second++) {
            Files.createDirectory(folder.resolve(now.plusSeconds(second).format(name)));
        }

        Models next = newModels();
        List<SessionStore> claimed = new ArrayList<>();
        Optional<Autosave> autosave = new LastVisit(folder, false)
                .restore(
                        store -> {
                            claimed.add(store);
                            return next.autosaveTo(store);
                        },
                        next.notices());
        finishWork();
        claimed.forEach(SessionStore::close);
        assertThat(autosave).isEmpty();
        assertThat(next.notices().problemProperty().get()).startsWith("Unsaved edits are not being kept. Cannot write");
        assertThat(Files.readString(folder.resolve("window-1.json"))).isEqualTo(session);
    }
}
