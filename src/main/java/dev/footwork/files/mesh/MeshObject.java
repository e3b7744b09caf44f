package dev.footwork.files.mesh;

/**
 * Everything of one name in a mesh's file.
 *
 * @param solid whether it is in the level, after any override
 * @param whyLeftOut a few words on why its name leaves it out unless it is switched on; empty if its name does not
 */
public record MeshObject(String name, int triangles, boolean solid, String whyLeftOut) {
    /** For an object that is not solid. */
    public String reason() {
        return whyLeftOut.isEmpty() ? "switched off" : whyLeftOut;
    }
}
