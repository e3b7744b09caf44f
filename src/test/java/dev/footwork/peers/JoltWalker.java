package dev.footwork.peers;

import com.github.stephengold.joltjni.BodyCreationSettings;
import com.github.stephengold.joltjni.BodyFilter;
import com.github.stephengold.joltjni.BroadPhaseLayerFilter;
import com.github.stephengold.joltjni.CapsuleShape;
import com.github.stephengold.joltjni.CharacterVirtual;
import com.github.stephengold.joltjni.CharacterVirtualSettings;
import com.github.stephengold.joltjni.ExtendedUpdateSettings;
import com.github.stephengold.joltjni.Float3;
import com.github.stephengold.joltjni.IndexedTriangle;
import com.github.stephengold.joltjni.IndexedTriangleList;
import com.github.stephengold.joltjni.Jolt;
import com.github.stephengold.joltjni.MapObj2Bp;
import com.github.stephengold.joltjni.MeshShapeSettings;
import com.github.stephengold.joltjni.ObjVsBpFilter;
import com.github.stephengold.joltjni.ObjVsObjFilter;
import com.github.stephengold.joltjni.ObjectLayerFilter;
import com.github.stephengold.joltjni.PhysicsSystem;
import com.github.stephengold.joltjni.Plane;
import com.github.stephengold.joltjni.Quat;
import com.github.stephengold.joltjni.RVec3;
import com.github.stephengold.joltjni.ShapeFilter;
import com.github.stephengold.joltjni.TempAllocator;
import com.github.stephengold.joltjni.TempAllocatorImpl;
import com.github.stephengold.joltjni.Vec3;
import com.github.stephengold.joltjni.enumerate.EActivation;
import com.github.stephengold.joltjni.enumerate.EGroundState;
import com.github.stephengold.joltjni.enumerate.EMotionType;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Jolt's CharacterVirtual, with its own stair walking and sticking to the floor. */
final class JoltWalker implements Walker {
    private static final int SCRATCH_BYTES = 1 << 20;

    static {
        try (InputStream library =
                Jolt.class.getResourceAsStream("/linux/x86-64/com/github/stephengold/libjoltjni.so")) {
            Path copy = Files.createTempFile("joltjni", ".so");
            Files.copy(library, copy, StandardCopyOption.REPLACE_EXISTING);
            System.load(copy.toString());
            Files.delete(copy);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        Jolt.registerDefaultAllocator();
        Jolt.installDefaultAssertCallback();
        Jolt.installDefaultTraceCallback();
        Jolt.newFactory();
        Jolt.registerTypes();
    }

    private final PhysicsSystem system = new PhysicsSystem();
    private final ExtendedUpdateSettings update = new ExtendedUpdateSettings();
    private final BodyFilter bodies = new BodyFilter();
    private final ShapeFilter shapes = new ShapeFilter();
    private final TempAllocator scratch = new TempAllocatorImpl(SCRATCH_BYTES);
    private final BroadPhaseLayerFilter broadLayers;
    private final ObjectLayerFilter layers;
    private final Vec3 gravity = new Vec3(0, -GRAVITY, 0);
    private final Vec3 velocity = new Vec3();
    private final Vector3d feet = new Vector3d();
    private CharacterVirtual character;
    private double speed;
    private EGroundState ground;

    JoltWalker(IndexedMesh mesh) {
        system.init(16, 0, 16, 16, new MapObj2Bp(1, 1).add(0, 0), new ObjVsBpFilter(1, 1), new ObjVsObjFilter(1));
        IndexedTriangleList triangles = new IndexedTriangleList();
        int[] corners = mesh.corners();
        triangles.resize(corners.length / 3);
        for (int i = 0; i < corners.length; i += 3) {
            triangles.set(i / 3, new IndexedTriangle(corners[i], corners[i + 1], corners[i + 2]));
        }
        List<Float3> vertices = mesh.vertices().stream()
                .map(vertex -> new Float3(vertex.x, vertex.y, vertex.z))
                .toList();
        BodyCreationSettings level = new BodyCreationSettings(
                new MeshShapeSettings(vertices, triangles), new RVec3(), new Quat(), EMotionType.Static, 0);
        system.getBodyInterface().createAndAddBody(level, EActivation.DontActivate);
        system.optimizeBroadPhase();
        broadLayers = system.getDefaultBroadPhaseLayerFilter(0);
        layers = system.getDefaultLayerFilter(0);
        update.setWalkStairsStepUp(new Vec3(0, STEP_HEIGHT, 0));
    }

    @Override
    public void place(Vector3dc start, double metresPerSecond) {
        CharacterVirtualSettings settings = new CharacterVirtualSettings();
        settings.setShape(new CapsuleShape(AXIS / 2, RADIUS));
        settings.setShapeOffset(new Vec3(0, AXIS / 2 + RADIUS, 0));
        settings.setSupportingVolume(new Plane(0, 1, 0, -RADIUS));
        settings.setCharacterPadding(SKIN);
        settings.setMaxSlopeAngle(SLOPE_LIMIT);
        character = new CharacterVirtual(settings, new RVec3(start.x(), start.y(), start.z()), new Quat(), 0, system);
        feet.set(start);
        velocity.set(0, 0, 0);
        speed = metresPerSecond;
        ground = EGroundState.InAir;
    }

    @Override
    public void tick(double x, double z) {
        float vertical = (ground == EGroundState.OnGround ? 0 : velocity.getY()) - GRAVITY * TICK;
        velocity.set((float) (x * speed), vertical, (float) (z * speed));
        character.setLinearVelocity(velocity);
        character.extendedUpdate(TICK, gravity, update, broadLayers, layers, bodies, shapes, scratch);
        RVec3 position = character.getPosition();
        feet.set(position.xx(), position.yy(), position.zz());
        ground = character.getGroundState();
    }

    @Override
    public Vector3dc feet() {
        return feet;
    }

    @Override
    public boolean isGrounded() {
        return ground == EGroundState.OnGround || ground == EGroundState.OnSteepGround;
    }
}
