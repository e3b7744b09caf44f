package dev.footwork.workbench.documents;

import dev.footwork.files.GameRecording;
import dev.footwork.replay.Side;
import dev.footwork.workbench.dialogs.FileDialogs;
import dev.footwork.workbench.dialogs.FilePicker;
import dev.footwork.workbench.model.link.GameLinks;
import dev.footwork.workbench.model.link.GameRecordings;
import dev.footwork.workbench.model.link.Linking;
import java.nio.file.Path;
import java.util.List;

/** Asks for a game's folder to link to, and opens a game's recording by hand. */
public final class LinkFiles {
    private static final FilePicker.Filter RECORDINGS =
            new FilePicker.Filter("Recordings", List.of(GameRecording.ENDING));

    private final Linking linking;
    private final GameLinks links;
    private final GameRecordings recordings;
    private final FileDialogs dialogs;

    public LinkFiles(Linking linking, GameLinks links, GameRecordings recordings, FileDialogs dialogs) {
        this.linking = linking;
        this.links = links;
        this.recordings = recordings;
        this.dialogs = dialogs;
    }

    public void link(Side side) {
        dialogs.askForFolder("Link " + side + " to the folder that an export wrote", folder -> {
            dialogs.succeed("");
            linking.link(side, folder);
        });
    }

    public void openRecording() {
        dialogs.askToOpen("Open a game's recording", RECORDINGS, file -> openRecording(file, Side.A));
    }

    /** A recording from a linked game is compared with that game's side, and any other with {@code side}. */
    void openRecording(Path file, Side side) {
        Path game = file.toAbsolutePath().resolveSibling("..").normalize();
        recordings.open(file, links.sideAt(game).orElse(side), () -> dialogs.used(file, "Opened " + file));
    }
}
