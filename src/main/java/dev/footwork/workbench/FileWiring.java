package dev.footwork.workbench;

import dev.footwork.workbench.dialogs.FileDialogs;
import dev.footwork.workbench.dialogs.FilePicker;
import dev.footwork.workbench.dialogs.Modal;
import dev.footwork.workbench.documents.CheckFiles;
import dev.footwork.workbench.documents.Documents;
import dev.footwork.workbench.documents.EngineFiles;
import dev.footwork.workbench.documents.LevelSaves;
import dev.footwork.workbench.documents.LinkFiles;
import dev.footwork.workbench.documents.PresetFiles;
import dev.footwork.workbench.documents.ReportFiles;
import dev.footwork.workbench.model.shelf.JumpCurves;
import dev.footwork.workbench.shelf.PresetGallery;

/** Builds the classes that read and write files, and hands each the models that it uses. */
final class FileWiring {
    final FileDialogs dialogs;
    final PresetFiles presets;
    final EngineFiles engines;
    final ReportFiles reports;
    final CheckFiles checks;
    final LinkFiles links;
    final Documents documents;

    FileWiring(Models models, FilePicker picker, Modal modal) {
        dialogs = new FileDialogs(picker, models.notices(), models.preferences(), models.errands());
        PresetGallery gallery = new PresetGallery(new JumpCurves(models.threads()));
        presets = new PresetFiles(models.presets(), models.notices(), modal, dialogs, gallery);
        engines = new EngineFiles(models.presets(), models.errands(), modal, dialogs, presets, models.linking());
        reports = new ReportFiles(models.presets(), models.measurements(), models.comparisons(), dialogs, presets);
        LevelSaves levels =
                new LevelSaves(models.levels(), models.levelSaving(), dialogs, models.errands(), models.notices());
        checks = new CheckFiles(
                models.presets(),
                models.checklists(),
                models.errands(),
                models.notices(),
                dialogs,
                new CheckFiles.Watched(presets, levels));
        links = new LinkFiles(models.linking(), models.links(), models.recordings(), models.fits(), dialogs);
        documents = new Documents(
                models.levels(),
                models.review(),
                models.snapshots(),
                dialogs,
                new Documents.Others(presets, checks, links, levels));
    }
}
