package dev.footwork.peers;

import dev.footwork.geometry.Mesh;
import java.util.function.Function;

/** The character controllers that run the same scenes. */
public enum Engine {
    FOOTWORK("Footwork", FootworkWalker::new),
    PHYSX("PhysX", mesh -> new PhysxWalker(IndexedMesh.of(mesh))),
    JOLT("Jolt", mesh -> new JoltWalker(IndexedMesh.of(mesh)));

    private final String title;
    private final Function<Mesh, Walker> maker;

    Engine(String title, Function<Mesh, Walker> maker) {
        this.title = title;
        this.maker = maker;
    }

    public String title() {
        return title;
    }

    /** The peers' native memory is left to the end of the process. */
    public Walker in(Mesh mesh) {
        return maker.apply(mesh);
    }
}
