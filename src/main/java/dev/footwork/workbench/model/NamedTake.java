package dev.footwork.workbench.model;

import dev.footwork.files.LevelSource;
import dev.footwork.files.Library;
import dev.footwork.replay.Take;
import java.util.Locale;
import java.util.Optional;

/**
 * A take as the window lists it.
 *
 * @param level where it was recorded; empty for a built-in take, which plays anywhere
 */
public record NamedTake(String name, Take take, Optional<LevelSource> level) {

    /** Names "jump-demo" as "Jump demo". */
    static NamedTake builtIn(String key) {
        String name =
                key.substring(0, 1).toUpperCase(Locale.ROOT) + key.substring(1).replace('-', ' ');
        return new NamedTake(name, Library.builtInTake(key), Optional.empty());
    }
}
