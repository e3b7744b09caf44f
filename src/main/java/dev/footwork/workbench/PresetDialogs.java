package dev.footwork.workbench;

import dev.footwork.files.BadInputException;
import dev.footwork.replay.Side;
import dev.footwork.workbench.model.Notices;
import dev.footwork.workbench.model.PresetEditor;
import dev.footwork.workbench.model.Slot;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;

/** Opening and saving a side's preset: asks for the file, and says how it went. */
record PresetDialogs(PresetEditor presets, Notices notices, FilePicker picker) {
    private static final String ENDING = ".json";

    void open(Side side) {
        picker.toOpen("Open a preset as " + side, FilePicker.Filter.PRESETS).ifPresent(file -> open(side, file));
    }

    void open(Side side, Path file) {
        try {
            presets.open(side, file);
            succeed("Opened " + file + " as " + side);
        } catch (BadInputException e) {
            notices.complain(e.getMessage());
        }
    }

    void saveAs(Side side) {
        Slot slot = presets.slot(side);
        String name = slot.preset().name().toLowerCase(Locale.ROOT).replaceAll("[^a-z0-9]+", "-");
        picker.toSave("Save " + side, FilePicker.Filter.PRESETS, slot.file().orElse(Path.of("my-" + name + ENDING)))
                .ifPresent(file -> {
                    try {
                        Path named = withEnding(file);
                        presets.save(side, named);
                        succeed("Saved " + side + " to " + named);
                    } catch (BadInputException e) {
                        notices.complain(e.getMessage());
                    }
                });
    }

    /** The dialog asked before replacing the name that was typed. It did not ask about that name with an ending. */
    private static Path withEnding(Path file) throws BadInputException {
        if (file.toString().toLowerCase(Locale.ROOT).endsWith(ENDING)) {
            return file;
        }
        Path named = file.resolveSibling(file.getFileName() + ENDING);
        if (Files.exists(named)) {
            throw new BadInputException(
                    named + " exists already, so nothing was saved. Choose that file itself to replace it.");
        }
        return named;
    }

    private void succeed(String news) {
        notices.dismissProblem();
        notices.inform(news);
    }
}
