package dev.footwork.workbench.model.view;

import dev.footwork.files.LoadedLevel;
import dev.footwork.geometry.Angles;
import dev.footwork.geometry.Vectors;
import dev.footwork.lab.Probe;
import dev.footwork.level.Spawn;
import dev.footwork.motor.settings.groups.BodySettings;
import dev.footwork.mover.BodyShape;
import dev.footwork.mover.SpawnFinder;
import dev.footwork.replay.Channel;
import dev.footwork.replay.Moment;
import dev.footwork.workbench.model.measure.Probes;
import dev.footwork.workbench.model.play.Levels;
import dev.footwork.workbench.model.play.Pilot;
import dev.footwork.workbench.model.play.Player;
import dev.footwork.workbench.model.presets.PresetEditor;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.ReadOnlyStringProperty;
import javafx.beans.property.ReadOnlyStringWrapper;
import javafx.beans.property.SimpleObjectProperty;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * The tools that use a click on the level: moving the spawn, the ruler, placing a jump probe, blocks, and the reach.
 */
public final class LevelTools {
    /** The tool in hand. */
    public enum Tool {
        NONE,
        SPAWN,
        RULER,
        PROBE,
        BLOCKS,
        REACH
    }

    /**
     * A point of the level under the pointer.
     *
     * @param ahead the direction in which the camera looks
     * @param moves whether the point is on a moving solid
     */
    public record Spot(Vector3dc point, Vector3dc normal, Vector3dc ahead, double levelTime, boolean moves) {}

    /** The steepest ground that a probe may start or end on, in degrees. No slope limit can be greater. */
    private static final double STEEPEST_END = BodySettings.SLOPE_LIMIT.legal().max();

    /** A block that is added at the figure has its middle this many metres ahead, clear of the figure. */
    private static final double CLEAR_OF_FIGURE = 2.5;

    private static final String LOOKING = "Drag to look around, and scroll to zoom.";

    private final Levels levels;
    private final Pilot pilot;
    private final PresetEditor presets;
    private final Player player;
    private final Probes probes;
    private final BlockTool blocks;
    private final ObjectProperty<Tool> tool = new SimpleObjectProperty<>(Tool.NONE);
    private final ReadOnlyObjectWrapper<Optional<Ruler>> ruler = new ReadOnlyObjectWrapper<>(Optional.empty());
    private final ReadOnlyStringWrapper prompt = new ReadOnlyStringWrapper("");

    private Consumer<Spot> reachClick = spot -> {};

    /** Whether the ruler's second end still follows the pointer. */
    private boolean stretching;

    public LevelTools(Levels levels, PresetEditor presets, Player player, Pilot pilot, Probes probes) {
        this.probes = probes;
        this.levels = levels;
        this.presets = presets;
        this.player = player;
        this.pilot = pilot;
        blocks = new BlockTool(levels, presets.history(), prompt::set);
        tool.addListener((property, old, chosen) -> pickUp(chosen));
        levels.currentProperty().map(LoadedLevel::source).addListener((property, old, source) -> tool.set(Tool.NONE));
        player.modeProperty().addListener((property, old, mode) -> {
            if (mode == Player.Mode.PLAY && tool.get() != Tool.REACH) {
                tool.set(Tool.NONE);
            }
        });
    }

    public ObjectProperty<Tool> toolProperty() {
        return tool;
    }

    public BlockTool blocks() {
        return blocks;
    }

    /** Takes a tool up, or puts it down if it is in hand. */
    public void toggle(Tool chosen) {
        tool.set(tool.get() == chosen ? Tool.NONE : chosen);
    }

    public boolean isInUse() {
        return tool.get() != Tool.NONE;
    }

    public ReadOnlyObjectProperty<Optional<Ruler>> rulerProperty() {
        return ruler.getReadOnlyProperty();
    }

    /** What to do next, or what was measured. Empty with no tool in hand. */
    public ReadOnlyStringProperty promptProperty() {
        return prompt.getReadOnlyProperty();
    }

    public void say(String text) {
        prompt.set(text);
    }

    public void sayWhatToClick() {
        prompt.set(
                switch (tool.get()) {
                    case NONE, BLOCKS -> "";
                    case SPAWN -> "Click the ground where the spawn should be. " + LOOKING;
                    case PROBE -> "Click the ground at the take-off. " + LOOKING;
                    case RULER -> "Click two points. " + LOOKING;
                    case REACH -> "Click the ground to watch the way there. " + LOOKING;
                });
    }

    public void onReachClick(Consumer<Spot> action) {
        reachClick = action;
    }

    public void click(Spot spot) {
        if (tool.get() == Tool.REACH) {
            reachClick.accept(spot);
        } else if (tool.get() == Tool.SPAWN) {
            moveSpawn(spot);
        } else if (tool.get() == Tool.PROBE) {
            placeProbe(spot);
        } else if (tool.get() == Tool.BLOCKS) {
            blocks.click(spot);
        } else if (stretching) {
            hover(spot);
            stretching = false;
        } else {
            startLine(spot, "Click the second point.");
        }
    }

    /** A click at the leader's feet, for those who use the keyboard. */
    public void clickAtFigure() {
        Moment now = player.leaderNow();
        Vector3dc ahead = now.direction(now.angle(Channel.FACING));
        double gap = blocks.addingProperty().get().isPresent() ? CLEAR_OF_FIGURE : 0;
        click(new Spot(now.feet().fma(gap, ahead), now.up(), ahead, now.get(Channel.LEVEL_TIME), false));
    }

    public void hover(Spot spot) {
        blocks.hover(spot);
        if (stretching) {
            ruler.set(ruler.get().map(line -> new Ruler(line.from(), spot.point(), line.up())));
            ruler.get()
                    .map(line -> tool.get() == Tool.RULER ? line.text() : "Click the landing.      " + line.text())
                    .ifPresent(prompt::set);
        }
    }

    /** The picture is paused, so that it holds still to be clicked on. */
    private void pickUp(Tool chosen) {
        stretching = false;
        ruler.set(Optional.empty());
        sayWhatToClick();
        blocks.setInHand(chosen == Tool.BLOCKS);
        if (chosen != Tool.NONE) {
            player.pause();
        }
    }

    private void startLine(Spot spot, String next) {
        ruler.set(Optional.of(new Ruler(spot.point(), spot.point(), upAt(spot))));
        prompt.set(next);
        stretching = true;
    }

    private void placeProbe(Spot spot) {
        Optional<Spawn> takeOff = ruler.get().map(line -> end(line.from(), line.up()));
        Vector3d up = upAt(spot);
        if (spot.moves()) {
            prompt.set("That solid moves, and a probe needs ground that stays. Click somewhere else.");
        } else if (spot.normal().dot(up) < Angles.cos(STEEPEST_END)) {
            prompt.set("That is a wall. Click the ground on top of it, or in front of it.");
        } else if (takeOff.isEmpty()) {
            startLine(spot, "Click the landing.");
        } else if (takeOff.get().position().distance(spot.point()) > Probe.LONGEST) {
            prompt.set("That is too far for one jump. Click a nearer landing.");
        } else {
            probes.add(takeOff.get(), end(spot.point(), up));
            tool.set(Tool.NONE);
        }
    }

    /** The position is rounded to a tenth of a millimetre, which keeps saved files readable. */
    private static Spawn end(Vector3dc point, Vector3dc up) {
        Vector3d tenths = point.mul(1e4, new Vector3d()).round();
        return new Spawn(new Vector3d(tenths.x / 1e4, tenths.y / 1e4, tenths.z / 1e4), 0, up);
    }

    private Vector3d upAt(Spot spot) {
        return new Spawn(spot.point(), 0, spot.normal()).up(levels.level().gravity(), new Vector3d());
    }

    private void moveSpawn(Spot spot) {
        BodyShape shape = BodySettings.shape(presets.settings().get(player.leader()));
        new SpawnFinder(levels.level(), shape)
                .standAt(spot.point(), spot.normal(), spot.levelTime())
                .ifPresentOrElse(
                        found -> {
                            Vector3d ahead =
                                    Vectors.resize(Vectors.flatten(new Vector3d(spot.ahead()), found.side()), 1);
                            Spawn spawn = Spawn.facing(found.position(), ahead, found.side())
                                    .at(found.time());
                            levels.moveSpawn(spawn);
                            pilot.goTo(spawn);
                        },
                        () -> prompt.set("That is too steep, or has no room to stand. Click somewhere else."));
    }
}
