package dev.footwork.geometry;

import static dev.footwork.testing.Scenery.v;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ColliderTest {
    private static final Mesh TRIANGLE =
            new Mesh.Builder().face(v(0, 0, 0), v(4, 0, 0), v(0, 0, 4)).build();

    @ParameterizedTest
    @CsvSource({
        // Over the face, under it, beside an edge, off a corner, and through the face.
        "1, 2, 1, 1.5",
        "1, -4, 1, 2.5",
        "1, -0.5, -2, 1.5",
        "-2, 1, -2, 2.5",
        "1, -0.25, 1, -0.75"
    })
    void measuresTheGapToEachFeature(double x, double y, double z, double gap) {
        Contacts contacts = new Contacts();
        new Collider(new TriangleTree(TRIANGLE)).overlap(upright(v(x, y, z)), 10, contacts);
        assertThat(contacts.get(0).separation).isCloseTo(gap, within(1e-12));
    }

    @Test
    void aSweepStopsOnAnEdgeWhereTheSphereFirstTouchesIt() {
        Contact hit = new Contact();
        double share = new Collider(new TriangleTree(TRIANGLE)).sweep(upright(v(1, 2.4, -0.3)), v(0, -4, 0), hit);
        assertThat(share).isCloseTo(0.5, within(1e-9));
        assertThat(hit.normal.distance(0, 0.8, -0.6)).isLessThan(1e-9);
    }

    @Test
    void aSweepThatOnlyGrazesOrLeavesMisses() {
        Collider collider = new Collider(new TriangleTree(TRIANGLE));
        assertThat(collider.sweep(upright(v(1, 0.5, -2)), v(0, 0, 9), new Contact()))
                .isEqualTo(Collider.MISS);
        assertThat(collider.sweep(upright(v(1, 0.2, 1)), v(0, 0.1, 0), new Contact()))
                .isEqualTo(Collider.MISS);
    }

    @Test
    void emptyMeshesAndTrianglesWithNoAreaStopNothing() {
        for (Mesh mesh : List.of(
                new Mesh.Builder().build(),
                new Mesh.Builder().face(v(0, 0, 0), v(1, 0, 0), v(2, 0, 0)).build())) {
            assertThat(new Collider(new TriangleTree(mesh)).sweep(upright(v(1, 2, 0)), v(0, -4, 0), new Contact()))
                    .isEqualTo(Collider.MISS);
        }
    }

    @Test
    void theTreeAndItsCacheAnswerAsEachTriangleAloneDoes() {
        Random random = new Random(1);
        List<Mesh> triangles = Stream.generate(() -> point(random, 8))
                .limit(500)
                .map(at -> new Mesh.Builder()
                        .face(at, point(random, 2).add(at), point(random, 2).add(at))
                        .build())
                .toList();
        Mesh.Builder all = new Mesh.Builder();
        triangles.forEach(all::add);
        TriangleTree whole = new TriangleTree(all.build());
        Collider tree = new Collider(whole);
        List<Collider> alone =
                triangles.stream().map(TriangleTree::new).map(Collider::new).toList();
        Capsule capsule = upright(new Vector3d());
        Contact hit = new Contact();
        for (int i = 0; i < 2000; i++) {
            capsule.base.add(point(random, 0.4)).mul(0.998);
            Vector3d motion = point(random, i % 10 == 0 ? 6 : 0.3);
            double share = tree.sweep(capsule, motion, hit);
            assertThat(share).isEqualTo(new Collider(whole).sweep(capsule, motion, hit));
            // A sweep stops within 1e-10 m of the surface, from a start that depends on the other triangles.
            assertThat(share)
                    .isCloseTo(
                            alone.stream()
                                    .mapToDouble(each -> each.sweep(capsule, motion, hit))
                                    .min()
                                    .orElseThrow(),
                            within(1e-8));
            assertThat(tree.raycast(capsule.base, motion, hit))
                    .isEqualTo(alone.stream()
                            .mapToDouble(each -> each.raycast(capsule.base, motion, hit))
                            .min()
                            .orElseThrow());
            assertThat(touched(tree, capsule))
                    .isEqualTo(alone.stream()
                            .mapToInt(each -> touched(each, capsule))
                            .sum());
        }
    }

    private static int touched(Collider collider, Capsule capsule) {
        Contacts contacts = new Contacts();
        collider.overlap(capsule, 0.1, contacts);
        return contacts.size();
    }

    private static Capsule upright(Vector3dc base) {
        Capsule capsule = new Capsule();
        capsule.base.set(base);
        capsule.axis.set(0, 1, 0);
        capsule.radius = 0.5;
        return capsule;
    }

    private static Vector3d point(Random random, double reach) {
        return v(random.nextDouble(-reach, reach), random.nextDouble(-reach, reach), random.nextDouble(-reach, reach));
    }
}
