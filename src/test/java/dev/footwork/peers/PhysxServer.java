package dev.footwork.peers;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.joml.Vector3f;
import physx.PxTopLevelFunctions;
import physx.common.PxIDENTITYEnum;
import physx.common.PxQuat;
import physx.common.PxTransform;
import physx.common.PxVec3;
import physx.cooking.PxConvexFlagEnum;
import physx.cooking.PxConvexFlags;
import physx.cooking.PxConvexMeshDesc;
import physx.cooking.PxCookingParams;
import physx.geometry.PxBoxGeometry;
import physx.geometry.PxCapsuleGeometry;
import physx.geometry.PxConvexMeshGeometry;
import physx.geometry.PxGeometry;
import physx.geometry.PxGeometryQuery;
import physx.geometry.PxSphereGeometry;
import physx.geometry.PxTriangleMeshGeometry;
import physx.physics.PxHitFlagEnum;
import physx.physics.PxHitFlags;
import physx.physics.PxLocationHit;
import physx.physics.PxRaycastHit;
import physx.physics.PxSweepHit;

/**
 * Answers another process's queries with PhysX. A message is a count and then so many floats. A query ends with the
 * ids of the shapes that it is about, and a hit is an id, a distance, a point and a normal.
 */
public final class PhysxServer {
    private static final int MOST_BYTES = 1 << 18;

    /** PhysX lays a capsule along X, and this quarter turn about Z stands it up. */
    private static final PxQuat UPRIGHT = new PxQuat(0, 0, (float) Math.sqrt(0.5), (float) Math.sqrt(0.5));

    /** The first five have no reply. */
    private enum Request {
        BOX,
        CONVEX,
        MESH,
        CAPSULE,
        POSE,
        SWEEP,
        RAY,
        OVERLAP,
        PENETRATION
    }

    private record Shape(int id, PxGeometry geometry, PxTransform pose) {}

    private final Map<Integer, Shape> shapes = new HashMap<>();
    private final ByteBuffer reply = ByteBuffer.allocate(MOST_BYTES).order(ByteOrder.nativeOrder());
    private final PxCookingParams cooking = new PxCookingParams(Physx.SCALE);
    private final PxHitFlags plain = flags(PxHitFlagEnum.eDEFAULT.value);
    private final PxHitFlags wayOut = flags(PxHitFlagEnum.eDEFAULT.value | PxHitFlagEnum.eMTD.value);
    private final PxHitFlags sweeping;
    private final PxCapsuleGeometry capsule = new PxCapsuleGeometry(1, 1);
    private final PxSphereGeometry sphere = new PxSphereGeometry(1);
    private final PxTransform probePose = new PxTransform(new PxVec3(0, 0, 0), UPRIGHT);
    private final PxTransform otherPose = new PxTransform(PxIDENTITYEnum.PxIdentity);
    private final PxVec3 origin = new PxVec3();
    private final PxVec3 direction = new PxVec3();
    private final PxSweepHit sweepHit = new PxSweepHit();
    private final PxRaycastHit rayHit = new PxRaycastHit();
    private FloatBuffer request = FloatBuffer.allocate(0);

    /** PhysX has two kinds of sweep, and an engine may use either. */
    public PhysxServer(boolean preciseSweeps) {
        sweeping = flags(PxHitFlagEnum.eDEFAULT.value | (preciseSweeps ? PxHitFlagEnum.ePRECISE_SWEEP.value : 0));
    }

    /** Returns when the requests end. */
    public void serve(InputStream requests, OutputStream replies) throws IOException {
        for (request = read(requests, 1); request.hasRemaining(); request = read(requests, 1)) {
            request = read(requests, (int) request.get());
            Request kind = Request.values()[(int) request.get()];
            reply.position(Float.BYTES);
            answer(kind);
            if (kind.compareTo(Request.POSE) > 0) {
                replies.write(reply.putFloat(0, (reply.position() >> 2) - 1).array(), 0, reply.position());
                replies.flush();
            }
        }
    }

    private static FloatBuffer read(InputStream requests, int floats) throws IOException {
        return ByteBuffer.wrap(requests.readNBytes(Float.BYTES * floats))
                .order(ByteOrder.nativeOrder())
                .asFloatBuffer();
    }

    private void answer(Request kind) {
        switch (kind) {
            case BOX -> add(request.get(), new PxBoxGeometry(request.get(), request.get(), request.get()));
            case CONVEX -> add(request.get(), cookConvex(nextMesh()));
            case MESH -> add(request.get(), new PxTriangleMeshGeometry(Physx.cook(Physx.describe(nextMesh()))));
            case CAPSULE -> add(request.get(), new PxCapsuleGeometry(request.get(), request.get()));
            case POSE -> place(nextShape());
            case SWEEP -> sweep(nextProbe());
            case RAY -> ray();
            case OVERLAP -> overlap(nextProbe());
            case PENETRATION -> penetration(nextProbe());
        }
    }

    private void add(float id, PxGeometry geometry) {
        shapes.put((int) id, new Shape((int) id, geometry, new PxTransform(PxIDENTITYEnum.PxIdentity)));
    }

    private void place(Shape shape) {
        nextPose(shape.pose());
        if (shape.geometry() instanceof PxCapsuleGeometry) {
            shape.pose().setQ(UPRIGHT);
        }
    }

    private void sweep(PxGeometry probe) {
        nextVector(direction);
        float distance = request.get();
        while (request.hasRemaining()) {
            Shape shape = nextShape();
            if (PxGeometryQuery.sweep(
                    direction, distance, probe, probePose, shape.geometry(), shape.pose(), sweepHit, sweeping)) {
                put(shape, sweepHit);
            }
        }
    }

    private void ray() {
        nextVector(origin);
        nextVector(direction);
        float distance = request.get();
        while (request.hasRemaining()) {
            Shape shape = nextShape();
            if (PxGeometryQuery.raycast(origin, direction, shape.geometry(), shape.pose(), distance, plain, 1, rayHit)
                    > 0) {
                put(shape, rayHit);
            }
        }
    }

    private void overlap(PxGeometry probe) {
        while (request.hasRemaining()) {
            Shape shape = nextShape();
            if (PxGeometryQuery.overlap(probe, probePose, shape.geometry(), shape.pose())) {
                reply.putFloat(shape.id());
            }
        }
    }

    /** The binding lacks computePenetration, but a sweep from inside gives the way out, at a negative distance. */
    private void penetration(PxGeometry probe) {
        nextPose(otherPose);
        Shape shape = nextShape();
        if (shape.geometry() instanceof PxCapsuleGeometry) {
            otherPose.setQ(UPRIGHT);
        }
        Physx.set(direction, 0, -1, 0);
        if (PxGeometryQuery.sweep(direction, 0, probe, probePose, shape.geometry(), otherPose, sweepHit, wayOut)) {
            put(shape, sweepHit);
        }
    }

    private PxGeometry cookConvex(IndexedMesh mesh) {
        PxConvexMeshDesc description = new PxConvexMeshDesc();
        description.setPoints(Physx.describe(mesh).getPoints());
        description.setFlags(new PxConvexFlags((short) PxConvexFlagEnum.eCOMPUTE_CONVEX.value));
        return new PxConvexMeshGeometry(PxTopLevelFunctions.CreateConvexMesh(cooking, description));
    }

    private IndexedMesh nextMesh() {
        Map<Vector3f, Integer> indices = new LinkedHashMap<>();
        int[] corners = new int[request.remaining() / 3];
        for (int i = 0; i < corners.length; i++) {
            corners[i] = indices.computeIfAbsent(
                    new Vector3f(request.get(), request.get(), request.get()), vertex -> indices.size());
        }
        return new IndexedMesh(List.copyOf(indices.keySet()), corners);
    }

    /** A centre, a radius, and half of an upright axis. */
    private PxGeometry nextProbe() {
        nextVector(probePose.getP());
        sphere.setRadius(request.get());
        capsule.setRadius(sphere.getRadius());
        capsule.setHalfHeight(request.get());
        return capsule.getHalfHeight() > 0 ? capsule : sphere;
    }

    private Shape nextShape() {
        return shapes.get((int) request.get());
    }

    private void nextPose(PxTransform pose) {
        nextVector(pose.getP());
        PxQuat turn = pose.getQ();
        turn.setX(request.get());
        turn.setY(request.get());
        turn.setZ(request.get());
        turn.setW(request.get());
    }

    private void nextVector(PxVec3 vector) {
        Physx.set(vector, request.get(), request.get(), request.get());
    }

    private void put(Shape shape, PxLocationHit hit) {
        reply.putFloat(shape.id()).putFloat(hit.getDistance());
        for (PxVec3 vector : List.of(hit.getPosition(), hit.getNormal())) {
            reply.putFloat(vector.getX()).putFloat(vector.getY()).putFloat(vector.getZ());
        }
    }

    private static PxHitFlags flags(int bits) {
        return new PxHitFlags((short) bits);
    }
}
