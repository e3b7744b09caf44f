package dev.footwork.workbench.model.session;

import dev.footwork.files.BlockFile;
import dev.footwork.files.LoadedLevel;
import dev.footwork.files.NamedTake;
import dev.footwork.level.Spawn;
import dev.footwork.workbench.model.jobs.Errand;
import dev.footwork.workbench.model.measure.Probes;
import dev.footwork.workbench.model.play.Levels;
import dev.footwork.workbench.model.play.Player;
import dev.footwork.workbench.model.play.Review;
import dev.footwork.workbench.model.view.LevelTools;
import dev.footwork.workspace.Workspace;
import java.nio.file.Path;
import java.util.Optional;

/** Saves the open level with its blocks and its spawn as a level file, and carries the work on in that file. */
public final class LevelSaving {
    private final Levels levels;
    private final Player player;
    private final Review review;
    private final Probes probes;
    private final LevelTools tools;

    public LevelSaving(Levels levels, Player player, Review review, Probes probes, LevelTools tools) {
        this.levels = levels;
        this.player = player;
        this.review = review;
        this.probes = probes;
        this.tools = tools;
    }

    /** Reads the models at once, and leaves the writing to whichever thread runs the result. */
    public Errand.Writing<Path> writingTo(Path file) {
        LoadedLevel base = levels.asLoaded().base().orElse(levels.asLoaded());
        Optional<Spawn> spawn = Optional.of(levels.level().spawn())
                .filter(own -> !own.equals(base.level().spawn()));
        BlockFile content = new BlockFile(base.source(), spawn, levels.blocks().all());
        return () -> {
            content.write(file, base.files());
            return file;
        };
    }

    /** Opens the file that the open level has been saved as, with the same takes, probes, cursor and tool. */
    public void continueIn(Path file, Runnable opened) {
        LoadedLevel origin = levels.asLoaded();
        NamedTake take = review.paused();
        Workspace.Cursor cursor = player.transport().capture();
        LevelTools.Tool tool = tools.toolProperty().get();
        levels.open(file, () -> {
            levels.blocks().takeOverFrom(origin);
            probes.copyFrom(origin.source());
            review.takeOverFrom(origin.source(), take);
            tools.toolProperty().set(tool);
            player.transport().restore(cursor, player.duration());
            opened.run();
        });
    }
}
