package dev.footwork.workbench.viewport.scenery;

import dev.footwork.level.Level;
import dev.footwork.workbench.style.Palette;
import java.util.List;
import java.util.function.Supplier;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;

/** A level's meshes, with its signs in one theme. All the views draw the same ones. */
public final class LevelShapes {
    public final Level level;
    public final Palette palette;
    final LevelMeshes meshes;
    final List<SignPlate> signs;

    LevelShapes(LevelMeshes meshes, Palette palette) {
        this.meshes = meshes;
        this.palette = palette;
        level = meshes.level;
        signs = level.signs().stream().map(sign -> new SignPlate(sign, palette)).toList();
    }

    /** They are made again when the meshes or the theme change. */
    public static ObservableValue<LevelShapes> following(
            ObservableValue<LevelMeshes> meshes, ObservableValue<Palette> palette) {
        Supplier<LevelShapes> made = () -> new LevelShapes(meshes.getValue(), palette.getValue());
        ObjectProperty<LevelShapes> shapes = new SimpleObjectProperty<>(made.get());
        meshes.subscribe(() -> shapes.set(made.get()));
        palette.addListener((property, old, changed) -> shapes.set(made.get()));
        return shapes;
    }
}
