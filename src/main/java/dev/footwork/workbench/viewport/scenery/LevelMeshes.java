package dev.footwork.workbench.viewport.scenery;

import dev.footwork.files.LoadedLevel;
import dev.footwork.level.Level;
import dev.footwork.level.Solid;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.shape.TriangleMesh;
import org.jspecify.annotations.Nullable;

/** The meshes of one level. They never change, so all the views draw the same ones, and any thread may make them. */
public final class LevelMeshes {
    final Level level;

    /** Many small nodes are slow, so all fixed solids that share a role share a mesh. */
    final Map<Solid.Role, TriangleMesh> fixed = new LinkedHashMap<>();

    /** In the order of the level's platforms. */
    final List<TriangleMesh> platforms;

    final List<SurfaceShapes.Part> surfaces;
    private @Nullable Terrain terrain;

    LevelMeshes(Level level) {
        this.level = level;
        level.geometry().solids().stream()
                .filter(solid -> solid.motion() == null && solid.role() != Solid.Scenery.TERRAIN)
                .collect(Collectors.groupingBy(Solid::role, LinkedHashMap::new, Collectors.toList()))
                .forEach((role, solids) -> fixed.put(role, new SolidMesh(solids, level.gravity()).mesh));
        platforms = level.geometry().platforms().stream()
                .map(platform -> new SolidMesh(List.of(platform.solid()), level.gravity()).mesh)
                .toList();
        surfaces = new SurfaceShapes(level).parts;
    }

    /** The first call is slow for a large level, so only workers ask. */
    synchronized Terrain terrain() {
        if (terrain == null) {
            terrain = new Terrain(level.geometry());
        }
        return terrain;
    }

    /** The meshes of the open level without its blocks, made again when it changes. */
    public static ObservableValue<LevelMeshes> following(ObservableValue<LoadedLevel> open) {
        ObjectProperty<LevelMeshes> meshes = new SimpleObjectProperty<>(
                new LevelMeshes(open.getValue().level().bare()));
        open.addListener((property, old, changed) -> {
            // A moved spawn or block leaves all of these as they were.
            if (!changed.level().bare().geometry().equals(old.level().bare().geometry())) {
                meshes.set(new LevelMeshes(changed.level().bare()));
            }
        });
        return meshes;
    }
}
