package dev.footwork.workbench;

import dev.footwork.files.LoadedLevel;
import dev.footwork.motor.settings.Preset;
import dev.footwork.replay.Sides;
import dev.footwork.workbench.model.LatestJob;
import dev.footwork.workbench.model.Models;
import dev.footwork.workbench.model.Snapshots;
import dev.footwork.workspace.Workspace;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import javafx.application.Platform;
import javafx.stage.Stage;

/** The way into the window. */
public final class Workbench {
    private Workbench() {}

    /** Opens the window, and returns when the user has closed it. */
    public static void open(Sides<Preset> presets, LoadedLevel level) throws NoWindowException {
        open(presets, level, models -> {});
    }

    /** The same, on a workspace whose level has been loaded. */
    public static void open(Workspace workspace, LoadedLevel level) throws NoWindowException {
        open(workspace.presets(), level, models -> new Snapshots(models).restore(workspace));
    }

    private static void open(Sides<Preset> presets, LoadedLevel level, Consumer<Models> prepare)
            throws NoWindowException {
        Toolkit.start();
        Models models = Models.create(presets, level, threads());
        CompletableFuture<Void> closed = new CompletableFuture<>();
        CompletableFuture.runAsync(
                        () -> {
                            prepare.accept(models);
                            Stage stage = new Stage();
                            stage.setOnHidden(event -> closed.complete(null));
                            new MainWindow(models, new SystemFilePicker(stage)).show(stage);
                        },
                        Platform::runLater)
                .join();
        closed.join();
    }

    static LatestJob.Threads threads() {
        Executor workers = Executors.newCachedThreadPool(work -> {
            Thread thread = new Thread(work, "footwork-worker");
            thread.setDaemon(true);
            return thread;
        });
        return new LatestJob.Threads(workers, Platform::runLater);
    }
}
