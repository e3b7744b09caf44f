package dev.footwork.files;

import dev.footwork.files.mesh.MeshImport;
import dev.footwork.files.mesh.MeshObject;
import dev.footwork.files.text.FileStamp;
import dev.footwork.level.Block;
import dev.footwork.level.Level;
import dev.footwork.level.Spawn;
import java.util.List;
import java.util.Optional;

/**
 * A level, and what was learned in loading it.
 *
 * @param files every file that was read for it
 * @param hasGround false if a spawn was looked for, and there was nowhere to stand
 * @param advice options that would suit its mesh better
 * @param objects those of all its meshes, whether solid or not
 * @param remarks sentences on the objects that were left out, or were named and not found
 * @param base the level under its blocks, if it is a {@link BlockFile}
 */
public record LoadedLevel(
        LevelSource source,
        Level level,
        List<FileStamp> files,
        boolean hasGround,
        Optional<MeshImport> advice,
        List<MeshObject> objects,
        List<String> remarks,
        Optional<LoadedLevel> base) {
    public static final String NO_GROUND =
            "The level has no walkable ground with room to stand, so the spawn is in the air.";

    public MeshImport options() {
        return source instanceof LevelSource.FromFile file ? file.options() : MeshImport.AS_IT_IS;
    }

    public LoadedLevel startingAt(Spawn spawn) {
        return new LoadedLevel(source, level.startingAt(spawn), files, true, advice, objects, remarks, base);
    }

    public LoadedLevel withBlocks(List<Block> blocks) {
        return new LoadedLevel(source, level.withBlocks(blocks), files, hasGround, advice, objects, remarks, base);
    }
}
