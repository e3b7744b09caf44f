package dev.footwork.engines.runtime;

import dev.footwork.geometry.Mesh;
import dev.footwork.geometry.Surface;
import dev.footwork.level.Geometry;
import dev.footwork.level.Level;
import dev.footwork.level.Motion;
import dev.footwork.level.Platform;
import dev.footwork.level.Solid;
import dev.footwork.level.Track;
import dev.footwork.level.Volume;
import dev.footwork.motor.settings.Decimals;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Matrix3d;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Writes a level's solids and volumes into a Godot scene, as bodies and areas whose shapes draw themselves. */
final class DemoSolids {
    /**
     * Jolt has room for 10,240 bodies unless a project asks for more, so more still solids than this become one for
     * each surface.
     */
    private static final int MOST_STILL_BODIES = 2000;

    private final SceneText scene;
    private final double startTime;
    private final Map<Look, String> materials = new EnumMap<>(Look.class);

    /** The colours are red, green, blue and opacity. */
    private enum Look {
        FLOOR("0.55, 0.57, 0.6, 1"),
        BLOCK("0.72, 0.68, 0.6, 1"),
        SLOPE("0.45, 0.6, 0.75, 1"),
        MACHINE("0.62, 0.45, 0.75, 1"),
        ICE("0.7, 0.9, 0.97, 1"),
        MUD("0.42, 0.3, 0.18, 1"),
        BELT("0.22, 0.24, 0.27, 1"),
        PAD("0.3, 0.8, 0.35, 1"),
        LADDER("0.95, 0.75, 0.1, 0.9"),
        WATER("0.1, 0.45, 0.8, 0.5");

        private final String colour;

        Look(String numbers) {
            colour = "Color(" + numbers + ")";
        }

        static Look of(Surface surface) {
            if (surface.launches()) {
                return PAD;
            }
            if (surface.carries()) {
                return BELT;
            }
            return surface.traction() < 1 ? ICE : MUD;
        }

        boolean isSurface() {
            return this == ICE || this == MUD || this == BELT || this == PAD;
        }

        static Look of(Solid.Role role) {
            if (role == Solid.Scenery.FLOOR || role == Solid.Scenery.TERRAIN) {
                return FLOOR;
            }
            return role instanceof Solid.Slope ? SLOPE : BLOCK;
        }
    }

    private DemoSolids(SceneText scene, double startTime) {
        this.scene = scene;
        this.startTime = startTime;
    }

    static void write(Level level, SceneText scene) {
        DemoSolids writer = new DemoSolids(scene, level.spawn().time());
        writer.each("Solid", still(level.geometry()), writer::addStill);
        writer.each("Platform", level.geometry().platforms(), writer::addMoving);
        writer.each("Volume", level.volumes(), writer::addVolume);
    }

    private static List<Solid> still(Geometry geometry) {
        List<Solid> still = geometry.solids().stream()
                .filter(solid -> solid.motion() == null)
                .toList();
        if (still.size() <= MOST_STILL_BODIES) {
            return still;
        }
        Map<Surface, List<Mesh>> meshes = still.stream()
                .collect(Collectors.groupingBy(
                        Solid::surface, LinkedHashMap::new, Collectors.mapping(Solid::mesh, Collectors.toList())));
        return meshes.entrySet().stream()
                .map(alike ->
                        new Solid(Mesh.union(alike.getValue()), Solid.Scenery.TERRAIN, false).with(alike.getKey()))
                .toList();
    }

    /** Numbers the things under one node, as in Solids/Solid1. */
    private <T> void each(String noun, List<T> things, BiConsumer<String, T> add) {
        if (!things.isEmpty()) {
            scene.node(noun + "s", "Node3D");
        }
        for (int i = 0; i < things.size(); i++) {
            add.accept(noun + "s/" + noun + (i + 1), things.get(i));
        }
    }

    private void addStill(String path, Solid solid) {
        Surface surface = solid.surface();
        addBody(path, "StaticBody3D", surface);
        addShapes(path, solid.mesh(), solid.filled(), surface.isPlain() ? Look.of(solid.role()) : Look.of(surface));
    }

    private SceneText.Section addBody(String path, String type, Surface surface) {
        SceneText.Section body = scene.node(path, type);
        if (surface.carries()) {
            body.set("constant_linear_velocity", SceneText.vector(surface.belt()));
        }
        if (surface.traction() != 1) {
            body.set("metadata/footwork_traction", surface.traction());
        }
        if (surface.speedFactor() != 1) {
            body.set("metadata/footwork_speed_factor", surface.speedFactor());
        }
        if (surface.launches()) {
            body.set("metadata/footwork_launch", SceneText.vector(surface.launch()));
        }
        return body;
    }

    /** The body's origin is the point that it spins about. */
    private void addMoving(String path, Platform platform) {
        Motion motion = platform.motion();
        Mesh mesh = platform.solid().mesh();
        Vector3dc origin =
                motion.spin().length() > 0 ? motion.pivot() : mesh.extent().centre();
        List<Track.Waypoint> waypoints = motion.track().waypoints();
        addBody(path, "AnimatableBody3D", platform.solid().surface())
                .set(
                        "transform",
                        SceneText.transform(motion.placementAt(startTime).translate(origin)))
                .set("script", scene.file("Script", "demo/moving_solid.gd"))
                .set(
                        "times",
                        waypoints.stream()
                                .map(waypoint -> Decimals.shortest(waypoint.time()))
                                .collect(Collectors.joining(", ", "PackedFloat64Array(", ")")))
                .set("offsets", SceneText.vectors(waypoints.stream().map(Track.Waypoint::offset)))
                .set("repeat", codeOf(motion.track().repeat()))
                .set("spin", SceneText.vector(motion.spin()))
                .set("start_time", Decimals.shortest(startTime));
        Mesh centred = mesh.placed(new Matrix4d().translation(origin.negate(new Vector3d())));
        addShapes(path, centred, platform.solid().filled(), Look.MACHINE);
    }

    /** As the script's own enum numbers them. */
    private static int codeOf(Track.Repeat repeat) {
        return switch (repeat) {
            case ONCE -> 0;
            case LOOP -> 1;
            case PING_PONG -> 2;
        };
    }

    private void addVolume(String path, Volume volume) {
        boolean isLadder = volume.kind() == Volume.Kind.LADDER;
        Matrix4d pose = new Matrix4d(new Matrix3d(volume.axis(0), volume.axis(1), volume.axis(2)));
        scene.node(path, "Area3D", isLadder ? "footwork_ladder" : "footwork_water")
                .set("transform", SceneText.transform(pose.setTranslation(volume.centre())));
        addShape(path + "/Box", box(volume.halfSize().mul(2, new Vector3d())), isLadder ? Look.LADDER : Look.WATER);
    }

    private void addShapes(String body, Mesh mesh, boolean filled, Look look) {
        List<Box> boxes = filled ? Box.allOf(mesh) : List.of();
        if (boxes.isEmpty() && mesh.triangleCount() > 0) {
            addShape(body + "/Mesh", triangles(mesh), look);
        }
        for (int i = 0; i < boxes.size(); i++) {
            addShape(body + "/Box" + (i + 1), box(boxes.get(i).size()), look)
                    .set("transform", SceneText.transform(boxes.get(i).pose()));
        }
    }

    private SceneText.Section addShape(String path, String shape, Look look) {
        return scene.node(path, "CollisionShape3D")
                .set("shape", shape)
                .set("script", scene.file("Script", "demo/visible_shape.gd"))
                .set("material", materials.computeIfAbsent(look, this::material));
    }

    /** Jolt rounds a box's edges by its margin, and ours are sharp. */
    private String box(Vector3dc size) {
        return scene.resource("BoxShape3D", shape -> shape.set("margin", 0.0).set("size", SceneText.vector(size)));
    }

    /** Godot winds its faces clockwise, and they are solid from one side unless it is told otherwise. */
    private String triangles(Mesh mesh) {
        Stream<Vector3d> corners = IntStream.range(0, 3 * mesh.triangleCount())
                .mapToObj(i -> mesh.corner(i / 3, 2 - i % 3, new Vector3d()));
        return scene.resource(
                "ConcavePolygonShape3D",
                shape -> shape.set("data", SceneText.vectors(corners)).set("backface_collision", true));
    }

    private String material(Look look) {
        boolean isVolume = look == Look.LADDER || look == Look.WATER;
        return scene.resource("ShaderMaterial", material -> {
            material.set("shader", scene.file("Shader", isVolume ? "demo/volume.gdshader" : "demo/grid.gdshader"))
                    .set("shader_parameter/colour", look.colour);
            if (look.isSurface()) {
                material.set("shader_parameter/is_inlay", true);
            }
            if (look == Look.MACHINE || look == Look.LADDER) {
                material.set(isVolume ? "shader_parameter/has_rungs" : "shader_parameter/moves", true);
            }
        });
    }
}
