package dev.footwork.workbench.model;

import dev.footwork.files.LevelSource;
import dev.footwork.files.Library;
import dev.footwork.level.builtin.BuiltInLevel;
import dev.footwork.replay.Moment;
import dev.footwork.replay.Side;
import dev.footwork.replay.Sides;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.stream.LongStream;

/** The window's models with no window: frames pass and workers work only when the test says so. */
abstract class ModelsFixture {
    static final List<Side> BOTH = List.of(Side.values());

    /** Work that has been asked for and not yet done. */
    private final Deque<Runnable> work = new ArrayDeque<>();

    final Models models = newModels();
    final PresetEditor presets = models.presets();
    final Player player = models.player();
    final Pilot pilot = models.pilot();

    Models newModels() {
        return Models.create(
                new Sides<>("impulse", "crouch").map(Library::builtInPreset),
                LevelSource.loadBuiltIn(BuiltInLevel.FLAT),
                new LatestJob.Threads(work::add, Runnable::run));
    }

    Moment leaderNow() {
        return player.leadersTrace().at(player.time());
    }

    void play(double seconds) {
        LongStream.range(0, Math.round(seconds * 50)).forEach(frame -> pilot.advance(0.02));
    }

    int finishWork() {
        int jobs = 0;
        for (; !work.isEmpty(); jobs++) {
            work.remove().run();
        }
        return jobs;
    }
}
