package dev.footwork.workbench.viewport.scenery;

import dev.footwork.geometry.Mesh;
import dev.footwork.level.Ladder;
import dev.footwork.level.Level;
import dev.footwork.level.Shapes;
import dev.footwork.level.Solid;
import dev.footwork.workbench.style.Palette;
import dev.footwork.workbench.style.Token;
import dev.footwork.workbench.viewport.shapes.Materials;
import java.util.List;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.paint.Material;
import javafx.scene.shape.MeshView;
import org.joml.Matrix3d;
import org.joml.Matrix4d;
import org.joml.Vector3d;

/** How ladders and water look. Neither is solid. */
public final class VolumeNodes {
    /** In metres. */
    private static final double RUNG_SPACING = 0.3;

    private static final double BAR = 0.025;
    private static final int MAX_RUNGS = 400;

    /** Water is drawn this many metres inside its box, whose sides are mostly a pool's own walls. */
    private static final double INSET = 0.02;

    private VolumeNodes() {}

    static Node ladders(Level level, Palette palette) {
        List<Solid> bars = level.ladders().stream()
                .map(ladder -> new Solid(railsAndRungs(ladder), Solid.Scenery.BLOCK, true))
                .toList();
        return view(bars, level, Materials.satin(palette.get(Token.LADDER)));
    }

    /** It is partly transparent, and shows its surface from below too. */
    public static Node water(Level level, Palette palette) {
        List<Solid> boxes = level.waters().stream()
                .map(water -> new Solid(water.mesh(INSET), Solid.Scenery.BLOCK, false))
                .toList();
        return view(boxes, level, Materials.grid(Materials.seeThrough(palette.get(Token.WATER))));
    }

    private static Node view(List<Solid> solids, Level level, Material material) {
        if (solids.isEmpty()) {
            return new Group();
        }
        MeshView view = new MeshView(new SolidMesh(solids, level.gravity()).mesh);
        view.setMaterial(material);
        return view;
    }

    private static Mesh railsAndRungs(Ladder ladder) {
        double side = ladder.halfWidth();
        double top = ladder.length() / 2;
        Mesh.Builder bars = new Mesh.Builder();
        for (double x : new double[] {-side, side}) {
            bars.add(Shapes.box(new Vector3d(x - BAR, -top, -BAR), new Vector3d(x + BAR, top, BAR)));
        }
        int rungs = (int) Math.min(MAX_RUNGS, Math.ceil(ladder.length() / RUNG_SPACING));
        for (int rung = 0; rung < rungs; rung++) {
            double y = ladder.length() * (rung + 0.5) / rungs - top;
            bars.add(Shapes.box(new Vector3d(-side, y - BAR, -BAR / 2), new Vector3d(side, y + BAR, BAR / 2)));
        }
        Matrix3d axes =
                new Matrix3d(ladder.rise().cross(ladder.toward(), new Vector3d()), ladder.rise(), ladder.toward());
        return bars.build()
                .placed(new Matrix4d(axes)
                        .setTranslation(
                                ladder.centre().fma(ladder.rungs() - 3 * BAR, ladder.toward(), new Vector3d())));
    }
}
