package dev.footwork.replay;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.footwork.geometry.Mesh;
import dev.footwork.geometry.Pose;
import dev.footwork.level.Features;
import dev.footwork.level.Landmark;
import dev.footwork.level.Level;
import dev.footwork.level.Motion;
import dev.footwork.level.Solid;
import dev.footwork.level.Spawn;
import dev.footwork.level.Track;
import dev.footwork.level.UniformGravity;
import dev.footwork.level.Volume;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import org.joml.Vector3d;

/**
 * The course of the first release, triangle for triangle. The built-in course may gain stations; this one never
 * changes. It is no level file, because that cannot hold a filled solid of any shape, exact to the last bit.
 */
record FrozenCourse(List<Piece> solids, List<Box> volumes, List<Start> stations) {
    static Level load() throws IOException {
        try (InputStream json = FrozenCourse.class.getResourceAsStream("course.json")) {
            return new ObjectMapper().readValue(json, FrozenCourse.class).level();
        }
    }

    private Level level() {
        Features features = new Features(
                volumes.stream().map(Box::volume).toList(),
                List.of(),
                stations.stream().map(Start::landmark).toList());
        return new Level(
                "Course",
                Spawn.ORIGIN,
                UniformGravity.Y_UP,
                solids.stream().map(Piece::solid).toList(),
                features);
    }

    record Piece(List<double[]> vertices, int[] corners, Movement movement) {
        Solid solid() {
            Mesh.Builder mesh = new Mesh.Builder();
            vertices.forEach(vertex -> mesh.vertex(new Vector3d(vertex)));
            for (int i = 0; i < corners.length; i += 3) {
                mesh.triangle(corners[i], corners[i + 1], corners[i + 2]);
            }
            return new Solid(mesh.build(), Solid.Scenery.BLOCK, true, movement == null ? null : movement.motion());
        }
    }

    record Movement(List<Stop> path, Track.Repeat repeat, double[] spin, double[] pivot) {
        Motion motion() {
            List<Track.Waypoint> waypoints = path.stream()
                    .map(stop -> new Track.Waypoint(stop.time(), new Vector3d(stop.offset())))
                    .toList();
            return new Motion(new Track(waypoints, repeat), new Vector3d(spin), new Vector3d(pivot));
        }
    }

    record Stop(double time, double[] offset) {}

    record Box(Volume.Kind kind, double[] size, double[] position, double yaw) {
        Volume volume() {
            return new Volume(kind, new Vector3d(size), Pose.of(new Vector3d(position), new Vector3d(0, yaw, 0)));
        }
    }

    record Start(String name, double[] position, double yaw, double time) {
        Landmark landmark() {
            return new Landmark(name, new Spawn(new Vector3d(position), yaw).at(time));
        }
    }
}
