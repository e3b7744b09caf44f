package dev.footwork.peers;

import java.util.stream.IntStream;
import physx.PxTopLevelFunctions;
import physx.common.PxBoundedData;
import physx.common.PxDefaultAllocator;
import physx.common.PxDefaultErrorCallback;
import physx.common.PxTolerancesScale;
import physx.common.PxVec3;
import physx.cooking.PxCookingParams;
import physx.cooking.PxTriangleMeshDesc;
import physx.geometry.PxTriangleMesh;
import physx.physics.PxPhysics;
import physx.support.PxArray_PxU32;
import physx.support.PxArray_PxVec3;

/** The one PhysX of this process, and its mesh cooking. */
public final class Physx {
    static final PxTolerancesScale SCALE = new PxTolerancesScale();
    static final PxPhysics PHYSICS = PxTopLevelFunctions.CreatePhysics(
            PxTopLevelFunctions.getPHYSICS_VERSION(),
            PxTopLevelFunctions.CreateFoundation(
                    PxTopLevelFunctions.getPHYSICS_VERSION(), new PxDefaultAllocator(), new PxDefaultErrorCallback()),
            SCALE);

    private Physx() {}

    /** Copies a mesh into native memory. */
    public static PxTriangleMeshDesc describe(IndexedMesh mesh) {
        PxArray_PxVec3 points = new PxArray_PxVec3();
        PxVec3 point = new PxVec3();
        mesh.vertices().forEach(vertex -> points.pushBack(set(point, vertex.x, vertex.y, vertex.z)));
        PxArray_PxU32 corners = new PxArray_PxU32();
        IntStream.of(mesh.corners()).forEach(corners::pushBack);
        PxTriangleMeshDesc description = new PxTriangleMeshDesc();
        description.setPoints(triples(points.begin(), mesh.vertices().size()));
        description.setTriangles(triples(corners.begin(), mesh.corners().length / 3));
        return description;
    }

    public static PxTriangleMesh cook(PxTriangleMeshDesc description) {
        return PxTopLevelFunctions.CreateTriangleMesh(new PxCookingParams(SCALE), description);
    }

    static PxVec3 set(PxVec3 vector, double x, double y, double z) {
        vector.setX((float) x);
        vector.setY((float) y);
        vector.setZ((float) z);
        return vector;
    }

    private static PxBoundedData triples(physx.NativeObject first, int count) {
        PxBoundedData data = new PxBoundedData();
        data.setData(first);
        data.setCount(count);
        data.setStride(3 * Float.BYTES);
        return data;
    }
}
