package dev.footwork.workbench.model.play;

import dev.footwork.files.LevelSource;
import dev.footwork.files.LoadedLevel;
import dev.footwork.files.mesh.MeshImport;
import dev.footwork.level.Block;
import dev.footwork.workbench.model.History;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;

/** The blocks of every level in which they have been edited. They stand in place of those that its file holds. */
public final class BlockEdits {
    private final History history;
    private final Supplier<LoadedLevel> asLoaded;
    private final ObjectProperty<Map<LevelSource, List<Block>>> byLevel = new SimpleObjectProperty<>(Map.of());
    private boolean restored;

    BlockEdits(History history, Supplier<LoadedLevel> asLoaded, Runnable changed) {
        this.history = history;
        this.asLoaded = asLoaded;
        byLevel.addListener((property, old, edits) -> {
            if (!Objects.equals(old.get(here()), edits.get(here()))) {
                changed.run();
            }
        });
    }

    /** The blocks of the open level. */
    public List<Block> all() {
        return byLevel.get().getOrDefault(here(), saved());
    }

    /** The blocks of the open level, if they are not those that it was loaded with. */
    public Optional<List<Block>> unsaved() {
        return Optional.of(all()).filter(blocks -> !blocks.equals(saved()));
    }

    public void setAll(List<Block> blocks) {
        history.set(byLevel, withHere(blocks));
    }

    /** Whether a workspace has set the blocks since the window opened. */
    public boolean wereRestored() {
        return restored;
    }

    /** The reverse of {@link #unsaved}, for a workspace. */
    public void restore(Optional<List<Block>> unsaved) {
        restored = true;
        setAll(unsaved.orElse(saved()));
    }

    /** Whether a level, which need not be open, has edited blocks that are not these. */
    public boolean hasOtherThan(LevelSource level, Optional<List<Block>> blocks) {
        Optional<List<Block>> edited = keyOf(level).equals(here())
                ? unsaved()
                : Optional.ofNullable(byLevel.get().get(keyOf(level)));
        return edited.isPresent() && !edited.equals(blocks);
    }

    public Map<LevelSource, List<Block>> byLevel() {
        return byLevel.get();
    }

    /** Brings back the edits of an earlier session. */
    public void recall(Map<LevelSource, List<Block>> earlier) {
        byLevel.set(earlier);
    }

    /** Notes that another level's blocks were saved as the open one. Undo then goes on through their edits here. */
    public void takeOverFrom(LoadedLevel origin) {
        history.amend(byLevel, edits -> {
            Map<LevelSource, List<Block>> moved = new HashMap<>(edits);
            List<Block> blocks = moved.remove(keyOf(origin.source()));
            moved.put(here(), blocks == null ? origin.level().blocks() : blocks);
            return Map.copyOf(moved);
        });
        byLevel.set(withHere(all()));
    }

    /** Blocks that are as they were saved get no entry, so that they follow their file when it changes. */
    private Map<LevelSource, List<Block>> withHere(List<Block> blocks) {
        Map<LevelSource, List<Block>> edits = new HashMap<>(byLevel.get());
        edits.put(here(), List.copyOf(blocks));
        edits.remove(here(), saved());
        return Map.copyOf(edits);
    }

    private List<Block> saved() {
        return asLoaded.get().level().blocks();
    }

    private LevelSource here() {
        return keyOf(asLoaded.get().source());
    }

    /** A mesh keeps its blocks whatever options it is read with. */
    private static LevelSource keyOf(LevelSource level) {
        return level instanceof LevelSource.FromFile read
                ? new LevelSource.FromFile(read.file(), MeshImport.AS_IT_IS)
                : level;
    }
}
