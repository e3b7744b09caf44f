package dev.footwork.workbench;

import dev.footwork.cli.Main;
import dev.footwork.testing.OtherJvm;
import java.io.IOException;
import java.nio.file.Files;
import java.util.Arrays;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import javafx.animation.AnimationTimer;
import javafx.application.Platform;
import javafx.beans.InvalidationListener;
import javafx.scene.Group;
import javafx.scene.Scene;
import javafx.stage.Stage;
import javafx.stage.Window;

/** From starting Java until a window has drawn its first frame: an empty one of the same size, or ours. */
public final class StartUp {
    private static final int ROUNDS = 5;

    private StartUp() {}

    public static void main(String[] args) throws NoWindowException {
        if (Boolean.getBoolean("empty")) {
            System.setProperty("prism.forceGPU", "true");
            Platform.startup(() -> {
                Stage stage = new Stage();
                stage.setScene(new Scene(new Group(), 1280, 720));
                stage.show();
                haltOnceDrawn();
            });
        } else {
            // The list of windows is plain data, and listening to it does not start JavaFX.
            Window.getWindows().addListener((InvalidationListener) windows -> haltOnceDrawn());
            Main.main(args);
        }
    }

    static void report() throws IOException, InterruptedException {
        Map<String, String> environment =
                Map.of("FOOTWORK_HOME", Files.createTempDirectory("footwork").toString());
        double[][] seconds = new double[2][ROUNDS];
        for (int i = 0; i < 2 * ROUNDS; i++) {
            long start = System.nanoTime();
            OtherJvm.run(StartUp.class, environment, "-Dempty=" + (i % 2 == 0));
            seconds[i % 2][i / 2] = (System.nanoTime() - start) / 1e9;
        }
        Stream.of(seconds).forEach(Arrays::sort);
        System.out.printf(
                Locale.ROOT,
                "start-up: %.2f s for an empty window, %.2f s for ours (%.2f)%n",
                seconds[0][ROUNDS / 2],
                seconds[1][ROUNDS / 2],
                seconds[1][ROUNDS / 2] / seconds[0][ROUNDS / 2]);
    }

    /** A pulse waits for the frame before it to be drawn. */
    private static void haltOnceDrawn() {
        new AnimationTimer() {
            private int pulses;

            @Override
            public void handle(long nanos) {
                if (++pulses > 2) {
                    Runtime.getRuntime().halt(0);
                }
            }
        }.start();
    }
}
