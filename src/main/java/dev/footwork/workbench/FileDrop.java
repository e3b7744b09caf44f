package dev.footwork.workbench;

import dev.footwork.files.BadInputException;
import dev.footwork.files.FileKind;
import dev.footwork.files.LevelSource;
import dev.footwork.files.MeshFile;
import dev.footwork.files.MeshImport;
import dev.footwork.replay.Side;
import dev.footwork.workbench.model.Models;
import java.io.File;
import java.nio.file.Path;
import java.util.List;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.input.DragEvent;
import javafx.scene.input.TransferMode;

/** Opens files that are dropped on the window. A preset goes to the side that it is dropped on, or else to A. */
record FileDrop(Models models, PresetDialogs presets) {
    private static final PseudoClass DROPPING = PseudoClass.getPseudoClass("dropping");

    void install(Scene scene, Node rightSide) {
        scene.addEventFilter(DragEvent.DRAG_OVER, event -> {
            if (event.getDragboard().hasFiles()) {
                event.acceptTransferModes(TransferMode.COPY);
                scene.getRoot().pseudoClassStateChanged(DROPPING, true);
                event.consume();
            }
        });
        scene.setOnDragExited(event -> scene.getRoot().pseudoClassStateChanged(DROPPING, false));
        scene.addEventFilter(DragEvent.DRAG_DROPPED, event -> {
            if (event.getDragboard().hasFiles()) {
                boolean onRight = rightSide.isVisible()
                        && rightSide.contains(rightSide.sceneToLocal(event.getSceneX(), event.getSceneY()));
                open(event.getDragboard().getFiles().stream().map(File::toPath).toList(), onRight ? Side.B : Side.A);
                event.setDropCompleted(true);
                event.consume();
            }
        });
    }

    /** A mesh is often dragged along with its materials and buffers, so of several files it is the one to open. */
    void open(List<Path> files, Side side) {
        files.stream()
                .filter(MeshFile::isMesh)
                .findFirst()
                .or(() -> files.stream().findFirst())
                .ifPresent(file -> open(file, side));
    }

    private void open(Path file, Side side) {
        try {
            if (FileKind.of(file) == FileKind.LEVEL) {
                models.levels().open(new LevelSource.FromFile(file, MeshImport.AS_IT_IS));
            } else {
                presets.open(side, file);
            }
        } catch (BadInputException e) {
            models.notices().complain(e.getMessage());
        }
    }
}
