package dev.footwork.workbench.menus;

import dev.footwork.motor.settings.Destination;
import dev.footwork.replay.Side;
import dev.footwork.report.Comparison;
import dev.footwork.workbench.documents.Documents;
import dev.footwork.workbench.documents.EngineFiles;
import dev.footwork.workbench.documents.PresetFiles;
import dev.footwork.workbench.documents.ReportFiles;
import dev.footwork.workbench.model.Preferences;
import dev.footwork.workbench.style.Views;
import java.io.File;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.fxml.FXML;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuItem;
import org.apache.commons.lang3.StringUtils;

/** The File menu. */
public final class FileMenu {
    public final Menu root;

    private final Documents documents;
    private final PresetFiles presetFiles;
    private final Runnable quit;

    @FXML
    private Menu recent;

    @FXML
    private Menu importPrefab;

    @FXML
    private Menu saveAs;

    @FXML
    private Menu writeBack;

    @FXML
    private Menu toEngine;

    @FXML
    private Menu export;

    public FileMenu(
            Documents documents,
            PresetFiles presetFiles,
            EngineFiles engines,
            ReportFiles reports,
            Preferences preferences,
            Runnable quit) {
        this.documents = documents;
        this.presetFiles = presetFiles;
        this.quit = quit;
        root = Views.load(this, Menu.class);
        offerSides(importPrefab, presetFiles::importPrefab);
        offerSides(saveAs, presetFiles::saveAs);
        offerSides(writeBack, engines::writeBack);
        for (Side side : Side.values()) {
            Stream.of(Destination.values())
                    .filter(destination -> !destination.isPrefab())
                    .forEach(destination -> toEngine.getItems()
                            .add(Views.item(
                                    side + " to " + destination.label() + "…",
                                    () -> engines.export(side, destination))));
        }
        Stream.of(Comparison.Format.values())
                .forEach(format ->
                        export.getItems().add(Views.item(format.label() + "…", () -> reports.export(format))));
        preferences.recentProperty().subscribe(paths -> {
            recent.getItems()
                    .setAll(paths.stream().map(File::new).map(this::recentItem).toList());
            recent.setDisable(paths.isEmpty());
        });
    }

    /** Puts the live link under the export, which comes before it in the work too. */
    public FileMenu with(LinkMenu link) {
        root.getItems().add(root.getItems().indexOf(toEngine) + 1, link.root);
        return this;
    }

    static void offerSides(Menu menu, Consumer<Side> action) {
        Stream.of(Side.values())
                .forEach(side -> menu.getItems().add(Views.item(side + "…", () -> action.accept(side))));
    }

    private MenuItem recentItem(File file) {
        return Views.item(
                file.getName() + "   in " + StringUtils.abbreviateMiddle(file.getParent(), "…", 48),
                () -> documents.open(file.toPath(), Side.A));
    }

    @FXML
    void openA() {
        presetFiles.open(Side.A);
    }

    @FXML
    void openB() {
        presetFiles.open(Side.B);
    }

    @FXML
    void browse() {
        presetFiles.browse();
    }

    @FXML
    void openLevel() {
        documents.openLevel();
    }

    @FXML
    void openTake() {
        documents.openTake();
    }

    @FXML
    void openWorkspace() {
        documents.openWorkspace();
    }

    @FXML
    void saveA() {
        presetFiles.save(Side.A);
    }

    @FXML
    void saveB() {
        presetFiles.save(Side.B);
    }

    @FXML
    void saveLevel() {
        documents.saveLevel();
    }

    @FXML
    void saveTake() {
        documents.saveTake();
    }

    @FXML
    void saveWorkspace() {
        documents.saveWorkspace();
    }

    @FXML
    void quit() {
        quit.run();
    }
}
