package dev.footwork.engines.runtime;

import dev.footwork.files.text.BadInputException;
import dev.footwork.geometry.Pose;
import dev.footwork.geometry.Vectors;
import dev.footwork.level.Level;
import dev.footwork.level.Sign;
import dev.footwork.level.Spawn;
import dev.footwork.level.UniformGravity;
import dev.footwork.motor.settings.Decimals;
import java.util.List;
import java.util.Locale;
import org.joml.Matrix4d;
import org.joml.Vector3d;

/** A level as a playable Godot scene, which stands at the top of the addon's folder. */
public final class GodotDemo {
    public static final String FILE = "demo.tscn";

    /** The scene is text that Godot reads whole at each start, and this many triangles take it several seconds. */
    static final int MAX_TRIANGLES = 500_000;

    /** Metres to a pixel of a sign's text. */
    private static final double TITLE_PIXEL = 0.008;

    private static final double LABEL_PIXEL = 0.004;
    private static final int FONT_SIZE = 64;

    private GodotDemo() {}

    /** The text of the scene's file. */
    public static String of(Level level) throws BadInputException {
        check(level);
        Spawn spawn = level.spawn();
        SceneText scene = new SceneText();
        scene.root("Demo", "Node3D", "character")
                .set("script", scene.file("Script", "demo/demo.gd"))
                .set("character", "NodePath(\"Character\")")
                .set("fall_height", Decimals.shortest(level.fallAltitude()))
                .set("start_velocity", SceneText.vector(spawn.velocity()));
        scene.instance("Daylight", "demo/daylight.tscn");
        DemoSolids.write(level, scene);
        addSigns(level.signs(), scene);
        // It comes after the solids, because it looks for the ground as soon as it is ready.
        Matrix4d pose =
                Pose.of(spawn.position(), new Vector3d(0, spawn.yaw(), 0)).matrix();
        scene.instance("Character", "character.tscn").set("transform", SceneText.transform(pose));
        scene.node("Title", "Label")
                .set("position", "Vector2(12, 8)")
                .set("theme_override_constants/outline_size", 4)
                .set("text", SceneText.quoted(level.name()));
        return scene.text();
    }

    private static void check(Level level) throws BadInputException {
        if (!(level.gravity() instanceof UniformGravity uniform)
                || uniform.direction().distanceSquared(UniformGravity.Y_UP.direction()) > Vectors.NEGLIGIBLE_SQUARED) {
            throw new BadInputException(
                    ("The level \"%s\" has a gravity of its own, but up is always +Y for an exported"
                                    + " character. Choose a level with ordinary gravity, or leave out the level.")
                            .formatted(level.name()));
        }
        if (level.geometry().triangleCount() > MAX_TRIANGLES) {
            throw new BadInputException(String.format(
                    Locale.ROOT,
                    "The level \"%s\" has %,d triangles, and a demo scene may have up to %,d. Export a part of it, or"
                            + " import its mesh in Godot and add character.tscn to that.",
                    level.name(),
                    level.geometry().triangleCount(),
                    MAX_TRIANGLES));
        }
    }

    private static void addSigns(List<Sign> signs, SceneText scene) {
        if (!signs.isEmpty()) {
            scene.node("Signs", "Node3D");
        }
        for (int i = 0; i < signs.size(); i++) {
            Sign sign = signs.get(i);
            scene.node("Signs/Sign" + (i + 1), "Label3D")
                    .set("position", SceneText.vector(sign.position()))
                    .set("pixel_size", sign.title() ? TITLE_PIXEL : LABEL_PIXEL)
                    .set("billboard", 1)
                    .set("font_size", FONT_SIZE)
                    .set("text", SceneText.quoted(sign.text()));
        }
    }
}
