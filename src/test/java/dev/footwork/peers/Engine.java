package dev.footwork.peers;

import dev.footwork.geometry.Mesh;
import java.util.List;
import java.util.function.Function;

/** The character controllers that run the same scenes. */
public enum Engine {
    FOOTWORK(mesh -> new FootworkWalker(mesh, false)),
    FOOTWORK_WITH_MOVES(mesh -> new FootworkWalker(mesh, true)),
    PHYSX(mesh -> new PhysxWalker(IndexedMesh.of(mesh))),
    JOLT(mesh -> new JoltWalker(IndexedMesh.of(mesh)));

    /** One of each make. Moves do not change how Footwork walks. */
    static final List<Engine> MAKES = List.of(FOOTWORK, PHYSX, JOLT);

    private final Function<Mesh, Walker> maker;

    Engine(Function<Mesh, Walker> maker) {
        this.maker = maker;
    }

    /** The peers' native memory is left to the end of the process. */
    public Walker in(Mesh mesh) {
        return maker.apply(mesh);
    }
}
