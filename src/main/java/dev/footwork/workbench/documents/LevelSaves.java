package dev.footwork.workbench.documents;

import dev.footwork.files.BlockFile;
import dev.footwork.files.LevelSource;
import dev.footwork.workbench.dialogs.FileDialogs;
import dev.footwork.workbench.dialogs.FilePicker;
import dev.footwork.workbench.model.Notices;
import dev.footwork.workbench.model.Question;
import dev.footwork.workbench.model.jobs.Errands;
import dev.footwork.workbench.model.play.Levels;
import dev.footwork.workbench.model.session.LevelSaving;
import dev.footwork.workspace.Workspace;
import java.nio.file.Path;
import java.util.List;
import org.apache.commons.lang3.StringUtils;

/** Saves the level as a file, and asks before anything is done that would leave its unsaved blocks out. */
public final class LevelSaves {
    private final Levels levels;
    private final LevelSaving saving;
    private final FileDialogs dialogs;
    private final Errands errands;
    private final Notices notices;

    public LevelSaves(Levels levels, LevelSaving saving, FileDialogs dialogs, Errands errands, Notices notices) {
        this.levels = levels;
        this.saving = saving;
        this.dialogs = dialogs;
        this.errands = errands;
        this.notices = notices;
    }

    public void save() {
        save(() -> {});
    }

    /** Runs the writing of a file that names the level, as soon as a file holds the level as it is now. */
    void whenSaved(Runnable writing) {
        if (levels.blocks().unsaved().isEmpty()) {
            writing.run();
            return;
        }
        notices.ask(new Question(
                "Save the level first?",
                "Takes and checks refer to a level's file, and no file holds the blocks as they are now.",
                List.of(new Question.Answer("Save the level", () -> save(writing)), Question.Answer.CANCEL)));
    }

    /** Asks first, if the workspace would take the place of unsaved blocks. */
    void confirm(Workspace workspace, Runnable opening) {
        if (!levels.blocks().hasOtherThan(workspace.level(), workspace.blocks())) {
            opening.run();
            return;
        }
        notices.ask(new Question(
                "Replace the unsaved blocks?",
                "You have unsaved blocks in " + workspace.level().title()
                        + ", and this workspace does not have them. Undo brings them back.",
                List.of(new Question.Answer("Replace", opening), Question.Answer.CANCEL)));
    }

    private void save(Runnable saved) {
        dialogs.askToSave(
                "Save as a level file", FilePicker.Filter.LEVEL_FILES, suggestion(), file -> write(file, saved));
    }

    private void write(Path file, Runnable saved) {
        LevelSource origin = levels.source();
        errands.write("Saving " + file.getFileName(), saving.writingTo(file), written -> {
            Runnable report = () -> dialogs.used(file, "Saved the level to " + file);
            if (levels.source().equals(origin)) {
                saving.continueIn(file, () -> {
                    report.run();
                    saved.run();
                });
            } else {
                report.run();
            }
        });
    }

    /** A file of saved blocks is offered again. Any other level gets a new file, beside its own if it has one. */
    private Path suggestion() {
        String ending = "-blocks" + FileDialogs.JSON;
        if (levels.source() instanceof LevelSource.FromFile level) {
            return levels.asLoaded().base().isPresent() && BlockFile.isAsSaved(level.file())
                    ? level.file()
                    : level.file().resolveSibling(level.title().replaceFirst("\\.[^.]*$", "") + ending);
        }
        return Path.of(FileDialogs.slug(StringUtils.stripAccents(levels.source().title())) + ending);
    }
}
