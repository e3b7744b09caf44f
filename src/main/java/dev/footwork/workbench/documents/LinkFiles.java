package dev.footwork.workbench.documents;

import dev.footwork.files.GameRecording;
import dev.footwork.replay.Side;
import dev.footwork.workbench.dialogs.FileDialogs;
import dev.footwork.workbench.dialogs.FilePicker;
import dev.footwork.workbench.model.fit.Fits;
import dev.footwork.workbench.model.link.GameLinks;
import dev.footwork.workbench.model.link.GameRecordings;
import dev.footwork.workbench.model.link.Linking;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Asks for a game's folder to link to, and opens recordings: a game's, or any other to fit to. */
public final class LinkFiles {
    private static final FilePicker.Filter RECORDINGS =
            new FilePicker.Filter("Recordings", List.of(GameRecording.ENDING));

    private final Linking linking;
    private final GameLinks links;
    private final GameRecordings recordings;
    private final Fits fits;
    private final FileDialogs dialogs;

    public LinkFiles(Linking linking, GameLinks links, GameRecordings recordings, Fits fits, FileDialogs dialogs) {
        this.linking = linking;
        this.links = links;
        this.recordings = recordings;
        this.fits = fits;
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

    public void openToFit() {
        dialogs.askToOpen("Open a recording to fit to", RECORDINGS, file -> openToFit(file, Side.A));
    }

    /** A CSV file with a take beside it is a game's recording, and any other is one to fit to. */
    void openAny(Path file, Side side) {
        dialogs.readInBackground(file, progress -> Files.exists(GameRecording.takeFileOf(file)), hasTake -> {
            if (hasTake) {
                openRecording(file, side);
            } else {
                openToFit(file, side);
            }
        });
    }

    private void openToFit(Path file, Side side) {
        fits.open(file, side, () -> dialogs.used(file, "Opened " + file));
    }

    /** A recording from a linked game is compared with that game's side, and any other with {@code side}. */
    private void openRecording(Path file, Side side) {
        Path game = file.toAbsolutePath().resolveSibling("..").normalize();
        recordings.open(file, links.sideAt(game).orElse(side), () -> dialogs.used(file, "Opened " + file));
    }
}
