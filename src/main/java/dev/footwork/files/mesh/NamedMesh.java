package dev.footwork.files.mesh;

import dev.footwork.files.text.BadInputException;
import dev.footwork.geometry.Mesh;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** All the triangles of a mesh's file, and the objects that they belong to. */
public final class NamedMesh {
    private static final String UNNAMED = "Unnamed";

    /** The name of so many of the mesh's triangles, which follow those of the part before. */
    record Part(String name, int triangles) {}

    private final Path file;
    private final Mesh mesh;
    private final List<Part> parts = new ArrayList<>();

    /** The keys of a JSON file may not differ only in their letter case, so neither may the names of objects. */
    private final Map<String, Integer> trianglesByName = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);

    private final Map<String, String> leftOut;

    NamedMesh(Path file, Mesh mesh, List<Part> named) throws BadInputException {
        if (mesh.triangleCount() == 0) {
            throw new BadInputException(file + " has no faces. Export it again, with its meshes selected.");
        }
        this.file = file;
        this.mesh = mesh;
        for (Part part : named) {
            if (part.triangles() > 0) {
                String tidy = NameRules.tidy(part.name());
                String name = tidy.isEmpty() ? UNNAMED : tidy;
                parts.add(new Part(name, part.triangles()));
                trianglesByName.merge(name, part.triangles(), Integer::sum);
            }
        }
        leftOut = NameRules.leftOut(trianglesByName.keySet());
    }

    /** The triangles that are solid, in metres with +Y up. The load is told of every object. */
    public Mesh importAs(MeshImport options, Loading loading) throws BadInputException {
        Map<String, Boolean> overrides = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        overrides.putAll(options.objects());
        overrides.putAll(loading.objects().switches());
        Map<String, MeshObject> objects = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        trianglesByName.forEach((name, triangles) -> {
            String why = leftOut.getOrDefault(name, "");
            objects.put(name, new MeshObject(name, triangles, overrides.getOrDefault(name, why.isEmpty()), why));
        });
        options.objects().keySet().stream()
                .filter(name -> !objects.containsKey(name))
                .forEach(name -> loading.objects().noteUnknown(file, name));
        objects.values().forEach(loading.objects()::add);
        return options.applyTo(solidPart(objects));
    }

    private Mesh solidPart(Map<String, MeshObject> objects) throws BadInputException {
        BitSet solid = new BitSet();
        int first = 0;
        for (Part part : parts) {
            MeshObject object = objects.get(part.name());
            solid.set(first, first + part.triangles(), object != null && object.solid());
            first += part.triangles();
        }
        if (solid.isEmpty()) {
            throw new BadInputException("Nothing in %s is solid. %s Rename an object, or keep one switched on."
                    .formatted(file, ObjectList.leftOut(List.copyOf(objects.values()))));
        }
        return solid.cardinality() == mesh.triangleCount() ? mesh : mesh.only(solid);
    }
}
