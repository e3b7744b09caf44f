package dev.footwork.workbench.documents;

import dev.footwork.lab.PressWindow;
import dev.footwork.motor.settings.Preset;
import dev.footwork.replay.Side;
import dev.footwork.report.Comparison;
import dev.footwork.report.LevelSheet;
import dev.footwork.report.chart.SweepResult;
import dev.footwork.workbench.dialogs.FileDialogs;
import dev.footwork.workbench.dialogs.FilePicker;
import dev.footwork.workbench.model.measure.Measurements;
import dev.footwork.workbench.model.presets.PresetEditor;
import dev.footwork.workbench.model.view.Comparisons;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;

/** Writes reports, sweeps and level sheets. Each describes what the window showed when it was asked for. */
public final class ReportFiles {
    private final PresetEditor presets;
    private final Measurements measurements;
    private final Comparisons comparisons;
    private final FileDialogs dialogs;
    private final PresetFiles presetFiles;

    public ReportFiles(
            PresetEditor presets,
            Measurements measurements,
            Comparisons comparisons,
            FileDialogs dialogs,
            PresetFiles presetFiles) {
        this.presets = presets;
        this.measurements = measurements;
        this.comparisons = comparisons;
        this.dialogs = dialogs;
        this.presetFiles = presetFiles;
    }

    public void export(Comparison.Format format) {
        comparisons.whenCaptured(comparison -> save(comparison, format));
    }

    private void save(Supplier<Comparison> comparison, Comparison.Format format) {
        Path suggestion = Path.of(presetFiles.slugOf(Side.A) + "-vs-" + presetFiles.slugOf(Side.B) + format.ending());
        FilePicker.Filter filter = new FilePicker.Filter(format.label(), List.of(format.ending()));
        dialogs.askToSave(
                "Export", filter, suggestion, file -> dialogs.writeInBackground(file, () -> comparison.get()::write));
    }

    public void export(SweepResult result) {
        FilePicker.Filter filter = new FilePicker.Filter("Pictures and tables", List.of(".png", ".svg", ".csv"));
        dialogs.askToSave(
                "Export the sweep",
                filter,
                Path.of(result.metric().key() + "-sweep.png"),
                file -> dialogs.writeInBackground(file, () -> result::write));
    }

    public void writeSheet(Side side) {
        Preset preset = presets.titled(side);
        PressWindow window = measurements.window();
        dialogs.askForFolder("Choose a folder for the sheet of " + side, parent -> {
            Path folder = parent.resolve(presetFiles.slugOf(side) + "-sheet");
            dialogs.askToReplace(
                    folder,
                    LevelSheet.filesIn(folder).stream().filter(Files::exists).toList(),
                    place -> dialogs.writeInBackground(place, () -> LevelSheet.of(preset, window)::write));
        });
    }
}
