package dev.footwork.files.mesh;

import java.util.ArrayList;
import java.util.List;

/**
 * The names of an OBJ file's faces. Some programs write each of their objects as an object, with groups for its
 * materials. Others write each as a group, inside one object or none.
 */
final class ObjNames {
    private record Run(String object, String group, int triangles) {}

    private final List<Run> runs = new ArrayList<>();
    private String object = "";
    private String group = "";
    private int triangles;

    void startObject(String name) {
        startGroup("");
        object = name;
    }

    void startGroup(String name) {
        if (triangles > 0) {
            runs.add(new Run(object, group, triangles));
        }
        triangles = 0;
        group = name;
    }

    void addTriangles(int count) {
        triangles += count;
    }

    /** To be asked for at the end of the file. */
    List<NamedMesh.Part> parts() {
        startObject("");
        boolean byObject = runs.stream().map(Run::object).distinct().limit(2).count() > 1;
        return runs.stream()
                .map(run -> new NamedMesh.Part(
                        byObject ? choose(run.object(), run.group()) : choose(run.group(), run.object()),
                        run.triangles()))
                .toList();
    }

    /** A suffix or a prefix counts on either. */
    private static String choose(String usual, String other) {
        return usual.isEmpty() || (NameRules.isMarked(other) && !NameRules.isMarked(usual)) ? other : usual;
    }
}
