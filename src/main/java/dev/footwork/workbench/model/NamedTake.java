package dev.footwork.workbench.model;

import dev.footwork.files.Library;
import dev.footwork.replay.Take;
import java.util.Locale;

/** A take as the window lists it. */
public record NamedTake(String name, Take take) {

    /** Names "jump-demo" as "Jump demo". */
    static NamedTake builtIn(String key) {
        String name =
                key.substring(0, 1).toUpperCase(Locale.ROOT) + key.substring(1).replace('-', ' ');
        return new NamedTake(name, Library.builtInTake(key));
    }
}
