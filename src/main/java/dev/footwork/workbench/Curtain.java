package dev.footwork.workbench;

import dev.footwork.files.LevelSource;
import dev.footwork.geometry.Progress;
import dev.footwork.workbench.style.Theme;
import dev.footwork.workspace.Habits;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import javafx.animation.AnimationTimer;
import javafx.application.Platform;
import javafx.scene.Scene;
import javafx.scene.layout.StackPane;
import javafx.scene.text.Text;
import javafx.stage.Stage;

/** The window as it first appears: in its place and its theme, with a line that says what it is waiting for. */
final class Curtain {
    /** A pulse waits for the frame before it to be drawn, so by this one the first frame is on the screen. */
    private static final int PULSES_TO_DRAW = 2;

    final Stage stage = new Stage();
    final CompletableFuture<Void> drawn = new CompletableFuture<>();
    final CompletableFuture<Void> closed = new CompletableFuture<>();

    private final Text caption = new Text("Starting…");

    /** Shows the window. It must be made on the UI thread. */
    Curtain(Theme theme, Optional<Habits.Frame> frame) {
        caption.getStyleClass().add("curtain-caption");
        Scene scene = new Scene(new StackPane(caption), WindowFrame.LEAST_WIDTH, WindowFrame.LEAST_HEIGHT);
        theme.applyTo(scene);
        stage.setScene(scene);
        stage.setOnHidden(event -> {
            drawn.complete(null);
            closed.complete(null);
        });
        WindowFrame.open(stage, frame);
        new AnimationTimer() {
            private int pulses;

            @Override
            public void handle(long nanos) {
                if (++pulses == PULSES_TO_DRAW) {
                    stop();
                    drawn.complete(null);
                }
            }
        }.start();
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
                Platform.runLater(() -> caption.setText("Opening " + level.title() + "… " + percent + " %"));
            }
        };
    }
}
