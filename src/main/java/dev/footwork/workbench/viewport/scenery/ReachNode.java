package dev.footwork.workbench.viewport.scenery;

import dev.footwork.report.ReachPaint;
import dev.footwork.workbench.model.reach.Painting;
import dev.footwork.workbench.model.reach.Tiles;
import dev.footwork.workbench.viewport.shapes.Materials;
import java.util.Arrays;
import javafx.scene.Group;
import javafx.scene.paint.Color;
import javafx.scene.shape.MeshView;
import javafx.scene.shape.TriangleMesh;
import javafx.scene.shape.VertexFormat;

/** The paint that shows which ground can be reached. It keeps the floor's grid, so distances can still be judged. */
public final class ReachNode {
    /** Each corner of a face names its point, its normal and its place in the picture. */
    private static final int INDICES_OF_A_CORNER = 3;

    public final Group node = new Group();

    private Painting shown = Painting.NONE;

    public static Color colourOf(ReachPaint paint) {
        return Color.web("#%06x".formatted(paint.rgb()));
    }

    public void show(Painting painting) {
        if (!painting.equals(shown)) {
            shown = painting;
            node.getChildren().clear();
            painting.tiles().forEach((paint, tiles) -> node.getChildren().add(viewOf(paint, tiles)));
        }
    }

    private static MeshView viewOf(ReachPaint paint, Tiles tiles) {
        TriangleMesh mesh = new TriangleMesh(VertexFormat.POINT_NORMAL_TEXCOORD);
        mesh.getPoints().setAll(tiles.points.array());
        mesh.getNormals().setAll(tiles.normals.array());
        float[] places = tiles.places.array().clone();
        for (int i = 0; i < places.length; i++) {
            places[i] /= (float) Materials.GRID_METRES;
        }
        mesh.getTexCoords().setAll(places);
        int[] faces = new int[INDICES_OF_A_CORNER * tiles.corners.capacity()];
        Arrays.setAll(faces, i -> tiles.corners.get(i / INDICES_OF_A_CORNER));
        mesh.getFaces().setAll(faces);
        MeshView view = new MeshView(mesh);
        view.setMaterial(Materials.grid(colourOf(paint)));
        return view;
    }
}
