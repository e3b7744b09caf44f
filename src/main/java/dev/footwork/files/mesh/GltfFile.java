package dev.footwork.files.mesh;

import de.javagl.jgltf.impl.v2.GlTF;
import de.javagl.jgltf.impl.v2.Node;
import de.javagl.jgltf.model.Optionals;
import dev.footwork.files.text.BadInputException;
import dev.footwork.geometry.Mesh;
import dev.footwork.geometry.Progress;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Quaterniond;
import org.joml.Vector3d;

/** The triangles of a glTF 2 file's scene, each where its nodes put it. Points and lines have none. */
final class GltfFile {
    /** A node that is yet to be visited, under its parents' placement. */
    private record Visit(int node, Matrix4dc parent, String parentName) {}

    /** One of the file's meshes, in one of its places. */
    private record Instance(String name, int mesh, Matrix4dc placement) {}

    private final GltfDocument document;
    private final GlTF gltf;

    private GltfFile(GltfDocument document) {
        this.document = document;
        gltf = document.gltf();
    }

    static NamedMesh read(Path file, Loading loading, Progress progress) throws BadInputException {
        GltfDocument document = GltfDocument.read(file);
        try {
            return new GltfFile(document).build(loading, progress);
        } catch (CancellationException e) {
            throw e;
        } catch (RuntimeException e) {
            // The library has no exception of its own for a missing key or a bad index.
            throw document.damaged("a part of its geometry is missing, or does not fit the rest");
        }
    }

    private NamedMesh build(Loading loading, Progress progress) throws BadInputException {
        List<Instance> instances = instances();
        GltfData data = GltfData.load(document, loading);
        Map<Integer, Long> uses =
                instances.stream().collect(Collectors.groupingBy(Instance::mesh, Collectors.counting()));
        long total = 0;
        for (Map.Entry<Integer, Long> use : uses.entrySet()) {
            total += use.getValue() * triangleCount(use.getKey(), data);
            loading.checkRoom(document.file(), total);
        }
        Map<Integer, Mesh> meshes = new HashMap<>();
        Mesh.Builder all = new Mesh.Builder();
        List<NamedMesh.Part> parts = new ArrayList<>();
        long done = 0;
        for (Instance instance : instances) {
            progress.reach((double) done / Math.max(1, total));
            Mesh mesh = meshes.get(instance.mesh());
            if (mesh == null) {
                mesh = mesh(instance.mesh(), data);
                meshes.put(instance.mesh(), mesh);
            }
            all.add(mesh, instance.placement());
            parts.add(new NamedMesh.Part(instance.name(), mesh.triangleCount()));
            done += mesh.triangleCount();
        }
        return new NamedMesh(document.file(), all.build(), parts);
    }

    private List<Instance> instances() throws BadInputException {
        List<Instance> instances = new ArrayList<>();
        Set<Integer> seen = new HashSet<>();
        Deque<Visit> waiting = new ArrayDeque<>();
        roots().forEach(root -> waiting.add(new Visit(root, new Matrix4d(), "")));
        while (!waiting.isEmpty()) {
            Visit visit = waiting.remove();
            Node node = document.item(gltf.getNodes(), visit.node(), "node");
            if (!seen.add(visit.node())) {
                throw document.damaged("node " + visit.node() + " has two parents, or is its own ancestor");
            }
            Matrix4d placement = visit.parent().mul(placementOf(node), new Matrix4d());
            String name = NameRules.nameUnder(visit.parentName(), Optionals.of(node.getName(), ""));
            if (node.getMesh() != null) {
                instances.add(new Instance(name, node.getMesh(), placement));
            }
            Optionals.of(node.getChildren()).forEach(child -> waiting.add(new Visit(child, placement, name)));
        }
        return instances;
    }

    /** Of the file's own scene, or else its first. With no scene, they are the nodes that are nobody's child. */
    private List<Integer> roots() throws BadInputException {
        if (gltf.getScenes() != null) {
            return Optionals.of(document.item(gltf.getScenes(), Optionals.of(gltf.getScene(), 0), "scene")
                    .getNodes());
        }
        List<Node> nodes = Optionals.of(gltf.getNodes());
        Set<Integer> children = nodes.stream()
                .flatMap(node -> Optionals.of(node.getChildren()).stream())
                .collect(Collectors.toSet());
        return IntStream.range(0, nodes.size())
                .boxed()
                .filter(node -> !children.contains(node))
                .toList();
    }

    private static Matrix4d placementOf(Node node) {
        if (node.getMatrix() != null) {
            return new Matrix4d().set(node.getMatrix());
        }
        float[] turn = Optionals.of(node.getRotation(), node.defaultRotation());
        return new Matrix4d()
                .translationRotateScale(
                        new Vector3d(Optionals.of(node.getTranslation(), node.defaultTranslation())),
                        new Quaterniond(turn[0], turn[1], turn[2], turn[3]).normalize(),
                        new Vector3d(Optionals.of(node.getScale(), node.defaultScale())));
    }

    private long triangleCount(int mesh, GltfData data) throws BadInputException {
        long count = 0;
        for (GltfPrimitive primitive : primitives(mesh)) {
            count += primitive.triangleCount(data);
        }
        return count;
    }

    private Mesh mesh(int index, GltfData data) throws BadInputException {
        Mesh.Builder mesh = new Mesh.Builder();
        for (GltfPrimitive primitive : primitives(index)) {
            primitive.addTo(mesh, data);
        }
        return mesh.build();
    }

    private List<GltfPrimitive> primitives(int mesh) throws BadInputException {
        return Optionals.of(document.item(gltf.getMeshes(), mesh, "mesh").getPrimitives()).stream()
                .filter(GltfPrimitive::hasFaces)
                .map(primitive -> new GltfPrimitive(document, primitive))
                .toList();
    }
}
