package dev.footwork.workbench.model.play;

import dev.footwork.files.LevelSource;
import dev.footwork.files.LoadedLevel;
import dev.footwork.files.mesh.MeshImport;
import dev.footwork.level.Level;
import dev.footwork.level.Spawn;
import dev.footwork.workbench.model.History;
import dev.footwork.workbench.model.Notices;
import dev.footwork.workbench.model.jobs.Errand;
import dev.footwork.workbench.model.jobs.FileWatch;
import dev.footwork.workbench.model.jobs.LatestJob;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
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

    private final Notices notices;
    private final LatestJob.Threads threads;

    /** Each file that has been open, with the options that it last had. */
    private final Map<Path, LevelSource.FromFile> files = new LinkedHashMap<>();

    /** Where each level's spawn was moved to. An empty one says that the level's own was asked for. */
    private final Map<LevelSource, Optional<Spawn>> spawns = new LinkedHashMap<>();

    private final FileWatch watch;
    private final History history;
    private final BlockEdits blocks;
    private final ReadOnlyObjectWrapper<LoadedLevel> current;
    private final ReadOnlyStringWrapper loadingTitle = new ReadOnlyStringWrapper("");
    private final ReadOnlyDoubleWrapper progress = new ReadOnlyDoubleWrapper();
    private @Nullable Errand load;
    private LoadedLevel asLoaded;

    public Levels(LoadedLevel first, Notices notices, History history, LatestJob.Threads threads) {
        this.history = history;
        this.notices = notices;
        current = new ReadOnlyObjectWrapper<>(first);
        this.threads = threads;
        remember(first.source());
        watch = new FileWatch(threads, this::reload);
        asLoaded = first;
        watch.watch(first.files());
        blocks = new BlockEdits(
                history, this::asLoaded, () -> current.set(current.get().withBlocks(blocks().all())));
    }

    public BlockEdits blocks() {
        return blocks;
    }

    /** The open level with its own spawn and blocks, whatever has been done to them since. */
    public LoadedLevel asLoaded() {
        return asLoaded;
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

    /** Whether that is the open level, give or take some switched objects. */
    public boolean isAt(LevelSource level) {
        return level.place().equals(source().place());
    }

    /** The title of the level that is loading. It is empty while none is. */
    public ReadOnlyStringProperty loadingTitleProperty() {
        return loadingTitle.getReadOnlyProperty();
    }

    /** The share of the load that is done, from 0 to 1. It is -1 until the load first reports its progress. */
    public ReadOnlyDoubleProperty progressProperty() {
        return progress.getReadOnlyProperty();
    }

    public void open(LevelSource source) {
        open(source, () -> {});
    }

    /** A mesh that has been open before gets the scale and the up axis that it had then. */
    public void open(Path file, Runnable opened) {
        LevelSource.FromFile plain = new LevelSource.FromFile(file, MeshImport.AS_IT_IS);
        open(files.getOrDefault(plain.file(), plain), opened);
    }

    public List<LevelSource.FromFile> files() {
        return List.copyOf(files.values());
    }

    public void remember(LevelSource source) {
        if (source instanceof LevelSource.FromFile level) {
            files.put(level.file(), level);
        }
    }

    /** Calls back once the level is open, and not at all if it fails or is cancelled. */
    public void open(LevelSource source, Runnable opened) {
        stopLoading();
        Errand started = Errand.start(
                source.title(),
                threads,
                source::load,
                loaded -> {
                    adopt(loaded);
                    opened.run();
                },
                notices::complain);
        load = started;
        progress.bind(started.shareProperty());
        started.runningProperty().subscribe(running -> loadingTitle.set(running ? source.title() : ""));
    }

    /** Loads the open mesh again with other options. */
    public void reimport(MeshImport options) {
        if (source() instanceof LevelSource.FromFile mesh && (isLoading() || !options.equals(mesh.options()))) {
            open(new LevelSource.FromFile(mesh.file(), options));
        }
    }

    public void cancel() {
        if (isLoading()) {
            notices.inform("Loading " + loadingTitle.get() + " was cancelled.");
            stopLoading();
        }
    }

    /** The spawn stays there when the level is loaded again. */
    public void moveSpawn(Spawn spawn) {
        placeSpawn(Optional.of(spawn));
    }

    /** An empty spawn brings back the level's own. */
    public void placeSpawn(Optional<Spawn> spawn) {
        LevelSource moved = source();
        Optional<Spawn> before = movedSpawn();
        history.perform(() -> setSpawn(moved, spawn), () -> setSpawn(moved, before));
    }

    public Optional<Spawn> movedSpawn() {
        return movedSpawn(source());
    }

    public Optional<Spawn> movedSpawn(LevelSource level) {
        return spawns.getOrDefault(level.place(), Optional.empty());
    }

    public Stream<LevelSource> withMovedSpawns() {
        return spawns.keySet().stream().filter(level -> movedSpawn(level).isPresent());
    }

    /** A spawn that has been placed since the window opened stays as it is. */
    public void recallSpawn(LevelSource level, Spawn spawn) {
        if (!spawns.containsKey(level.place())) {
            setSpawn(level, Optional.of(spawn));
        }
    }

    private void setSpawn(LevelSource level, Optional<Spawn> spawn) {
        spawns.put(level.place(), spawn);
        if (isAt(level)) {
            show();
        }
    }

    private void show() {
        current.set(movedSpawn(asLoaded.source())
                .map(asLoaded::startingAt)
                .orElse(asLoaded)
                .withBlocks(blocks.all()));
    }

    /** Lets one frame's time pass. */
    public void advance(double frameSeconds) {
        if (!isLoading()) {
            watch.advance(frameSeconds);
        }
    }

    private void reload() {
        if (!isLoading()) {
            open(source());
        }
    }

    private boolean isLoading() {
        return !loadingTitle.get().isEmpty();
    }

    public void adopt(LoadedLevel loaded) {
        boolean again = isAt(loaded.source());
        watch.watch(loaded.files());
        remember(loaded.source());
        notices.dismissProblem();
        asLoaded = loaded;
        show();
        if (!loaded.files().isEmpty()) {
            String remarks = loaded.remarks().isEmpty() ? "" : ". " + String.join(" ", loaded.remarks());
            notices.inform((again ? "Reloaded " : "Opened ") + loaded.source().title() + remarks);
        }
    }

    private void stopLoading() {
        if (load != null) {
            load.cancel();
        }
    }
}
