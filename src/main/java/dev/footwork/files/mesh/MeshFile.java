package dev.footwork.files.mesh;

import dev.footwork.files.text.BadInputException;
import dev.footwork.files.text.TextFiles;
import dev.footwork.geometry.Progress;
import java.nio.file.Path;
import java.util.List;

/** Reads the triangles of a mesh's file, by its ending. */
public final class MeshFile {
    public static final List<String> ENDINGS = List.of(".obj", ".gltf", ".glb");

    private MeshFile() {}

    public static boolean isMesh(Path file) {
        return ENDINGS.stream().anyMatch(ending -> TextFiles.hasEnding(file, ending));
    }

    public static NamedMesh read(Path file, Loading loading, Progress progress) throws BadInputException {
        if (!isMesh(file)) {
            throw new BadInputException(
                    file + " is not a kind of mesh that Footwork reads. Export it as .glb, .gltf or .obj.");
        }
        return TextFiles.hasEnding(file, ".obj")
                ? ObjFile.read(file, loading, progress)
                : GltfFile.read(file, loading, progress);
    }
}
