package dev.footwork.files.mesh;

import java.nio.file.Path;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The objects of all of a level's meshes, and what a designer should be told about them. */
public final class ObjectList {
    /** So many names still fit on the status line. */
    private static final int MOST_NAMED = 2;

    /** A name is listed twice only if it is solid in one of the level's meshes and not in another. */
    private final Map<MeshObject, MeshObject> objects =
            new TreeMap<>(Comparator.comparing(MeshObject::name, String.CASE_INSENSITIVE_ORDER)
                    .thenComparing(MeshObject::solid));

    private final Set<String> unknown = new LinkedHashSet<>();
    private Map<String, Boolean> switches = Map.of();

    /** Switches objects on or off in every mesh that is read from now on, whatever the level says of them. */
    public void switchAll(Map<String, Boolean> byName) {
        switches = byName;
    }

    Map<String, Boolean> switches() {
        return switches;
    }

    void add(MeshObject object) {
        objects.merge(object, object, ObjectList::join);
    }

    /** This is no reason to refuse a level, since the object may only have gone from the latest export. */
    void noteUnknown(Path file, String name) {
        unknown.add("%s has no object named \"%s\" to switch on or off.".formatted(file.getFileName(), name));
    }

    /** In the order of their names. */
    public List<MeshObject> all() {
        return List.copyOf(objects.values());
    }

    /** Whole sentences. There are none if every object is solid and every override found its object. */
    public List<String> remarks() {
        return Stream.concat(Stream.of(leftOut(all())), unknown.stream().limit(MOST_NAMED))
                .filter(remark -> !remark.isEmpty())
                .toList();
    }

    /** Empty if all are solid. */
    static String leftOut(List<MeshObject> objects) {
        List<MeshObject> out =
                objects.stream().filter(object -> !object.solid()).toList();
        String more = out.size() > MOST_NAMED ? ", and " + (out.size() - MOST_NAMED) + " more" : "";
        return out.isEmpty()
                ? ""
                : out.stream()
                        .limit(MOST_NAMED)
                        .map(object -> object.name() + " (" + object.reason() + ")")
                        .collect(Collectors.joining(", ", "Left out: ", more + "."));
    }

    /** What is left out does not count toward the level's limit, so many uses of it could overflow. */
    private static MeshObject join(MeshObject first, MeshObject next) {
        int triangles = (int) Math.min(Integer.MAX_VALUE, (long) first.triangles() + next.triangles());
        return new MeshObject(first.name(), triangles, first.solid(), first.whyLeftOut());
    }
}
