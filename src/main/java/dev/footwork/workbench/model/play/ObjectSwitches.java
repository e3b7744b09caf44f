package dev.footwork.workbench.model.play;

import dev.footwork.files.LevelSource;
import dev.footwork.files.mesh.MeshImport;
import dev.footwork.files.mesh.MeshObject;
import dev.footwork.workbench.model.History;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;

/** Switches the objects of the open level's meshes on and off. Each change loads the level again, and is one undo. */
public final class ObjectSwitches {
    private final Levels levels;
    private final History history;

    /** The overrides that were last asked for. They run ahead of the level's while it loads. */
    private final ObjectProperty<Map<String, Boolean>> wanted = new SimpleObjectProperty<>(Map.of());

    public ObjectSwitches(Levels levels, History history) {
        this.levels = levels;
        this.history = history;
        levels.currentProperty().subscribe(level -> catchUp());
        levels.loadingTitleProperty().subscribe(title -> {
            if (title.isEmpty()) {
                catchUp();
            }
        });
    }

    /** Those whose names hold the text, in any letter case. */
    public List<MeshObject> matching(String text) {
        String part = text.strip().toLowerCase(Locale.ROOT);
        return levels.currentProperty().get().objects().stream()
                .filter(object -> object.name().toLowerCase(Locale.ROOT).contains(part))
                .toList();
    }

    public boolean isOn(MeshObject object) {
        return wanted.get().getOrDefault(object.name(), object.solid());
    }

    /** Calls back whenever the objects or their switches may have changed. */
    public void onChange(Runnable listener) {
        wanted.addListener((property, old, overrides) -> listener.run());
        levels.currentProperty().addListener((property, old, level) -> listener.run());
    }

    public void set(List<MeshObject> objects, boolean on) {
        Map<String, Boolean> before = wanted.get();
        Map<String, Boolean> after = new HashMap<>(before);
        objects.stream().filter(object -> isOn(object) != on).forEach(object -> after.put(object.name(), on));
        if (levels.source() instanceof LevelSource.FromFile level && !after.equals(before)) {
            history.perform(() -> apply(level.file(), after), () -> apply(level.file(), before));
        }
    }

    private void apply(Path file, Map<String, Boolean> overrides) {
        if (levels.source() instanceof LevelSource.FromFile level
                && level.file().equals(file)) {
            levels.reimport(
                    new MeshImport(level.options().scale(), level.options().zUp(), overrides));
            wanted.set(overrides);
        }
    }

    private void catchUp() {
        wanted.set(levels.currentProperty().get().options().objects());
    }
}
