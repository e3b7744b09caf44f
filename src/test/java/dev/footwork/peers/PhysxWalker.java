package dev.footwork.peers;

import org.joml.Vector3d;
import org.joml.Vector3dc;
import physx.PxTopLevelFunctions;
import physx.character.PxCapsuleClimbingModeEnum;
import physx.character.PxCapsuleControllerDesc;
import physx.character.PxController;
import physx.character.PxControllerCollisionFlagEnum;
import physx.character.PxControllerFilters;
import physx.character.PxControllerManager;
import physx.character.PxExtendedVec3;
import physx.common.PxIDENTITYEnum;
import physx.common.PxTransform;
import physx.common.PxVec3;
import physx.geometry.PxTriangleMeshGeometry;
import physx.physics.PxMaterial;
import physx.physics.PxRigidStatic;
import physx.physics.PxScene;
import physx.physics.PxSceneDesc;

/** PhysX's capsule controller in its constrained climbing mode. It has no ground snap, so the driver adds one. */
final class PhysxWalker implements Walker {
    private static final float LEAST_MOVE = 1e-4f;

    /** As far as Jolt reaches by default, in metres. */
    private static final float SNAP = 0.5f;

    private final PxMaterial material = Physx.PHYSICS.createMaterial(0.5f, 0.5f, 0);
    private final PxControllerManager manager;
    private final PxControllerFilters filters = new PxControllerFilters();
    private final PxVec3 motion = new PxVec3();
    private final PxExtendedVec3 position = new PxExtendedVec3();
    private final Vector3d feet = new Vector3d();
    private PxController controller;
    private double speed;
    private double vertical;
    private boolean grounded;

    PhysxWalker(IndexedMesh mesh) {
        PxSceneDesc description = new PxSceneDesc(Physx.SCALE);
        description.setCpuDispatcher(PxTopLevelFunctions.DefaultCpuDispatcherCreate(0));
        description.setFilterShader(PxTopLevelFunctions.DefaultFilterShader());
        PxScene scene = Physx.PHYSICS.createScene(description);
        PxRigidStatic level = Physx.PHYSICS.createRigidStatic(new PxTransform(PxIDENTITYEnum.PxIdentity));
        level.attachShape(Physx.PHYSICS.createShape(
                new PxTriangleMeshGeometry(Physx.cook(Physx.describe(mesh))), material, true));
        scene.addActor(level);
        manager = PxTopLevelFunctions.CreateControllerManager(scene);
    }

    @Override
    public void place(Vector3dc start, double metresPerSecond) {
        if (controller != null) {
            controller.release();
        }
        PxCapsuleControllerDesc description = new PxCapsuleControllerDesc();
        description.setRadius(RADIUS);
        description.setHeight(AXIS);
        description.setContactOffset(SKIN);
        description.setStepOffset(STEP_HEIGHT);
        description.setSlopeLimit((float) Math.cos(SLOPE_LIMIT));
        description.setClimbingMode(PxCapsuleClimbingModeEnum.eCONSTRAINED);
        description.setMaterial(material);
        controller = manager.createController(description);
        feet.set(start);
        writeFeet();
        speed = metresPerSecond;
        vertical = 0;
        grounded = false;
    }

    @Override
    public void tick(double x, double z) {
        boolean wasGrounded = grounded;
        vertical = (grounded ? 0 : vertical) - GRAVITY * TICK;
        grounded = move(x * speed * TICK, vertical * TICK, z * speed * TICK);
        readFeet();
        if (wasGrounded && !grounded) {
            grounded = move(0, -SNAP, 0);
            if (grounded) {
                readFeet();
            } else {
                writeFeet();
            }
        }
    }

    @Override
    public Vector3dc feet() {
        return feet;
    }

    @Override
    public boolean isGrounded() {
        return grounded;
    }

    private boolean move(double x, double y, double z) {
        return controller
                .move(Physx.set(motion, x, y, z), LEAST_MOVE, TICK, filters)
                .isSet(PxControllerCollisionFlagEnum.eCOLLISION_DOWN);
    }

    private void readFeet() {
        PxExtendedVec3 now = controller.getFootPosition();
        feet.set(now.getX(), now.getY(), now.getZ());
    }

    private void writeFeet() {
        position.setX(feet.x);
        position.setY(feet.y);
        position.setZ(feet.z);
        controller.setFootPosition(position);
    }
}
