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

/** From starting Java until a first frame is drawn: of an empty window, of our bare one, and of the whole workbench. */
public final class StartUp {
    private static final int ROUNDS = 5;

    private enum Goal {
        EMPTY,
        FRAME,
        PLAYING
    }

    private StartUp() {}

    public static void main(String[] args) throws NoWindowException {
        Goal goal = Goal.valueOf(System.getProperty("goal"));
        if (goal == Goal.EMPTY) {
            System.setProperty("prism.forceGPU", "true");
            Platform.startup(() -> {
                Stage stage = new Stage();
                stage.setScene(new Scene(new Group(), 1280, 720));
                stage.show();
                haltOnceDrawn(goal);
            });
        } else {
            // The list of windows is plain data, and listening to it does not start JavaFX.
            Window.getWindows().addListener((InvalidationListener) windows -> haltOnceDrawn(goal));
            Main.main(args);
        }
    }

    static void report() throws IOException, InterruptedException {
        Map<String, String> environment =
                Map.of("FOOTWORK_HOME", Files.createTempDirectory("footwork").toString());
        double[][] seconds = new double[Goal.values().length][ROUNDS];
        for (int round = 0; round < ROUNDS; round++) {
            for (Goal goal : Goal.values()) {
                long start = System.nanoTime();
                OtherJvm.run(StartUp.class, environment, "-Dgoal=" + goal);
                seconds[goal.ordinal()][round] = (System.nanoTime() - start) / 1e9;
            }
        }
        Stream.of(seconds).forEach(Arrays::sort);
        for (Goal goal : Goal.values()) {
            double median = seconds[goal.ordinal()][ROUNDS / 2];
            System.out.printf(
                    Locale.ROOT, "start-up, %s: %.2f s (%.2f)%n", goal, median, median / seconds[0][ROUNDS / 2]);
        }
    }

    /** A pulse waits for the frame before it to be drawn. */
    private static void haltOnceDrawn(Goal goal) {
        new AnimationTimer() {
            private int pulses;

            @Override
            public void handle(long nanos) {
                boolean playing = Window.getWindows().get(0).getScene().lookup("#chart") != null;
                pulses += playing || goal != Goal.PLAYING ? 1 : 0;
                if (pulses > (playing ? 2 : 1)) {
                    Runtime.getRuntime().halt(0);
                }
            }
        }.start();
    }
}
