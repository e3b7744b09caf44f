package dev.footwork.workbench;

import dev.footwork.files.LevelSource;
import dev.footwork.geometry.Progress;
import dev.footwork.workbench.style.Theme;
import dev.footwork.workspace.Habits;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import javafx.application.Platform;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.scene.Scene;
import javafx.scene.layout.StackPane;
import javafx.scene.text.Text;
import javafx.stage.Stage;

/** The window as it first appears: in its place and its theme, with a line that says what it is waiting for. */
final class Curtain {
    /** A pulse waits for the frame before it to be drawn, so by this one the first frame is on the screen. */
    private static final int PULSES_TO_DRAW = 2;

    final CompletableFuture<Void> closed = new CompletableFuture<>();

    private final CompletableFuture<Void> drawn = new CompletableFuture<>();
    private final StringProperty caption = new SimpleStringProperty("Starting…");
    private final CompletableFuture<Stage> stage;

    /** Has the UI thread show the window, and does not wait for that. */
    Curtain(Theme theme, Optional<Habits.Frame> frame) {
        stage = CompletableFuture.supplyAsync(() -> open(theme, frame), Platform::runLater);
    }

    /** Waits until the window is on the screen, or has been closed. */
    Stage awaitStage() {
        return stage.thenCompose(opened -> drawn.thenApply(any -> opened)).join();
    }

    private Stage open(Theme theme, Optional<Habits.Frame> frame) {
        Text line = new Text();
        line.textProperty().bind(caption);
        line.getStyleClass().add("curtain-caption");
        Scene scene = new Scene(new StackPane(line), WindowFrame.LEAST_WIDTH, WindowFrame.LEAST_HEIGHT);
        theme.applyTo(scene);
        Stage opened = new Stage();
        opened.setScene(scene);
        opened.setOnHidden(event -> {
            drawn.complete(null);
            closed.complete(null);
        });
        WindowFrame.open(opened, frame);
        Pulses.after(PULSES_TO_DRAW, () -> drawn.complete(null));
        return opened;
    }

    /** Shows how far the loading of a level has come, from any thread. Closing the window cancels it. */
    Progress progressOf(LevelSource level) {
        AtomicInteger shown = new AtomicInteger(-1);
        return share -> {
            if (closed.isDone()) {
                throw new CancellationException();
            }
            int percent = (int) (100 * share);
            if (shown.getAndSet(percent) != percent) {
                Platform.runLater(() -> caption.set("Opening " + level.title() + "… " + percent + " %"));
            }
        };
    }
}
