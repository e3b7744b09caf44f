package dev.footwork.bench;

import dev.footwork.geometry.Mesh;
import dev.footwork.geometry.TriangleTree;
import dev.footwork.peers.IndexedMesh;
import dev.footwork.peers.Physx;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import physx.cooking.PxTriangleMeshDesc;

/** Making a million triangles ready for queries. Each engine already has them in its own memory. */
@State(Scope.Thread)
public class BuildBenchmark {
    private Mesh mesh;
    private PxTriangleMeshDesc description;

    @Setup
    public void makeTerrain() {
        mesh = Route.METRE_CELLS_1M.mesh();
        description = Physx.describe(IndexedMesh.of(mesh));
    }

    @Benchmark
    public TriangleTree footwork() {
        return new TriangleTree(mesh);
    }

    @Benchmark
    public void physx() {
        Physx.cook(description).release();
    }
}
