package dev.footwork.level;

import dev.footwork.geometry.Mesh;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector3d;

/** A Möbius strip to walk round: one lap ends under the spawn, and two end on it. */
final class MobiusLevel {
    private static final MobiusStrip STRIP = new MobiusStrip(20, 10);

    /** One band for each pair of grid squares. */
    private static final int BANDS = 63;

    /** So many cells keep the triangles within 3 mm of the true surface. */
    private static final int CELLS_ALONG_A_BAND = 6;

    private static final int CELLS_ACROSS = 12;

    private MobiusLevel() {}

    static Level build(String name) {
        List<Solid> bands =
                IntStream.range(0, BANDS).mapToObj(MobiusLevel::band).toList();
        return new Level(name, new Spawn(new Vector3d(STRIP.radius(), 0, 0), 0), STRIP, bands, List.of());
    }

    private static Solid band(int index) {
        Mesh mesh = STRIP.piece(360.0 * index / BANDS, 360.0 * (index + 1) / BANDS, CELLS_ALONG_A_BAND, CELLS_ACROSS);
        return new Solid(mesh, new Solid.Curved(STRIP, (double) index / BANDS), false);
    }
}
