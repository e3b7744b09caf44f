package dev.footwork.workbench.model;

import dev.footwork.files.BadInputException;
import dev.footwork.files.LevelSource;
import dev.footwork.files.LoadedLevel;
import dev.footwork.files.MeshImport;
import dev.footwork.geometry.Progress;
import dev.footwork.level.Level;
import dev.footwork.level.Spawn;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import javafx.beans.property.ReadOnlyDoubleProperty;
import javafx.beans.property.ReadOnlyDoubleWrapper;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.ReadOnlyStringProperty;
import javafx.beans.property.ReadOnlyStringWrapper;
import org.jspecify.annotations.Nullable;

/**
 * The level that is open. Files load off the UI thread, and load again when they change on disk. Until a load has
 * succeeded, the level stays as it was.
 */
public final class Levels {

    /** One load. Its worker writes the share, and the UI thread reads it and may cancel. */
    private static final class Load implements Progress {
        final LevelSource source;
        volatile double share;
        volatile boolean cancelled;

        Load(LevelSource source) {
            this.source = source;
        }

        @Override
        public void reach(double done) {
            if (cancelled) {
                throw new CancellationException();
            }
            share = done;
        }
    }

    private final Notices notices;
    private final LatestJob<Runnable> loader;
    private final FileWatch watch;
    private final History history;
    private final ReadOnlyObjectWrapper<LoadedLevel> current;
    private final ReadOnlyStringWrapper loadingTitle = new ReadOnlyStringWrapper("");
    private final ReadOnlyDoubleWrapper progress = new ReadOnlyDoubleWrapper();
    private @Nullable Load load;
    private @Nullable Spawn movedSpawn;
    private LoadedLevel asLoaded;

    Levels(LoadedLevel first, Notices notices, History history, LatestJob.Threads threads) {
        this.history = history;
        this.notices = notices;
        current = new ReadOnlyObjectWrapper<>(first);
        loader = new LatestJob<>(threads, Runnable::run);
        watch = new FileWatch(threads, this::reload);
        asLoaded = first;
        watch.watch(first.files());
    }

    public ReadOnlyObjectProperty<LoadedLevel> currentProperty() {
        return current.getReadOnlyProperty();
    }

    public Level level() {
        return current.get().level();
    }

    public LevelSource source() {
        return current.get().source();
    }

    /** Of the level that is loading; empty while none is. */
    public ReadOnlyStringProperty loadingTitleProperty() {
        return loadingTitle.getReadOnlyProperty();
    }

    /** From 0 to 1. */
    public ReadOnlyDoubleProperty progressProperty() {
        return progress.getReadOnlyProperty();
    }

    public void open(LevelSource source) {
        open(source, () -> {});
    }

    /** Calls back once the level is open, and not at all if it fails or is cancelled. */
    public void open(LevelSource source, Runnable opened) {
        stopLoading();
        Load started = new Load(source);
        load = started;
        loadingTitle.set(source.title());
        progress.set(0);
        loader.request(() -> attempt(started, opened));
    }

    /** Loads the open mesh again with another scale or up. */
    public void reimport(MeshImport options) {
        if (source() instanceof LevelSource.FromFile mesh && !options.equals(mesh.options())) {
            open(new LevelSource.FromFile(mesh.file(), options));
        }
    }

    public void cancel() {
        if (load != null) {
            notices.inform("Loading " + load.source.title() + " was cancelled.");
            stopLoading();
        }
    }

    /** The spawn stays there when the file is loaded again. */
    public void moveSpawn(Spawn spawn) {
        LevelSource moved = source();
        Optional<Spawn> before = movedSpawn();
        Consumer<Optional<Spawn>> place = wanted -> {
            if (source().equals(moved)) {
                restoreSpawn(wanted);
            }
        };
        history.perform(() -> place.accept(Optional.of(spawn)), () -> place.accept(before));
    }

    Optional<Spawn> movedSpawn() {
        return Optional.ofNullable(movedSpawn);
    }

    /** With none, the spawn is the level's own again. */
    void restoreSpawn(Optional<Spawn> spawn) {
        movedSpawn = spawn.orElse(null);
        current.set(spawn.map(asLoaded::startingAt).orElse(asLoaded));
    }

    /** Lets one frame's time pass. */
    public void advance(double frameSeconds) {
        if (load != null) {
            progress.set(load.share);
        } else {
            watch.advance(frameSeconds);
        }
    }

    private void reload() {
        if (load == null) {
            open(source());
        }
    }

    /** On the worker. Returns what is left for the UI thread to do. */
    private Runnable attempt(Load started, Runnable opened) {
        try {
            started.reach(0);
            LoadedLevel loaded = started.source.load(started);
            return () -> finish(started, () -> {
                adopt(loaded);
                opened.run();
            });
        } catch (BadInputException e) {
            return () -> finish(started, () -> notices.complain(e.getMessage()));
        } catch (CancellationException e) {
            return () -> {};
        }
    }

    private void finish(Load ended, Runnable outcome) {
        if (!ended.cancelled) {
            stopLoading();
            outcome.run();
        }
    }

    void adopt(LoadedLevel loaded) {
        boolean again = loaded.source().equals(source());
        movedSpawn = again ? movedSpawn : null;
        watch.watch(loaded.files());
        notices.dismissProblem();
        asLoaded = loaded;
        restoreSpawn(movedSpawn());
        if (!loaded.files().isEmpty()) {
            notices.inform((again ? "Reloaded " : "Opened ") + loaded.source().title());
        }
    }

    private void stopLoading() {
        if (load != null) {
            load.cancelled = true;
        }
        load = null;
        loadingTitle.set("");
    }
}
