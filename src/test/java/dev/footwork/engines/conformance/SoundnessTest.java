package dev.footwork.engines.conformance;

import static dev.footwork.testing.Scenery.v;
import static org.assertj.core.api.Assertions.assertThat;

import dev.footwork.files.Library;
import dev.footwork.geometry.Capsule;
import dev.footwork.geometry.Contacts;
import dev.footwork.geometry.Vectors;
import dev.footwork.level.LevelCollider;
import dev.footwork.motor.settings.groups.BodySettings;
import dev.footwork.mover.BodyShape;
import dev.footwork.testing.Takes;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Restless play in clutter is too chaotic to follow the workbench's path, but it must be as sound in every engine. */
class SoundnessTest {
    private static final double YARD = 6;
    private static final double SECONDS = 15;
    /** How deep the capsule may ever be in a surface, in metres. */
    private static final double OVERLAP = 0.005;

    @ParameterizedTest
    @MethodSource("dev.footwork.engines.conformance.ConformanceTest#engines")
    void aCharacterNeverEndsATickInASolidOrOutsideItsYard(Engine engine, @TempDir Path folder) throws Exception {
        List<Case> cases = IntStream.range(0, Integer.getInteger("seeds", 6))
                .mapToObj(SoundnessTest::junkyard)
                .toList();
        List<List<Row>> rows = engine.play(cases, folder);
        for (int i = 0; i < cases.size(); i++) {
            assertSound(cases.get(i), rows.get(i));
        }
    }

    private static void assertSound(Case played, List<Row> rows) {
        LevelCollider solids = new LevelCollider(played.scene().level());
        BodyShape shape = BodySettings.shape(played.settings());
        Capsule capsule = new Capsule();
        capsule.radius = shape.outerRadius();
        capsule.axis.set(0, shape.axisLength(), 0);
        Contacts contacts = new Contacts();
        for (Row row : rows) {
            row.feet().add(0, capsule.radius, 0, capsule.base);
            solids.overlap(capsule, -OVERLAP, contacts);
            assertThat(contacts.size()).as("overlaps in %s at %s", played, row).isZero();
            assertThat(row.feet().y()).as("height in %s", played).isGreaterThan(-OVERLAP);
        }
        assertThat(rows)
                .as("%s goes somewhere", played)
                .anyMatch(row -> row.feet().length() > 1);
    }

    /** Four walls, and tumbled boxes with room at the origin. */
    private static Case junkyard(int seed) {
        Random random = new Random(seed);
        List<Piece> pieces = new ArrayList<>(List.of(Scenes.slab(-20, 20, 0)));
        IntStream.range(0, 4)
                .forEach(side -> pieces.add(Scenes.slab(YARD, YARD + 1, 30).turned(90 * side, Vectors.ZERO)));
        for (int i = 0; i < 16; i++) {
            Vector3d half = v(random.nextDouble(0.05, 1), random.nextDouble(0.05, 1), random.nextDouble(0.05, 1));
            Piece box = Piece.box(half.negate(new Vector3d()), half);
            Matrix4d place = new Matrix4d()
                    .rotationY(random.nextDouble(7))
                    .translate(random.nextDouble(2.7, YARD), random.nextDouble(-0.5, 1), 0)
                    .rotateXYZ(random.nextDouble(i % 3 + 1e-9), random.nextDouble(7), 0);
            pieces.add(new Piece(i % 2 == 0 ? Piece.Kind.BOX : Piece.Kind.CONVEX, box.mesh(), place, null));
        }
        Scene scene = new Scene("", "junkyard " + seed, pieces, List.of(), Takes.restless(random, SECONDS));
        return Case.of(seed % 2 == 0 ? scene : scene.asMesh(), Library.PRESETS.get(seed / 2 % Library.PRESETS.size()));
    }
}
