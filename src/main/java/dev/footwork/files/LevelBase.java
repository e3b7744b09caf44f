package dev.footwork.files;

import dev.footwork.files.text.BadInputException;
import dev.footwork.files.text.Json;
import dev.footwork.geometry.Progress;
import dev.footwork.level.Geometry;
import dev.footwork.level.Level;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** Loads the level that a level file names as its {@code base}. */
final class LevelBase {
    /** Each file of a chain is a deeper call, and may build the collision tree again. */
    private static final int LONGEST_CHAIN = 16;

    private LevelBase() {}

    /**
     * The {@code chain} is the files that wait for this base. The last of them is the one that names it.
     * The switches of {@code objects} are laid over those that it gives.
     */
    static LoadedLevel load(Json name, List<Path> chain, Map<String, Boolean> objects, Progress progress)
            throws BadInputException {
        LevelSource source = LevelLink.read(name, chain.get(chain.size() - 1));
        if (!(source instanceof LevelSource.FromFile base)) {
            return source.load(progress);
        }
        if (!Files.isRegularFile(base.file())) {
            throw name.complaint("The base %s is missing. Put it there, correct its name, or choose one of: %s."
                    .formatted(base.file(), String.join(", ", Library.LEVELS)));
        }
        if (chain.stream().anyMatch(file -> isSameFile(file, base.file()))) {
            throw name.complaint(
                    "The base %s leads back to this file. Give one of them another base.".formatted(base.title()));
        }
        if (chain.size() >= LONGEST_CHAIN) {
            throw name.complaint(
                    "Over %d level files build on one another. Join some of them.".formatted(LONGEST_CHAIN));
        }
        return LevelFile.read(base.switching(objects), chain, progress);
    }

    /** Lays a file's blocks over its base just as the window does, so that both give the same trace. */
    static Level withBlocks(Level base, BlockFile file, String name, Progress progress) {
        // The base's own blocks are not this file's to edit, so they become plain solids.
        Geometry geometry = base.blocks().isEmpty()
                ? base.geometry()
                : Geometry.of(base.geometry().solids(), progress);
        return new Level(name, file.spawn().orElse(base.spawn()), base.gravity(), geometry, base.features())
                .withBlocks(file.blocks());
    }

    /** It sees through links. A file that is not there is the same as no other. */
    static boolean isSameFile(Path one, Path other) {
        try {
            return Files.isSameFile(one, other);
        } catch (IOException e) {
            return false;
        }
    }
}
