package dev.footwork.workspace;

import dev.footwork.camera.Aim;
import dev.footwork.files.LevelSource;
import dev.footwork.files.NamedTake;
import dev.footwork.lab.PressWindow;
import dev.footwork.lab.Probe;
import dev.footwork.level.Block;
import dev.footwork.level.Spawn;
import dev.footwork.motor.settings.Preset;
import dev.footwork.motor.settings.Range;
import dev.footwork.replay.Alignment;
import dev.footwork.replay.Duet;
import dev.footwork.replay.Sides;
import dev.footwork.report.chart.Quantity;
import java.util.List;
import java.util.Optional;

/**
 * Everything that is needed to see what someone else saw.
 *
 * @param shelf the variations that are kept
 * @param spawn where the level's spawn was moved to, if it was moved
 * @param blocks all of the level's blocks, if they are not those that its file holds
 * @param takes the takes that are not built in
 * @param take the take under review
 * @param pins the pins on metrics and on these probes
 * @param window the press window for safe gaps and ledges
 */
public record Workspace(
        Sides<Preset> presets,
        List<Preset> shelf,
        LevelSource level,
        Optional<Spawn> spawn,
        Optional<List<Block>> blocks,
        List<NamedTake> takes,
        NamedTake take,
        View view,
        Cursor cursor,
        Charts charts,
        List<Probe> probes,
        List<Pin> pins,
        PressWindow window) {
    /** The 3D area. */
    public record View(Layout layout, Duet.Lead lead, Aim aim, boolean locked, boolean overlay) {}

    /**
     * The time cursor, in seconds.
     *
     * @param speed how many seconds of the take play in one real second
     */
    public record Cursor(double time, boolean running, double speed, Optional<Range> loop) {}

    /**
     * The charts.
     *
     * @param arc whether they show height over distance, in place of the channels over time
     * @param rates whether they show the leader at four tick rates, in place of A and B
     */
    public record Charts(
            List<Quantity> channels, boolean arc, boolean rates, Alignment alignment, Optional<Range> zoom) {}
}
