package dev.footwork.workbench.viewport.scenery;

import dev.footwork.files.LoadedLevel;
import dev.footwork.level.Level;
import dev.footwork.level.Solid;
import dev.footwork.workbench.style.Palette;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.shape.TriangleMesh;
import org.jspecify.annotations.Nullable;

/** The meshes and the pictures of one level in one theme. They never change, so all the views draw the same ones. */
public final class LevelShapes {
    public final Level level;
    public final Palette palette;

    /** Many small nodes are slow, so all fixed solids that share a role share a mesh. */
    final Map<Solid.Role, TriangleMesh> fixed = new LinkedHashMap<>();

    /** In the order of the level's platforms. */
    final List<TriangleMesh> platforms;

    final List<SurfaceShapes.Part> surfaces;
    final List<SignPlate> signs;

    private @Nullable Terrain terrain;

    LevelShapes(Level level, Palette palette) {
        this.level = level;
        this.palette = palette;
        level.geometry().solids().stream()
                .filter(solid -> solid.motion() == null && solid.role() != Solid.Scenery.TERRAIN)
                .collect(Collectors.groupingBy(Solid::role, LinkedHashMap::new, Collectors.toList()))
                .forEach((role, solids) -> fixed.put(role, new SolidMesh(solids, level.gravity()).mesh));
        platforms = level.geometry().platforms().stream()
                .map(platform -> new SolidMesh(List.of(platform.solid()), level.gravity()).mesh)
                .toList();
        surfaces = new SurfaceShapes(level).parts;
        signs = level.signs().stream().map(sign -> new SignPlate(sign, palette)).toList();
    }

    /** The first call is slow for a large level, so only workers ask. */
    synchronized Terrain terrain() {
        if (terrain == null) {
            terrain = new Terrain(level.geometry());
        }
        return terrain;
    }

    /** The shapes of the open level without its blocks, made again when it or the theme changes. */
    public static ObservableValue<LevelShapes> following(
            ObservableValue<LoadedLevel> open, ObservableValue<Palette> palette) {
        Supplier<LevelShapes> made =
                () -> new LevelShapes(open.getValue().level().bare(), palette.getValue());
        ObjectProperty<LevelShapes> shapes = new SimpleObjectProperty<>(made.get());
        Runnable remake = () -> shapes.set(made.get());
        open.addListener((property, old, changed) -> {
            // A moved spawn or block leaves all of these as they were.
            if (!changed.level().bare().geometry().equals(old.level().bare().geometry())) {
                remake.run();
            }
        });
        palette.addListener((property, old, changed) -> remake.run());
        return shapes;
    }
}
