package dev.footwork.files.mesh;

import de.javagl.jgltf.impl.v2.GlTF;
import de.javagl.jgltf.impl.v2.MeshPrimitive;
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
import java.util.Objects;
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
    private record Instance(String name, int mesh, Matrix4dc placement, GltfCopies copies) {}

    /** The shares of the time by which meshopt has been unpacked, and every mesh has been made. */
    private static final double UNPACKED = 0.3;

    private static final double DECODED = 0.8;

    private final GltfDocument document;
    private final GlTF gltf;

    /** The primitives of each mesh that is in the scene. */
    private final Map<Integer, List<GltfPrimitive>> used = new HashMap<>();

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
        Set<Integer> accessors = new HashSet<>();
        for (Instance instance : instances) {
            accessors.addAll(instance.copies().accessors());
            if (!used.containsKey(instance.mesh())) {
                used.put(instance.mesh(), primitives(instance.mesh()));
            }
        }
        used.values().stream().flatMap(List::stream).forEach(primitive -> accessors.addAll(primitive.accessors()));
        data.unpack(accessors, progress.part(0, UNPACKED));
        long total = checkedTriangleCount(instances, data, loading);
        Map<Integer, Mesh> meshes = meshes(data, progress.part(UNPACKED, DECODED));
        Mesh.Builder all = new Mesh.Builder();
        List<NamedMesh.Part> parts = new ArrayList<>();
        long done = 0;
        for (Instance instance : instances) {
            Mesh mesh = Objects.requireNonNull(meshes.get(instance.mesh()));
            int copies = mesh.triangleCount() == 0 ? 0 : instance.copies().count(data);
            for (int copy = 0; copy < copies; copy++) {
                progress.reach(DECODED + (1 - DECODED) * done / total);
                all.add(mesh, instance.copies().place(copy, new Matrix4d(instance.placement()), data));
                done += mesh.triangleCount();
            }
            parts.add(new NamedMesh.Part(instance.name(), copies * mesh.triangleCount()));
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
                // Only its joints place a skinned mesh, and they leave it as it was modelled until they move.
                Matrix4dc own = node.getSkin() == null ? placement : new Matrix4d();
                instances.add(new Instance(name, node.getMesh(), own, GltfCopies.of(node)));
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

    /** Each factor is checked before it is multiplied, so nothing can overflow. */
    private long checkedTriangleCount(List<Instance> instances, GltfData data, Loading loading)
            throws BadInputException {
        Map<Integer, Long> counts = new HashMap<>();
        for (Map.Entry<Integer, List<GltfPrimitive>> mesh : used.entrySet()) {
            long count = 0;
            for (GltfPrimitive primitive : mesh.getValue()) {
                count += primitive.triangleCount(data);
            }
            loading.checkRoom(document.file(), count);
            counts.put(mesh.getKey(), count);
        }
        long total = 0;
        for (Instance instance : instances) {
            total += instance.copies().count(data) * counts.getOrDefault(instance.mesh(), 0L);
            loading.checkRoom(document.file(), total);
        }
        return total;
    }

    private Map<Integer, Mesh> meshes(GltfData data, Progress progress) throws BadInputException {
        List<GltfPrimitive> inDraco = new ArrayList<>();
        for (GltfPrimitive primitive :
                used.values().stream().flatMap(List::stream).toList()) {
            if (primitive.needsDraco() && primitive.triangleCount(data) > 0) {
                inDraco.add(primitive);
            }
        }
        Map<MeshPrimitive, Mesh> decoded = GltfDraco.decode(inDraco, data, progress.part(0, 0.5));
        Map<Integer, Mesh> meshes = new HashMap<>();
        for (Map.Entry<Integer, List<GltfPrimitive>> each : used.entrySet()) {
            progress.reach(0.5 + 0.5 * meshes.size() / used.size());
            Mesh.Builder mesh = new Mesh.Builder();
            for (GltfPrimitive primitive : each.getValue()) {
                Mesh ready = decoded.get(primitive.primitive());
                if (ready == null) {
                    primitive.addTo(mesh, data);
                } else {
                    mesh.add(ready);
                }
            }
            meshes.put(each.getKey(), mesh.build());
        }
        return meshes;
    }

    private List<GltfPrimitive> primitives(int mesh) throws BadInputException {
        return Optionals.of(document.item(gltf.getMeshes(), mesh, "mesh").getPrimitives()).stream()
                .filter(GltfPrimitive::hasFaces)
                .map(primitive -> new GltfPrimitive(document, primitive))
                .toList();
    }
}
