package dev.footwork.files.decode;

import dev.footwork.files.text.TextFiles;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.joml.Matrix4d;
import org.jspecify.annotations.Nullable;
import org.lwjgl.PointerBuffer;
import org.lwjgl.assimp.AIFace;
import org.lwjgl.assimp.AILogStream;
import org.lwjgl.assimp.AIMesh;
import org.lwjgl.assimp.AIMetaData;
import org.lwjgl.assimp.AIMetaDataEntry;
import org.lwjgl.assimp.AINode;
import org.lwjgl.assimp.AIPropertyStore;
import org.lwjgl.assimp.AIScene;
import org.lwjgl.assimp.Assimp;
import org.lwjgl.system.MemoryUtil;

/** Has Assimp read a file's bytes, and copies out the geometry. Nothing is freed, since the process soon ends. */
final class AssimpImport {
    private static final List<String> NEEDLESS = List.of(
            Assimp.AI_CONFIG_IMPORT_FBX_READ_MATERIALS,
            Assimp.AI_CONFIG_IMPORT_FBX_READ_TEXTURES,
            Assimp.AI_CONFIG_IMPORT_FBX_READ_CAMERAS,
            Assimp.AI_CONFIG_IMPORT_FBX_READ_LIGHTS,
            Assimp.AI_CONFIG_IMPORT_FBX_READ_ANIMATIONS,
            Assimp.AI_CONFIG_IMPORT_FBX_READ_WEIGHTS);

    /**
     * Assimp drops an FBX object that it cannot parse, and only logs this; its strict mode refuses every new file. The
     * warning also follows a sound object of a kind that it does not know, but then no parser's error comes before.
     */
    private static final Pattern DROPPED =
            Pattern.compile("(?m)^Error, T\\d+: (?!FBX: ).*\\R.*failed to \\w+ source object for .*Model link");

    private AssimpImport() {}

    static Scene read(String ending, byte[] bytes) throws IOException {
        AIPropertyStore options = Objects.requireNonNull(Assimp.aiCreatePropertyStore());
        NEEDLESS.forEach(option -> Assimp.aiSetImportPropertyInteger(options, option, 0));
        ByteBuffer source = MemoryUtil.memAlloc(bytes.length).put(0, bytes);
        StringBuilder log = startLog();
        AIScene scene = Assimp.aiImportFileFromMemoryWithProperties(source, 0, ending, options);
        if (scene == null) {
            throw new IOException(Assimp.aiGetErrorString());
        }
        if (DROPPED.matcher(log).find()) {
            throw new IOException(log.toString());
        }
        return new Scene(
                addresses(scene.mMeshes()).stream()
                        .map(mesh -> faces(AIMesh.create(mesh)))
                        .toList(),
                nodes(Objects.requireNonNull(scene.mRootNode())),
                settings(scene.mMetaData()));
    }

    private static StringBuilder startLog() {
        StringBuilder log = new StringBuilder();
        Assimp.aiAttachLogStream(AILogStream.calloc().callback((line, user) -> log.append(MemoryUtil.memASCII(line))));
        return log;
    }

    private static Scene.Faces faces(AIMesh mesh) {
        float[] points = new float[3 * mesh.mNumVertices()];
        MemoryUtil.memFloatBuffer(mesh.mVertices().address(), points.length).get(points);
        IntStream.Builder faces = IntStream.builder();
        int triangles = 0;
        for (AIFace face : mesh.mFaces()) {
            if (face.mNumIndices() >= 3) {
                triangles += face.mNumIndices() - 2;
                faces.add(face.mNumIndices());
                IntBuffer corners = face.mIndices();
                while (corners.hasRemaining()) {
                    faces.add(Objects.checkIndex(corners.get(), mesh.mNumVertices()));
                }
            }
        }
        return new Scene.Faces(points, faces.build().toArray(), triangles);
    }

    private static List<Scene.Node> nodes(AINode root) {
        List<AINode> found = new ArrayList<>(List.of(root));
        List<Scene.Node> nodes = new ArrayList<>(List.of(node(root, -1)));
        for (int parent = 0; parent < found.size(); parent++) {
            for (long address : addresses(found.get(parent).mChildren())) {
                AINode child = AINode.create(address);
                found.add(child);
                nodes.add(node(child, parent));
            }
        }
        return nodes;
    }

    private static Scene.Node node(AINode node, int parent) {
        byte[] name = new byte[node.mName().length()];
        node.mName().data().get(name);
        float[] rows = new float[16];
        MemoryUtil.memFloatBuffer(node.mTransformation().address(), rows.length).get(rows);
        IntBuffer meshes = node.mMeshes();
        return new Scene.Node(
                TextFiles.decode(name),
                parent,
                new Matrix4d().set(rows).transpose(),
                meshes == null
                        ? List.of()
                        : IntStream.range(0, meshes.limit())
                                .mapToObj(meshes::get)
                                .toList());
    }

    private static Map<String, Double> settings(@Nullable AIMetaData data) {
        Map<String, Double> numbers = new HashMap<>();
        for (int i = 0; data != null && i < data.mNumProperties(); i++) {
            String key = data.mKeys().get(i).dataString();
            AIMetaDataEntry entry = data.mValues().get(i);
            switch (entry.mType()) {
                case Assimp.AI_INT32 ->
                    numbers.put(key, (double) entry.mData(Integer.BYTES).getInt());
                case Assimp.AI_FLOAT ->
                    numbers.put(key, (double) entry.mData(Float.BYTES).getFloat());
                case Assimp.AI_DOUBLE ->
                    numbers.put(key, entry.mData(Double.BYTES).getDouble());
                default -> {}
            }
        }
        return numbers;
    }

    private static List<Long> addresses(@Nullable PointerBuffer list) {
        return list == null
                ? List.of()
                : IntStream.range(0, list.limit()).mapToObj(list::get).toList();
    }
}
