package dev.footwork.workbench;

import dev.footwork.engines.Prefab;
import dev.footwork.files.Library;
import dev.footwork.files.LoadedLevel;
import dev.footwork.files.PresetFile;
import dev.footwork.files.text.BadInputException;
import dev.footwork.motor.settings.Preset;
import dev.footwork.replay.Sides;
import dev.footwork.workbench.dialogs.SystemFilePicker;
import dev.footwork.workbench.model.Notices;
import dev.footwork.workbench.model.presets.Slot;
import dev.footwork.workbench.model.session.Autosave;
import dev.footwork.workbench.viewport.scenery.LevelMeshes;
import dev.footwork.workspace.SessionStore;
import dev.footwork.workspace.Workspace;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import javafx.application.Platform;
import javafx.beans.value.ObservableValue;
import javafx.stage.Stage;

/** The way into the window. Each way returns when the user has closed it. */
public final class Workbench {
    private Workbench() {}

    /** Begins to start JavaFX in the background, for a caller that is about to open the window. */
    public static void warmUp() {
        Toolkit.begin();
    }

    /**
     * Opens the window on two presets.
     *
     * @param addresses what each preset was asked for by
     * @param resumes whether the last session, if there is one, takes the place of the presets and the level
     */
    public static void open(Sides<Preset> presets, Sides<String> addresses, FirstLevel level, boolean resumes)
            throws NoWindowException, BadInputException {
        Sides<Slot> slots = new Sides<>(slot(presets.a(), addresses.a()), slot(presets.b(), addresses.b()));
        open(presets, level, resumes, models -> models.presets().restore(slots));
    }

    public static void open(Workspace workspace, FirstLevel level) throws NoWindowException, BadInputException {
        open(workspace.presets(), level, false, models -> models.snapshots().restore(workspace));
    }

    private static void open(Sides<Preset> presets, FirstLevel level, boolean resumes, Consumer<Models> prepare)
            throws NoWindowException, BadInputException {
        Toolkit.begin();
        LastVisit last = new LastVisit(SessionStore.usualFolder(), resumes);
        Toolkit.start();
        Curtain curtain = new Curtain(last.theme(), last.frame());
        try {
            LoadedLevel first = last.levelOr(level, curtain::progressOf);
            if (curtain.closed.isDone()) {
                return;
            }
            // No worker runs until the window is whole, so the models are this thread's alone until it hands them over.
            CompletableFuture<Void> whole = new CompletableFuture<>();
            Notices notices = new Notices();
            Models models = Models.create(presets, first, notices, Workers.after(whole, notices::reportFault));
            prepare.accept(models);
            Optional<Autosave> autosave = last.restore(models::autosaveTo, notices);
            if (!first.remarks().isEmpty()) {
                notices.inform(String.join(" ", first.remarks()));
            }
            ObservableValue<LevelMeshes> meshes =
                    LevelMeshes.following(models.levels().currentProperty());
            Stage stage = curtain.awaitStage();
            Runnable build = () -> new MainWindow(models, meshes, new SystemFilePicker(stage), autosave)
                    .show(stage, () -> whole.complete(null));
            // JavaFX ends with its last window, and then it never runs what it was handed.
            CompletableFuture.anyOf(CompletableFuture.runAsync(build, Platform::runLater), curtain.closed)
                    .join();
            curtain.closed.join();
        } catch (CancellationException e) {
            // The window was closed while its level loaded, and the session stays as it was.
        }
    }

    /** A preset that was overridden on the command line shows as edited. */
    private static Slot slot(Preset preset, String address) throws BadInputException {
        if (Prefab.isAddress(address)) {
            Prefab prefab = Prefab.open(address);
            return new Slot(preset, prefab.preset(), Optional.empty(), Optional.of(prefab.address()));
        }
        Optional<Path> file = Optional.of(address)
                .filter(any -> !Library.isBuiltInPreset(address))
                .map(Path::of)
                .filter(Files::isRegularFile);
        return new Slot(
                preset,
                file.isPresent() ? PresetFile.read(file.get()) : preset,
                file.map(Path::toAbsolutePath),
                Optional.empty());
    }
}
