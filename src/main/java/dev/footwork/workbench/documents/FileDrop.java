package dev.footwork.workbench.documents;

import dev.footwork.files.GameRecording;
import dev.footwork.files.mesh.MeshFile;
import dev.footwork.files.text.TextFiles;
import dev.footwork.replay.Side;
import java.io.File;
import java.nio.file.Path;
import java.util.List;
import javafx.css.PseudoClass;
import javafx.geometry.Point2D;
import javafx.scene.Scene;
import javafx.scene.input.DragEvent;
import javafx.scene.input.TransferMode;
import javafx.scene.layout.Region;

/** Opens files that are dropped on the window. A preset goes to the side that it is dropped on, or else to A. */
public record FileDrop(Documents documents) {
    private static final PseudoClass DROPPING = PseudoClass.getPseudoClass("dropping");

    public void install(Scene scene, Region views) {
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
                Point2D at = views.sceneToLocal(event.getSceneX(), event.getSceneY());
                boolean onRight = at.getX() > views.getWidth() / 2 && at.getX() < views.getWidth();
                open(event.getDragboard().getFiles().stream().map(File::toPath).toList(), onRight ? Side.B : Side.A);
                event.setDropCompleted(true);
                event.consume();
            }
        });
    }

    /**
     * If one of the files is a mesh, that one opens, because a mesh is often dragged with its materials and buffers.
     * So does a game's trace, which is often dragged with its take.
     */
    public void open(List<Path> files, Side side) {
        files.stream()
                .filter(file -> MeshFile.isMesh(file) || TextFiles.hasEnding(file, GameRecording.ENDING))
                .findFirst()
                .or(() -> files.stream().findFirst())
                .ifPresent(file -> documents.open(file, side));
    }
}
