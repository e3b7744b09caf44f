package dev.footwork.workbench.viewport.scenery;

import dev.footwork.level.Block;
import dev.footwork.level.GravityField;
import dev.footwork.level.Level;
import dev.footwork.level.LevelCollider;
import dev.footwork.level.Solid;
import dev.footwork.motor.settings.groups.BodySettings;
import dev.footwork.workbench.model.blocks.Stand;
import dev.footwork.workbench.style.Token;
import dev.footwork.workbench.viewport.shapes.Materials;
import dev.footwork.workbench.viewport.shot.Shot;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import javafx.scene.Group;
import javafx.scene.paint.Material;
import javafx.scene.shape.MeshView;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/**
 * Draws a level's blocks as its other solids are drawn: face by face among a designer's own shapes, and as ledges,
 * slopes and steps in a built-in level. Only a block that has changed gets a new mesh.
 */
public final class BlocksNode {
    /** The ground under a box is looked for from this many metres below it, and then down to the longest drop. */
    private static final double JUST_UNDER = 1e-3;

    private static final double LONGEST_DROP = 10;

    /** All that a block's meshes depend on. */
    private record Look(Block block, Solid.Role role, double slopeLimit) {}

    public final Group node = new Group();
    private final LevelShapes shapes;
    private final boolean amongTerrain;
    private final Map<Token, Material> materials = new EnumMap<>(Token.class);
    private Map<Look, List<MeshView>> views = Map.of();
    private Level level;
    private Shot.@Nullable Judge judged;

    public BlocksNode(LevelShapes shapes) {
        this.shapes = shapes;
        level = shapes.level;
        amongTerrain =
                shapes.level.geometry().solids().stream().anyMatch(solid -> solid.role() == Solid.Scenery.TERRAIN);
    }

    /** Its blocks appear with the next colouring. */
    public void show(Level changed) {
        level = changed;
        judged = null;
    }

    public void colourFor(Shot.Judge judge) {
        if (judge.equals(judged)) {
            return;
        }
        judged = judge;
        LevelCollider solids = new LevelCollider(level).at(0);
        Map<Look, List<MeshView>> kept = new LinkedHashMap<>();
        for (Block block : level.blocks()) {
            Look look = new Look(block, roleOf(block, solids), judge.settings().get(BodySettings.SLOPE_LIMIT));
            kept.put(look, views.containsKey(look) ? views.get(look) : viewsOf(look));
        }
        // A material keeps hold of the nodes that use it.
        views.forEach((look, parts) ->
                parts.stream().filter(part -> !kept.containsKey(look)).forEach(part -> part.setMaterial(null)));
        views = kept;
        views.forEach((look, parts) -> parts.forEach(part -> paint(part, look, judge)));
        node.getChildren().setAll(views.values().stream().flatMap(List::stream).toList());
    }

    private Solid.Role roleOf(Block block, LevelCollider solids) {
        return switch (block.shape()) {
            case BOX ->
                amongTerrain
                        ? Solid.Scenery.TERRAIN
                        : new Solid.Ledge(block.size().y() + gapUnder(block, solids));
            case RAMP -> amongTerrain ? Solid.Scenery.TERRAIN : new Solid.Slope(block.slope());
            case STAIRS -> new Solid.Step(block.size().y() / block.stepCount());
        };
    }

    /** A box that hangs in the air is a higher ledge than its own height says. */
    private static double gapUnder(Block block, LevelCollider solids) {
        Stand stand = Stand.of(block);
        Vector3d down = stand.up().negate(new Vector3d());
        Vector3d under = stand.foot().fma(JUST_UNDER, down, new Vector3d());
        return solids.contains(under)
                ? 0
                : solids.pick(under, down, LONGEST_DROP)
                        .map(ground -> ground.point.distance(stand.foot()))
                        .orElse(0.0);
    }

    private List<MeshView> viewsOf(Look look) {
        Solid solid = look.block().solid();
        GravityField gravity = shapes.level.gravity();
        if (look.role() != Solid.Scenery.TERRAIN) {
            return List.of(new MeshView(new SolidMesh(List.of(solid), gravity).mesh));
        }
        return SlopeMeshes.viewsOf(solid.mesh(), gravity, look.slopeLimit());
    }

    private void paint(MeshView part, Look look, Shot.Judge judge) {
        Token token = part.getUserData() instanceof Token own ? own : LevelNode.tokenOf(look.role(), judge);
        part.setMaterial(materials.computeIfAbsent(token, colour -> Materials.grid(shapes.palette.get(colour))));
    }
}
