package dev.footwork.workbench.viewport.marks;

import dev.footwork.camera.CameraPose;
import dev.footwork.level.Block;
import dev.footwork.workbench.model.view.BlockTool;
import dev.footwork.workbench.style.Palette;
import dev.footwork.workbench.style.Token;
import dev.footwork.workbench.viewport.shapes.Lines;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javafx.scene.DepthTest;
import javafx.scene.Group;
import org.joml.Vector2d;
import org.joml.Vector3d;

/** The edges of the selected block, or of the one that a click would add, over everything else. */
public final class OutlineNode {
    private static final double LINE_WIDTH = 0.005;

    public final Group node;
    private final Lines edges;

    public OutlineNode(Palette palette) {
        edges = new Lines(palette.get(Token.CAPSULE), LINE_WIDTH);
        node = new Group(edges.node);
        node.setDepthTest(DepthTest.DISABLE);
    }

    public void draw(Optional<BlockTool.Outline> shown, CameraPose camera) {
        node.setVisible(shown.isPresent());
        shown.ifPresent(outline -> edges.draw(edgesOf(outline.block()), camera));
    }

    /** The outline of each side, and a line across at each of its corners. Stairs are outlined as a ramp. */
    private static List<List<Vector3d>> edgesOf(Block block) {
        List<Vector2d> side = new ArrayList<>(List.of(new Vector2d(1, -1), new Vector2d(-1, -1), new Vector2d(-1, 1)));
        if (block.shape() == Block.Shape.BOX) {
            side.add(new Vector2d(1, 1));
        }
        List<List<Vector3d>> edges = new ArrayList<>();
        for (int i = 0; i < side.size(); i++) {
            Vector2d from = side.get(i);
            Vector2d to = side.get((i + 1) % side.size());
            edges.add(List.of(corner(block, -1, from), corner(block, 1, from)));
            edges.add(List.of(corner(block, -1, from), corner(block, -1, to)));
            edges.add(List.of(corner(block, 1, from), corner(block, 1, to)));
        }
        return edges;
    }

    /** A corner from its signs: that of X, and those of Z and Y. */
    private static Vector3d corner(Block block, int x, Vector2d zy) {
        return block.pose()
                .toLevel(new Vector3d(x, zy.y, zy.x).mul(block.size()).div(2));
    }
}
