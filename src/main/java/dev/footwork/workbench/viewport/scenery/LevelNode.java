package dev.footwork.workbench.viewport.scenery;

import dev.footwork.geometry.Angles;
import dev.footwork.geometry.Collider;
import dev.footwork.lab.Difficulty;
import dev.footwork.lab.Measurement;
import dev.footwork.level.Motion;
import dev.footwork.level.Platform;
import dev.footwork.level.Solid;
import dev.footwork.motor.settings.groups.BodySettings;
import dev.footwork.workbench.style.Palette;
import dev.footwork.workbench.style.Token;
import dev.footwork.workbench.viewport.shapes.Materials;
import dev.footwork.workbench.viewport.shapes.Placement;
import dev.footwork.workbench.viewport.shot.Shot;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javafx.scene.Group;
import javafx.scene.paint.Color;
import javafx.scene.paint.PhongMaterial;
import javafx.scene.shape.MeshView;
import javafx.scene.transform.Affine;

/**
 * Draws a level's solids, apart from its terrain, under a metre grid. Their colours say what one preset can get past.
 */
public final class LevelNode {
    /**
     * The hue of curved ground, in degrees. It swings from blue through violet to rose, avoiding both sides' colours.
     */
    private static final double MIDDLE_HUE = 278;

    private static final double HUE_SWING = 62;
    private static final double SATURATION = 0.5;

    public final Group node = new Group();

    private final Map<Solid.Role, MeshView> views = new LinkedHashMap<>();
    private final Map<Color, PhongMaterial> materials = new HashMap<>();
    private final Palette palette;
    private final Map<Affine, Motion> machines = new HashMap<>();

    public LevelNode(LevelShapes shapes) {
        palette = shapes.palette;
        shapes.meshes.fixed.forEach((role, mesh) -> views.put(role, new MeshView(mesh)));
        node.getChildren().addAll(views.values());
        PhongMaterial machineLook = Materials.grid(palette.get(Token.MACHINE));
        List<Platform> platforms = shapes.level.geometry().platforms();
        for (int i = 0; i < platforms.size(); i++) {
            MeshView view = new MeshView(shapes.meshes.platforms.get(i));
            view.setMaterial(machineLook);
            machines.put(Placement.attachTo(view), platforms.get(i).motion());
            node.getChildren().add(view);
        }
        shapes.meshes.surfaces.forEach(this::add);
        node.getChildren().add(VolumeNodes.ladders(shapes.level, palette));
    }

    private void add(SurfaceShapes.Part part) {
        MeshView view = new MeshView(part.mesh());
        view.setMaterial(part.material());
        if (part.motion() != null) {
            machines.put(Placement.attachTo(view), part.motion());
        }
        node.getChildren().add(view);
    }

    /** Puts the moving solids where they are at this time of the level's clock. */
    public void moveTo(double levelTime) {
        machines.forEach((placement, motion) -> Placement.set(placement, motion.placementAt(levelTime)));
    }

    public void colourFor(Shot.Judge judge) {
        views.forEach(
                (role, view) -> view.setMaterial(materials.computeIfAbsent(colourOf(role, judge), Materials::grid)));
    }

    private Color colourOf(Solid.Role role, Shot.Judge judge) {
        return role instanceof Solid.Curved curved
                ? Color.hsb(MIDDLE_HUE - HUE_SWING * Angles.cos(360 * curved.colour()), SATURATION, 1)
                : palette.get(tokenOf(role, judge));
    }

    static Token tokenOf(Solid.Role role, Shot.Judge judge) {
        if (role instanceof Solid.Step step) {
            return step.height() <= judge.settings().get(BodySettings.STEP_HEIGHT) + Collider.SLOP
                    ? Token.CLIMBABLE
                    : Token.UNCLIMBABLE;
        }
        if (role instanceof Solid.Slope slope) {
            return slope.degrees() <= judge.settings().get(BodySettings.SLOPE_LIMIT)
                    ? Token.CLIMBABLE
                    : Token.UNCLIMBABLE;
        }
        return role == Solid.Scenery.FLOOR
                ? Token.FLOOR
                : difficultyOf(role, judge.reach()).map(LevelNode::tokenOf).orElse(Token.BLOCK);
    }

    private static Token tokenOf(Difficulty difficulty) {
        return switch (difficulty) {
            case SAFE -> Token.CLIMBABLE;
            case HARD -> Token.HARD;
            case IMPOSSIBLE -> Token.UNCLIMBABLE;
        };
    }

    private static Optional<Difficulty> difficultyOf(Solid.Role role, Measurement reach) {
        if (reach.metrics().isEmpty()) {
            return Optional.empty();
        }
        if (role instanceof Solid.Gap gap) {
            return Difficulty.ofGap(gap.width(), reach);
        }
        return role instanceof Solid.Ledge ledge ? Difficulty.ofLedge(ledge.height(), reach) : Optional.empty();
    }
}
