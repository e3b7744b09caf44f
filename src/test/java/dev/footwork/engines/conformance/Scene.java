package dev.footwork.engines.conformance;

import dev.footwork.geometry.Extent;
import dev.footwork.geometry.Mesh;
import dev.footwork.geometry.Pose;
import dev.footwork.geometry.Vectors;
import dev.footwork.level.Features;
import dev.footwork.level.Level;
import dev.footwork.level.Spawn;
import dev.footwork.level.UniformGravity;
import dev.footwork.level.Volume;
import dev.footwork.replay.Take;
import java.util.List;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * A small level and a take in it. The character starts at the origin, unless the take says otherwise.
 *
 * @param topic the row of the manual's table that it counts toward
 */
record Scene(String topic, String name, List<Piece> pieces, List<Volume> volumes, Take take) {
    boolean hasPlatforms() {
        return pieces.stream().anyMatch(piece -> piece.motion() != null);
    }

    /** The same, with all that is still and plain as one triangle mesh, and each still surface as another. */
    Scene asMesh() {
        Mesh still = Mesh.union(pieces.stream()
                .filter(Piece::isStillAndPlain)
                .map(piece -> piece.solid().mesh())
                .toList());
        Stream<Piece> others = pieces.stream()
                .filter(piece -> !piece.isStillAndPlain())
                .map(piece -> piece.motion() != null
                        ? piece
                        : Piece.of(Piece.Kind.MESH, piece.solid().mesh()).with(piece.surface()));
        return new Scene(
                topic,
                name + " as a mesh",
                Stream.concat(Stream.of(Piece.of(Piece.Kind.MESH, still)), others)
                        .toList(),
                volumes,
                take);
    }

    /** The same far from the origin, where single precision is coarse. It may have no platforms or volumes. */
    Scene farAway() {
        Vector3d place = new Vector3d(700, 60, -700);
        return new Scene(
                "1 km from the origin",
                name + " far away",
                pieces.stream().map(piece -> piece.shifted(place)).toList(),
                volumes,
                take.from(new Spawn(place, 0)));
    }

    Scene with(Volume.Kind kind, Vector3dc least, Vector3dc greatest) {
        Extent box = new Extent(least, greatest);
        return with(new Volume(kind, box.size(), Pose.of(box.centre(), Vectors.ZERO)));
    }

    Scene with(Volume volume) {
        return new Scene(
                topic,
                name,
                pieces,
                Stream.concat(volumes.stream(), Stream.of(volume)).toList(),
                take);
    }

    Level level() {
        return new Level(
                name,
                Spawn.ORIGIN,
                UniformGravity.Y_UP,
                pieces.stream().map(Piece::solid).toList(),
                new Features(volumes, List.of(), List.of()));
    }
}
