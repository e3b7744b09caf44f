package dev.footwork.workbench.model;

import dev.footwork.files.LoadedLevel;
import dev.footwork.geometry.Vectors;
import dev.footwork.level.Spawn;
import dev.footwork.motor.settings.BodySettings;
import dev.footwork.mover.BodyShape;
import dev.footwork.mover.SpawnFinder;
import java.util.Optional;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.ReadOnlyStringProperty;
import javafx.beans.property.ReadOnlyStringWrapper;
import javafx.beans.property.SimpleObjectProperty;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** What a click on the level does, when it does not take the mouse over: it moves the spawn, or measures. */
public final class LevelTools {
    /** The tool in hand. */
    public enum Tool {
        NONE,
        SPAWN,
        RULER
    }

    /** A point of the level under the pointer, with the way that the camera looks and the level's time. */
    public record Spot(Vector3dc point, Vector3dc normal, Vector3dc ahead, double levelTime) {}

    private final Levels levels;
    private final Pilot pilot;
    private final PresetEditor presets;
    private final Player player;
    private final ObjectProperty<Tool> tool = new SimpleObjectProperty<>(Tool.NONE);
    private final ReadOnlyObjectWrapper<Optional<Ruler>> ruler = new ReadOnlyObjectWrapper<>(Optional.empty());
    private final ReadOnlyStringWrapper prompt = new ReadOnlyStringWrapper("");

    /** Whether the ruler's second end still follows the pointer. */
    private boolean stretching;

    LevelTools(Levels levels, PresetEditor presets, Player player, Pilot pilot) {
        this.levels = levels;
        this.presets = presets;
        this.player = player;
        this.pilot = pilot;
        tool.addListener((property, old, chosen) -> pickUp(chosen));
        levels.currentProperty().map(LoadedLevel::source).addListener((property, old, source) -> tool.set(Tool.NONE));
        player.modeProperty().addListener((property, old, mode) -> {
            if (mode == Player.Mode.PLAY) {
                tool.set(Tool.NONE);
            }
        });
    }

    public ObjectProperty<Tool> toolProperty() {
        return tool;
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

    public void click(Spot spot) {
        if (tool.get() == Tool.SPAWN) {
            moveSpawn(spot);
        } else if (stretching) {
            hover(spot);
            stretching = false;
        } else {
            Vector3d up =
                    new Spawn(spot.point(), 0, spot.normal()).up(levels.level().gravity(), new Vector3d());
            ruler.set(Optional.of(new Ruler(spot.point(), spot.point(), up)));
            prompt.set("Click the second point.");
            stretching = true;
        }
    }

    public void hover(Spot spot) {
        if (stretching) {
            ruler.set(ruler.get().map(line -> new Ruler(line.from(), spot.point(), line.up())));
            ruler.get().map(Ruler::text).ifPresent(prompt::set);
        }
    }

    /** The picture is paused, so that it holds still to be clicked on. */
    private void pickUp(Tool chosen) {
        stretching = false;
        ruler.set(Optional.empty());
        prompt.set(
                switch (chosen) {
                    case NONE -> "";
                    case SPAWN ->
                        "Click the ground where the spawn should be. Drag to look around, and scroll to zoom.";
                    case RULER -> "Click two points. Drag to look around, and scroll to zoom.";
                });
        if (chosen != Tool.NONE) {
            player.pause();
        }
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
