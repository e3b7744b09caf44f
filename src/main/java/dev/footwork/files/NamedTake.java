package dev.footwork.files;

import dev.footwork.replay.Take;
import java.util.Optional;

/**
 * A take with its name.
 *
 * @param level where it was made; empty for a take that plays anywhere
 */
public record NamedTake(String name, Take take, Optional<LevelSource> level) {
    public NamedTake named(String newName) {
        return new NamedTake(newName, take, level);
    }
}
