package dev.footwork.files;

import dev.footwork.files.mesh.MeshFile;
import dev.footwork.files.mesh.MeshImport;
import dev.footwork.files.text.BadInputException;
import dev.footwork.geometry.Progress;
import dev.footwork.level.builtin.BuiltInLevel;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Where a level comes from, which is enough to load it again. */
public sealed interface LevelSource {
    /** One that ships with Footwork. */
    record BuiltIn(BuiltInLevel level) implements LevelSource {
        @Override
        public String title() {
            return level.title();
        }

        @Override
        public LoadedLevel load(Progress progress) {
            return new LoadedLevel(
                    this, level.level(), List.of(), true, Optional.empty(), List.of(), List.of(), Optional.empty());
        }
    }

    /** A mesh with the options to read it by, or a JSON level. */
    record FromFile(Path file, MeshImport options) implements LevelSource {
        /** Two ways of writing one path make equal sources. */
        public FromFile {
            file = file.toAbsolutePath().normalize();
        }

        @Override
        public String title() {
            return String.valueOf(file.getFileName());
        }

        @Override
        public LevelSource place() {
            return new FromFile(file, new MeshImport(options.scale(), options.zUp()));
        }

        /** With these switches on its objects, over any that it has. */
        FromFile switching(Map<String, Boolean> objects) {
            Map<String, Boolean> all = new LinkedHashMap<>(options.objects());
            all.putAll(objects);
            return new FromFile(file, new MeshImport(options.scale(), options.zUp(), all));
        }

        @Override
        public boolean isMesh() {
            return MeshFile.isMesh(file);
        }

        @Override
        public LoadedLevel load(Progress progress) throws BadInputException {
            try {
                return LevelFile.read(this, progress);
            } catch (OutOfMemoryError e) {
                throw new BadInputException(
                        file
                                + " needs more memory than Java has. Export less of it, or start Java"
                                + " with more, as with -Xmx4g.",
                        e);
            }
        }
    }

    String title();

    /** The same whichever objects are switched on. A take, a spawn or a probe belongs to a place. */
    default LevelSource place() {
        return this;
    }

    default boolean isMesh() {
        return false;
    }

    LoadedLevel load(Progress progress) throws BadInputException;

    /** A scale and Z-up are for a mesh's file, and are refused for any other level. */
    default LevelSource importedAs(MeshImport options) throws BadInputException {
        if (this instanceof FromFile level && (isMesh() || (options.scale() == 1 && !options.zUp()))) {
            return new FromFile(level.file(), options);
        }
        if (!options.equals(MeshImport.AS_IT_IS)) {
            throw new BadInputException("A scale and Z-up are for .obj, .gltf, .glb and .fbx files, and \"" + title()
                    + "\" is none. Leave them out; in a JSON level, each mesh has its own.");
        }
        return this;
    }

    /** Loads a level that cannot fail. */
    static LoadedLevel loadBuiltIn(BuiltInLevel level) {
        return new BuiltIn(level).load(Progress.UNWATCHED);
    }
}
