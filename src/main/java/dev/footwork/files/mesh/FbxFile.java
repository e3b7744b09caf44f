package dev.footwork.files.mesh;

import dev.footwork.files.decode.DecoderProcess;
import dev.footwork.files.decode.Job;
import dev.footwork.files.decode.Scene;
import dev.footwork.files.text.BadInputException;
import dev.footwork.geometry.Mesh;
import dev.footwork.geometry.Progress;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;

/** The triangles of a binary or text FBX file, brought from its own units and axes into metres with +Y up. */
final class FbxFile {
    private static final double CENTIMETRES_IN_A_METRE = 100;

    /** The settings that say which of the file's axes point right, up and toward the viewer, as our X, Y and Z do. */
    private static final List<String> AXES = List.of("CoordAxis", "UpAxis", "FrontAxis");

    /** The share of the time that the library takes. */
    private static final double DECODING = 0.8;

    private final Path file;
    private final Scene scene;

    private FbxFile(Path file, Scene scene) {
        this.file = file;
        this.scene = scene;
    }

    static NamedMesh read(Path file, Loading loading, Progress progress) throws BadInputException {
        Scene scene = new DecoderProcess(file, "FBX")
                .run(new Job.Import("fbx", FbxBytes.read(file, loading)), progress.part(0, DECODING));
        loading.checkRoom(
                file,
                scene.nodes().stream()
                        .flatMap(node -> node.meshes().stream())
                        .mapToLong(mesh -> scene.meshes().get(mesh).triangleCount())
                        .sum());
        return new FbxFile(file, scene).build(progress.part(DECODING, 1));
    }

    /** The root is not the file's. It holds the library's own idea of the units and axes, which is replaced. */
    private NamedMesh build(Progress progress) throws BadInputException {
        List<Matrix4dc> placements = new ArrayList<>(List.of(toMetresWithYUp()));
        List<String> names = new ArrayList<>(List.of(""));
        List<NamedMesh.Part> parts = new ArrayList<>();
        Map<Integer, Mesh> meshes = new HashMap<>();
        Mesh.Builder all = new Mesh.Builder();
        for (Scene.Node node : scene.nodes().subList(1, scene.nodes().size())) {
            progress.reach((double) names.size() / scene.nodes().size());
            Matrix4dc placement = placements.get(node.parent()).mul(node.placement(), new Matrix4d());
            String name = NameRules.nameUnder(names.get(node.parent()), ownName(node));
            placements.add(placement);
            names.add(name);
            for (int index : node.meshes()) {
                Mesh mesh = meshes.computeIfAbsent(
                        index, key -> Polygons.meshOf(scene.meshes().get(key)));
                all.add(mesh, placement);
                parts.add(new NamedMesh.Part(name, mesh.triangleCount()));
            }
        }
        return new NamedMesh(file, all.build(), parts);
    }

    /** The library adds a node for each pivot, and names it after the real one. */
    private static String ownName(Scene.Node node) {
        int added = node.name().indexOf("_$AssimpFbx$");
        return added < 0 ? node.name() : node.name().substring(0, added);
    }

    private Matrix4dc toMetresWithYUp() throws BadInputException {
        Matrix4d axes = new Matrix4d().zero().m33(1);
        for (int ours = 0; ours < AXES.size(); ours++) {
            int theirs = (int) setting(AXES.get(ours), ours);
            if (theirs >= 0 && theirs < AXES.size()) {
                axes.set(theirs, ours, Math.signum(setting(AXES.get(ours) + "Sign", 1)));
            }
        }
        double metres = setting("UnitScaleFactor", 1) / CENTIMETRES_IN_A_METRE;
        if (axes.determinant3x3() == 0 || !(metres > 0)) {
            throw new BadInputException(file + " is damaged: its units or its axes make no sense. Export it again.");
        }
        return axes.scale(metres);
    }

    private double setting(String name, double otherwise) {
        return scene.settings().getOrDefault(name, otherwise);
    }
}
