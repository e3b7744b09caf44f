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
import dev.footwork.workbench.model.jobs.LatestJob;
import dev.footwork.workbench.model.presets.Slot;
import dev.footwork.workbench.model.session.Autosave;
import dev.footwork.workspace.Workspace;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import javafx.application.Platform;

/** The way into the window. */
public final class Workbench {
    private Workbench() {}

    /**
     * Opens the window, and returns when the user has closed it.
     *
     * @param addresses what each preset was asked for by
     * @param resumes whether the last session, if there is one, takes the place of the presets and the level
     */
    public static void open(Sides<Preset> presets, Sides<String> addresses, LoadedLevel level, boolean resumes)
            throws NoWindowException, BadInputException {
        Sides<Slot> slots = new Sides<>(slot(presets.a(), addresses.a()), slot(presets.b(), addresses.b()));
        open(presets, level, resumes, models -> models.presets().restore(slots));
    }

    /** Opens the window on a workspace whose level has been loaded, and returns when the user has closed it. */
    public static void open(Workspace workspace, LoadedLevel level) throws NoWindowException {
        open(workspace.presets(), level, false, models -> models.snapshots().restore(workspace));
    }

    private static void open(Sides<Preset> presets, LoadedLevel level, boolean resumes, Consumer<Models> prepare)
            throws NoWindowException {
        Toolkit.start();
        LastVisit last = LastVisit.find();
        Curtain curtain = CompletableFuture.supplyAsync(
                        () -> new Curtain(last.theme(), last.frame()), Platform::runLater)
                .join();
        try {
            LoadedLevel first = resumes ? last.levelOr(level, curtain) : level;
            Runnable build = () -> {
                Models models = createModels(presets, first);
                prepare.accept(models);
                Optional<Autosave> autosave = last.restore(models::autosaveTo, resumes, models.notices());
                new MainWindow(models, new SystemFilePicker(curtain.stage), autosave).show(curtain.stage);
            };
            curtain.drawn.join();
            // JavaFX ends with its last window, and then it never runs what it was handed.
            CompletableFuture.anyOf(CompletableFuture.runAsync(build, Platform::runLater), curtain.closed)
                    .join();
            curtain.closed.join();
        } catch (CancellationException e) {
            // The window was closed while its level loaded, and the session stays as it was.
        }
    }

    /** The notices are there before any fault is heard of, because both happen on the UI thread. */
    private static Models createModels(Sides<Preset> presets, LoadedLevel level) {
        CompletableFuture<Notices> notices = new CompletableFuture<>();
        Models models =
                Models.create(presets, level, threads(fault -> notices.join().reportFault(fault)));
        notices.complete(models.notices());
        return models;
    }

    /** A preset that was overridden on the command line shows as edited. */
    private static Slot slot(Preset preset, String address) throws BadInputException {
        if (Prefab.isAddress(address)) {
            Prefab prefab = Prefab.open(address);
            return new Slot(preset, prefab.preset(), Optional.empty(), Optional.of(prefab.address()));
        }
        Optional<Path> file = Optional.of(address)
                .filter(any -> !Library.PRESETS.contains(address.toLowerCase(Locale.ROOT)))
                .map(Path::of)
                .filter(Files::isRegularFile);
        return new Slot(
                preset,
                file.isPresent() ? PresetFile.read(file.get()) : preset,
                file.map(Path::toAbsolutePath),
                Optional.empty());
    }

    static LatestJob.Threads threads() {
        return threads(fault -> {});
    }

    /** A fault in a worker is printed in full, and then passed on, on the UI thread. */
    static LatestJob.Threads threads(Consumer<Throwable> faults) {
        Executor workers = Executors.newCachedThreadPool(work -> {
            Thread thread = new Thread(work, "footwork-worker");
            thread.setDaemon(true);
            thread.setUncaughtExceptionHandler((failed, fault) -> {
                failed.getThreadGroup().uncaughtException(failed, fault);
                Platform.runLater(() -> faults.accept(fault));
            });
            return thread;
        });
        return new LatestJob.Threads(workers, Platform::runLater);
    }
}
