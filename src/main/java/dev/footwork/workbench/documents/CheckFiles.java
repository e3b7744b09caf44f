package dev.footwork.workbench.documents;

import dev.footwork.checks.CheckReader;
import dev.footwork.checks.CheckWriter;
import dev.footwork.checks.Checklist;
import dev.footwork.motor.settings.Settings;
import dev.footwork.replay.Side;
import dev.footwork.workbench.dialogs.FileDialogs;
import dev.footwork.workbench.dialogs.FilePicker;
import dev.footwork.workbench.model.Notices;
import dev.footwork.workbench.model.Question;
import dev.footwork.workbench.model.jobs.Errands;
import dev.footwork.workbench.model.measure.Checklists;
import dev.footwork.workbench.model.presets.PresetEditor;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;

/** Writes a side's checks to a file, and runs a file of checks on a side. */
public final class CheckFiles {
    /** The banner names this many broken checks at most. */
    private static final int NAMED_BREAKS = 3;

    /** The classes that save the files which checks refer to. */
    public record Watched(PresetFiles presets, LevelSaves levels) {}

    private final PresetEditor presets;
    private final Checklists checklists;
    private final Errands errands;
    private final Notices notices;
    private final FileDialogs dialogs;
    private final PresetFiles presetFiles;
    private final LevelSaves levelSaves;

    public CheckFiles(
            PresetEditor presets,
            Checklists checklists,
            Errands errands,
            Notices notices,
            FileDialogs dialogs,
            Watched watched) {
        this.presets = presets;
        this.checklists = checklists;
        this.errands = errands;
        this.notices = notices;
        this.dialogs = dialogs;
        presetFiles = watched.presets();
        levelSaves = watched.levels();
    }

    public void writeChecks(Side side) {
        levelSaves.whenSaved(() -> writeChecksInSavedLevel(side));
    }

    /** A check watches a preset's file, so an edited preset must be saved first. */
    private void writeChecksInSavedLevel(Side side) {
        if (presets.link(side).isPresent()) {
            writeChecksIfSaved(side);
            return;
        }
        Question.Answer save = new Question.Answer("Save " + side, () -> {
            presetFiles.save(side);
            writeChecksIfSaved(side);
        });
        notices.ask(new Question(
                "Save " + side + " first?",
                "Checks watch a preset's file, and no file holds " + side + " as it is now.",
                List.of(save, Question.Answer.CANCEL)));
    }

    private void writeChecksIfSaved(Side side) {
        presets.link(side).ifPresent(preset -> {
            Supplier<Checklist> checks = checklists.capture(side, preset);
            Path suggestion = Path.of(presetFiles.slugOf(side) + "-checks" + FileDialogs.JSON);
            dialogs.askToSave(
                    "Write the checks of " + side,
                    FilePicker.Filter.CHECKS,
                    suggestion,
                    file -> dialogs.writeInBackground(file, () -> {
                        Checklist made = checks.get();
                        return place -> CheckWriter.write(place, made);
                    }));
        });
    }

    public void runChecks(Side side) {
        dialogs.askToOpen("Run checks on " + side, FilePicker.Filter.CHECKS, file -> runChecks(side, file));
    }

    void runChecks(Side side, Path file) {
        Settings settings = presets.settings().get(side);
        errands.start("Checking " + side, progress -> CheckReader.read(file).run(settings, progress), results -> {
            dialogs.succeed(side + ": " + Checklist.summary(results));
            List<String> broken = results.stream()
                    .filter(result -> !result.holds())
                    .map(Checklist.Result::text)
                    .toList();
            if (!broken.isEmpty()) {
                notices.complain(Checklist.summary(results) + "\n"
                        + String.join("\n", broken.subList(0, Math.min(NAMED_BREAKS, broken.size()))));
            }
        });
    }
}
