package dev.footwork.workbench;

import dev.footwork.files.LevelSource;
import dev.footwork.files.Library;
import dev.footwork.level.builtin.BuiltInLevel;
import dev.footwork.replay.Side;
import dev.footwork.replay.Sides;
import dev.footwork.workbench.model.Notices;
import dev.footwork.workbench.model.jobs.LatestJob;
import dev.footwork.workbench.model.play.Pilot;
import dev.footwork.workbench.model.play.Player;
import dev.footwork.workbench.model.presets.PresetEditor;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.stream.LongStream;

/** The window's models with no window: frames pass and workers work only when the test says so. */
public abstract class ModelsFixture {
    protected static final List<Side> BOTH = List.of(Side.values());

    protected final Models models;
    protected final PresetEditor presets;
    protected final Player player;
    protected final Pilot pilot;

    /** Work that has been asked for and not yet done. */
    private final Deque<Runnable> work = new ArrayDeque<>();

    private final LatestJob.Threads threads = new LatestJob.Threads(work::add, Runnable::run);

    protected ModelsFixture() {
        this(BuiltInLevel.FLAT);
    }

    protected ModelsFixture(BuiltInLevel level) {
        models = modelsIn(level, threads);
        presets = models.presets();
        player = models.player();
        pilot = models.pilot();
    }

    /** Side A is the impulse preset, and side B the crouch preset. */
    static Models modelsIn(BuiltInLevel level, LatestJob.Threads threads) {
        return Models.create(
                new Sides<>("impulse", "crouch").map(Library::builtInPreset),
                LevelSource.loadBuiltIn(level),
                new Notices(),
                threads);
    }

    /** The window's own threads. */
    static LatestJob.Threads realThreads(Consumer<Throwable> faults) {
        return Workers.after(CompletableFuture.completedFuture(null), faults);
    }

    /** The models of another window, whose work this fixture also finishes. */
    protected Models newModels() {
        return modelsIn(BuiltInLevel.FLAT, threads);
    }

    protected void play(double seconds) {
        LongStream.range(0, Math.round(seconds * 50)).forEach(frame -> pilot.advance(0.02));
    }

    protected int finishWork() {
        int jobs = 0;
        for (; !work.isEmpty(); jobs++) {
            work.remove().run();
        }
        return jobs;
    }
}
