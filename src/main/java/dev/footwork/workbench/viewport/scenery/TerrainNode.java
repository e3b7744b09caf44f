package dev.footwork.workbench.viewport.scenery;

import dev.footwork.camera.CameraPose;
import dev.footwork.geometry.Extent;
import dev.footwork.geometry.Mesh;
import dev.footwork.workbench.model.jobs.LatestJob;
import dev.footwork.workbench.style.Token;
import dev.footwork.workbench.viewport.shapes.Materials;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import javafx.scene.Group;
import javafx.scene.paint.Material;
import javafx.scene.shape.MeshView;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** Draws a level's {@link Terrain}. Its meshes are made on a worker, as the figure moves or the slope limit changes. */
public final class TerrainNode {
    /** The patches are chosen again when the figure has gone this many metres. */
    private static final double STRAY = 2;

    private record Wish(Vector3dc feet, double slopeLimit) {}

    /** One patch as it is drawn. */
    private record Piece(Extent extent, boolean exact, double slopeLimit, Group node) {}

    public final Group node = new Group();
    private final LevelShapes shapes;
    private final Map<Token, Material> materials = new EnumMap<>(Token.class);
    private final LatestJob<List<Piece>> job;
    private @Nullable Wish wished;
    private List<Piece> shown = List.of();

    /** Only the job reads and writes this, and it runs on one worker at a time. */
    private List<Piece> made = List.of();

    public TerrainNode(LevelShapes shapes, LatestJob.Threads threads) {
        this.shapes = shapes;
        Stream.of(Token.FLOOR, Token.BLOCK, Token.CLIMBABLE, Token.UNCLIMBABLE)
                .forEach(token -> materials.put(token, Materials.grid(shapes.palette.get(token))));
        job = new LatestJob<>(threads, this::show);
    }

    public void follow(Vector3dc feet, double slopeLimit, CameraPose camera) {
        if (wished == null || wished.slopeLimit() != slopeLimit || wished.feet().distance(feet) > STRAY) {
            Wish wish = new Wish(feet, slopeLimit);
            wished = wish;
            job.request(() -> make(wish));
        }
        // JavaFX draws whatever is in the scene, even behind the camera.
        for (Piece piece : shown) {
            double ahead = piece.extent().centre().sub(camera.eye()).dot(camera.forward());
            piece.node().setVisible(ahead > -piece.extent().size().length() / 2);
        }
    }

    private List<Piece> make(Wish wish) {
        Terrain patches = shapes.meshes.terrain();
        Set<Terrain.Patch> near = patches.near(wish.feet());
        List<Piece> pieces = new ArrayList<>();
        for (Terrain.Patch patch : patches.patches) {
            boolean exact = near.contains(patch);
            Piece old = made.isEmpty() ? null : made.get(pieces.size());
            boolean current = old != null && old.exact() == exact && old.slopeLimit() == wish.slopeLimit();
            pieces.add(
                    old != null && current
                            ? old
                            : new Piece(
                                    patch.extent(),
                                    exact,
                                    wish.slopeLimit(),
                                    nodeOf(exact ? patches.exact(patch.from(), patch.to()) : patch.coarse(), wish)));
        }
        made = pieces;
        return pieces;
    }

    private Group nodeOf(Mesh mesh, Wish wish) {
        Group group = new Group();
        group.getChildren().addAll(SlopeMeshes.viewsOf(mesh, shapes.level.gravity(), wish.slopeLimit()));
        return group;
    }

    /** The materials are shared with nodes that are on show, so only the UI thread may hand them out. */
    private void show(List<Piece> pieces) {
        for (int i = 0; i < pieces.size(); i++) {
            Group group = pieces.get(i).node();
            if (group.getParent() == null) {
                group.getChildren()
                        .forEach(view -> ((MeshView) view).setMaterial(materials.get((Token) view.getUserData())));
                if (shown.isEmpty()) {
                    node.getChildren().add(group);
                } else {
                    ((Group) node.getChildren().set(i, group))
                            .getChildren()
                            .forEach(view -> ((MeshView) view).setMaterial(null));
                }
            }
        }
        shown = pieces;
    }
}
