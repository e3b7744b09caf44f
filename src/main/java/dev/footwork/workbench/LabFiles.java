package dev.footwork.workbench;

import dev.footwork.checks.CheckReader;
import dev.footwork.checks.CheckWriter;
import dev.footwork.checks.Checklist;
import dev.footwork.lab.PressWindow;
import dev.footwork.motor.settings.Preset;
import dev.footwork.motor.settings.Settings;
import dev.footwork.replay.Side;
import dev.footwork.report.Comparison;
import dev.footwork.report.LevelSheet;
import dev.footwork.report.chart.SweepResult;
import dev.footwork.workbench.model.Findings;
import dev.footwork.workbench.model.Models;
import dev.footwork.workbench.model.Question;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;

/** What the lab puts out: reports, sweeps, sheets and checks. Each is of what was on show when it was asked for. */
record LabFiles(Models models, FileDialogs dialogs) {
    /** The banner names this many broken checks at most. */
    private static final int NAMED_BREAKS = 3;

    void export(Comparison.Format format) {
        Supplier<Comparison> comparison = new Findings(models).comparison();
        Path suggestion = Path.of(slug(Side.A) + "-vs-" + slug(Side.B) + format.ending());
        FilePicker.Filter filter = new FilePicker.Filter(format.label(), List.of(format.ending()));
        dialogs.askToSave("Export", filter, suggestion, file -> write(file, () -> comparison.get()::write));
    }

    void export(SweepResult result) {
        FilePicker.Filter filter = new FilePicker.Filter("Pictures and tables", List.of(".png", ".svg", ".csv"));
        dialogs.askToSave(
                "Export the sweep",
                filter,
                Path.of(result.metric().key() + "-sweep.png"),
                file -> write(file, () -> result::write));
    }

    void writeSheet(Side side) {
        Preset preset = models.presets().titled(side);
        PressWindow window = models.measurements().window();
        dialogs.askForFolder("Choose a folder for the sheet of " + side, parent -> {
            Path folder = parent.resolve(slug(side) + "-sheet");
            dialogs.askToReplace(
                    folder,
                    LevelSheet.filesIn(folder).stream().filter(Files::exists).toList(),
                    place -> write(place, () -> LevelSheet.of(preset, window)::write));
        });
    }

    /** A check watches a preset's file, so an edited preset must be saved first. */
    void writeChecks(Side side, Runnable savePreset) {
        if (models.presets().link(side).isPresent()) {
            writeChecksIfSaved(side);
            return;
        }
        Question.Answer save = new Question.Answer("Save " + side, () -> {
            savePreset.run();
            writeChecksIfSaved(side);
        });
        models.notices()
                .ask(new Question(
                        "Save " + side + " first?",
                        "Checks watch a preset's file, and no file holds " + side + " as it is now.",
                        List.of(save, Question.Answer.CANCEL)));
    }

    private void writeChecksIfSaved(Side side) {
        models.presets().link(side).ifPresent(preset -> {
            Supplier<Checklist> checks = new Findings(models).checklist(side, preset);
            Path suggestion = Path.of(slug(side) + "-checks" + FileDialogs.JSON);
            dialogs.askToSave(
                    "Write the checks of " + side,
                    FilePicker.Filter.CHECKS,
                    suggestion,
                    file -> write(file, () -> {
                        Checklist made = checks.get();
                        return place -> CheckWriter.write(place, made);
                    }));
        });
    }

    void runChecks(Side side) {
        dialogs.askToOpen("Run checks on " + side, FilePicker.Filter.CHECKS, file -> runChecks(side, file));
    }

    void runChecks(Side side, Path file) {
        Settings settings = models.presets().settings().get(side);
        models.errands()
                .start("Checking " + side, progress -> CheckReader.read(file).run(settings, progress), results -> {
                    dialogs.succeed(side + ": " + Checklist.summary(results));
                    List<String> broken = results.stream()
                            .filter(result -> !result.holds())
                            .map(Checklist.Result::text)
                            .toList();
                    if (!broken.isEmpty()) {
                        models.notices()
                                .complain(Checklist.summary(results) + "\n"
                                        + String.join("\n", broken.subList(0, Math.min(NAMED_BREAKS, broken.size()))));
                    }
                });
    }

    /** The slow part is {@code preparation}. A cancel during it leaves the file as it was. */
    private void write(Path file, Supplier<FileDialogs.FileAction> preparation) {
        models.errands()
                .start(
                        "Writing " + file.getFileName(),
                        progress -> {
                            FileDialogs.FileAction writing = preparation.get();
                            progress.reach(1);
                            writing.on(file);
                            return "Wrote " + file;
                        },
                        dialogs::succeed);
    }

    private String slug(Side side) {
        return FileDialogs.slug(models.presets().slot(side).preset().name());
    }
}
