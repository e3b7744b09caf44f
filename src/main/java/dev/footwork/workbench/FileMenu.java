package dev.footwork.workbench;

import dev.footwork.motor.settings.Destination;
import dev.footwork.replay.Side;
import dev.footwork.report.Comparison;
import dev.footwork.workbench.model.Models;
import dev.footwork.workbench.style.Views;
import java.io.File;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.fxml.FXML;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuItem;
import org.apache.commons.lang3.StringUtils;

/** The File menu. */
final class FileMenu {
    final Menu root;

    private final Documents documents;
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

    FileMenu(Models models, Documents documents, Runnable quit) {
        this.documents = documents;
        this.quit = quit;
        root = Views.load(this, Menu.class);
        offerSides(importPrefab, documents.presets::importPrefab);
        offerSides(saveAs, documents.presets::saveAs);
        offerSides(writeBack, documents.engines::writeBack);
        for (Side side : Side.values()) {
            Stream.of(Destination.values())
                    .filter(destination -> !destination.isPrefab())
                    .forEach(destination -> toEngine.getItems()
                            .add(Views.item(
                                    side + " to " + destination.label() + "…",
                                    () -> documents.engines.export(side, destination))));
        }
        Stream.of(Comparison.Format.values())
                .forEach(format ->
                        export.getItems().add(Views.item(format.label() + "…", () -> documents.lab.export(format))));
        models.preferences().recentProperty().subscribe(paths -> {
            recent.getItems()
                    .setAll(paths.stream().map(File::new).map(this::recentItem).toList());
            recent.setDisable(paths.isEmpty());
        });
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
        documents.presets.open(Side.A);
    }

    @FXML
    void openB() {
        documents.presets.open(Side.B);
    }

    @FXML
    void browse() {
        documents.presets.browse();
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
        documents.presets.save(Side.A);
    }

    @FXML
    void saveB() {
        documents.presets.save(Side.B);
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
