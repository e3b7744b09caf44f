package dev.footwork.files.decode;

import java.io.Serializable;
import java.util.List;
import java.util.Map;
import org.joml.Matrix4d;

/**
 * The geometry of a file, in the file's own units and axes.
 *
 * @param nodes each comes after its parent; the first is the root
 * @param settings the numbers that the file gives about itself, such as FBX's {@code UpAxis}
 */
@SuppressWarnings("ArrayRecordComponent") // These only carry numbers between processes, and are never compared.
public record Scene(List<Faces> meshes, List<Node> nodes, Map<String, Double> settings) implements Serializable {
    /**
     * One mesh, without its lone points and lines.
     *
     * @param points x, y and z of each
     * @param faces each face's count of corners, and then their points
     */
    public record Faces(float[] points, int[] faces, int triangleCount) implements Serializable {}

    /** Its parent and its meshes are indices into the scene's lists, and its placement is within its parent. */
    public record Node(String name, int parent, Matrix4d placement, List<Integer> meshes) implements Serializable {}
}
