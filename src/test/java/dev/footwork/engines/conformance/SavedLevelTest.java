package dev.footwork.engines.conformance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.footwork.engines.Export;
import dev.footwork.files.LevelSource;
import dev.footwork.files.Library;
import dev.footwork.files.mesh.MeshImport;
import dev.footwork.files.text.BadInputException;
import dev.footwork.geometry.Contact;
import dev.footwork.geometry.Extent;
import dev.footwork.geometry.Interior;
import dev.footwork.geometry.Mesh;
import dev.footwork.geometry.Progress;
import dev.footwork.geometry.Surface;
import dev.footwork.level.Level;
import dev.footwork.level.LevelCollider;
import dev.footwork.level.Shapes;
import dev.footwork.level.Solid;
import dev.footwork.level.Volume;
import dev.footwork.level.builtin.BuiltInLevel;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.assertj.core.data.Percentage;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The addon saves a scene's colliders as a level. The scenes are in save_levels.gd. */
class SavedLevelTest {
    /** In metres. Godot works in single precision, and snaps a mesh's faces to a tenth of a millimetre. */
    private static final double EXACT = 2e-4;

    /** Flat faces fall short of a round shape's area by less than this. */
    private static final Percentage ROUND = Percentage.withPercentage(0.5);

    private static final Percentage FLAT = Percentage.withPercentage(0.01);
    private static final double RAY_HEIGHT = 100;

    @TempDir
    static Path folder;

    private static boolean isSaved;

    /** Godot runs once, but from a test, so that each test is reported as skipped where there is no Godot. */
    @BeforeEach
    void saveTheScenes() throws Exception {
        if (!isSaved) {
            Export.toGodot(Library.builtInPreset("impulse"), BuiltInLevel.COURSE.level())
                    .write(folder.resolve(Godot.ADDON));
            assertThat(Godot.GODOT_PHYSICS.run(folder, "save_levels.gd")).doesNotContain("ERROR", "WARNING");
            isSaved = true;
        }
    }

    @Test
    void aBoxUnderATurnedAndScaledParentStaysABox() throws Exception {
        Level level = load("boxes");
        assertBounds(level, v(7, 0, -3), v(13, 4, -1));
        assertThat(level.geometry().area()).isCloseTo(2 * (2 * 4 + 4 * 6 + 6 * 2), FLAT);
        assertThat(text("boxes.json")).contains("\"box\"", "\"rotation\":[0.0,90.0,0.0]");
        assertThat(folder.resolve("boxes_meshes")).doesNotExist();
    }

    /** A node turns about Z, then X, then Y, and a level in another order. */
    @ParameterizedTest
    @CsvSource({"0, 20, 30, 40", "1, 25, 90, 0", "2, 0, 89.99, 70", "3, 0, 180, 90"})
    void aTiltedBoxKeepsItsCorners(int index, double x, double y, double z) throws Exception {
        Mesh expected = Shapes.box(v(-0.5, -1, -1.5), v(0.5, 1, 1.5))
                .placed(new Matrix4d()
                        .translation(10.0 * index, 0, 0)
                        .rotateYXZ(Math.toRadians(y), Math.toRadians(x), Math.toRadians(z)));
        Mesh saved = load("tilted").geometry().solids().get(index).mesh();
        for (int i = 0; i < 3 * expected.triangleCount(); i++) {
            assertNear(saved.corner(i / 3, i % 3, new Vector3d()), expected.corner(i / 3, i % 3, new Vector3d()));
        }
    }

    @Test
    void aShearedAndMirroredBoxBecomesAMesh() throws Exception {
        Level level = load("sheared");
        double root = Math.sqrt(2);
        assertBounds(level, v(-6 - root, -0.5, -root / 2), v(-6 + root, 0.5, root / 2));
        assertThat(level.geometry().area()).isCloseTo(2 * 2 + 4 * Math.sqrt(2.5), FLAT);
        assertThat(new Interior(level.geometry().tree()).contains(v(-6, 0, 0)))
                .as("it faces outward")
                .isTrue();
    }

    @Test
    void roundShapesKeepTheirSizes() throws Exception {
        assertBounds(load("sphere"), v(-2, -1, -2), v(2, 3, 2));
        assertThat(load("sphere").geometry().area()).isCloseTo(4 * Math.PI * 4, ROUND);
        assertBounds(load("cylinder"), v(-3, -1, -1), v(3, 1, 1));
        assertThat(load("cylinder").geometry().area()).isCloseTo(2 * Math.PI * (6 + 1), ROUND);
        assertBounds(load("capsule"), v(-1, -2.5, -1), v(1, 2.5, 1));
        assertThat(load("capsule").geometry().area()).isCloseTo(2 * Math.PI * 3 + 4 * Math.PI, ROUND);
    }

    @Test
    void aConvexShapeIsTheHullOfItsPoints() throws Exception {
        assertBounds(load("convex"), v(0, 0, 0), v(1.2, 1.2, 1.2));
        assertThat(load("convex").geometry().area()).isCloseTo(6 * 1.2 * 1.2, FLAT);
        assertThat(load("slanted_drum").geometry().area()).isCloseTo(2 * Math.PI * 0.5 * (2 + 0.5), ROUND);
        assertBounds(load("flat_convex"), v(0, 1, 0), v(2, 1, 3));
        assertThat(load("flat_convex").geometry().area()).isCloseTo(2 * 3, FLAT);
        assertBounds(load("polygon"), v(0, 0, -1), v(4, 3, 1));
        assertThat(load("polygon").geometry().area()).isCloseTo(4 * 3 + 2 * (3 + 4 + 5), FLAT);
    }

    @Test
    void aConcaveShapeKeepsItsTriangles() throws Exception {
        assertBounds(load("concave"), v(0, 2, 0), v(6, 2, 8));
        assertThat(load("concave").geometry().area()).isCloseTo(6 * 8 / 2.0, FLAT);
    }

    @Test
    void aHeightMapIsSplitAlongGodotsDiagonals() throws Exception {
        Level level = load("height_map");
        assertBounds(level, v(-2, 0, -1), v(2, 2, 1));
        assertHeight(level, 1, 0, 0);
        assertHeight(level, 1.5, 0.5, 1);
    }

    @Test
    void aWorldBoundaryBecomesASlab() throws Exception {
        assertHeight(load("boundary"), 0, 0, 3);
        assertHeight(load("boundary"), 4, 300, 0);
        assertThat(text("boundary.txt")).contains("has no end");
    }

    @Test
    void csgIsSavedAsItIsCut() throws Exception {
        Level level = load("csg");
        assertBounds(level, v(-2, 0, -2), v(5.5, 2, 2));
        assertThat(level.geometry().area()).isCloseTo(2 * (16 + 8 + 8) + 4 + 6, FLAT);
        assertHeight(level, 0, 0, 1);
        assertHeight(level, 1, 1, 2);
        assertThat(text("csg.json")).containsOnlyOnce("\"box\"");
        assertThat(text("csg.txt")).contains("Ghost is left out");
    }

    @Test
    void theCellsOfAGridMapShareTheirMeshes() throws Exception {
        Level level = load("grid");
        assertBounds(level, v(0, 10, 0), v(6, 12, 2));
        assertHeight(level, 1, 1, 11);
        assertHeight(level, 3.5, 1, 11.5);
        assertHeight(level, 5, 0.25, 11.75);
        assertThat(folder.resolve("grid_meshes").toFile().list()).containsExactlyInAnyOrder("1.obj", ".gdignore");
        assertThat(text("grid.txt")).contains("Tiles has cells whose items have no collision shape");
    }

    @Test
    void theCharacterIsTheSpawnAndMarkedAreasAreVolumes() throws Exception {
        Level level = load("mixed");
        assertThat(level.name()).isEqualTo("Tür \\ 塔");
        assertNear(level.spawn().position(), v(1, 0, 2));
        assertThat(level.spawn().yaw()).isCloseTo(135, within(EXACT));
        assertThat(level.volumes()).extracting(Volume::kind).containsExactly(Volume.Kind.LADDER, Volume.Kind.WATER);
        assertNear(level.volumes().get(0).halfSize(), v(0.5, 2, 0.1));
        assertNear(level.waters().get(0).centre(), v(-3, 1, 0));
        assertNear(level.waters().get(0).halfSize(), v(1, 1, 1));
    }

    @Test
    void marksOnBodiesAndCsgBecomeSurfacesAndAWrongOneIsNamed() throws Exception {
        assertThat(surfacesOf(load("surfaces")))
                .containsExactly(
                        new Surface(0.25, 2, v(0, 0, 0), v(0, 0, 0)),
                        new Surface(1, 1, v(3, 0, -1), v(0, 0, 0)),
                        new Surface(1, 1, v(0, 0, 2), v(0, 9, 0)));
        assertThat(text("surfaces.txt").lines())
                .endsWith(
                        "Wrong has a footwork_traction that is left out. Make it a number from 0.01 to 10.",
                        "Wrong has a footwork_launch that is left out. Make it a Vector3.");
    }

    @Test
    void whatIsLeftOutIsNamed() throws Exception {
        assertBounds(load("mixed"), v(-5, -1, -5), v(5, 3.5, 5));
        assertThat(text("mixed.txt").lines().map(note -> note.substring(0, note.indexOf(' '))))
                .containsExactlyInAnyOrder("Lift", "Crate", "Net", "Pond", "Spike/Shape");
    }

    @ParameterizedTest
    @CsvSource({"empty, nothing to collide with", "outside, not in the tree", "misnamed, .json", "unwritable, cannot be"
    })
    void aSaveThatCannotBeDoneSaysWhy(String name, String cause) throws Exception {
        assertThat(text(name + ".txt")).contains(cause);
        assertThat(folder.toFile().list())
                .filteredOn(file -> file.startsWith(name))
                .containsExactly(name + ".txt");
    }

    @Test
    void theCourseComesBackAsItStoodAtTheStart() throws Exception {
        Level course = BuiltInLevel.COURSE.level();
        Level back = load("my levels/the course");
        Extent extent = course.geometry().extent();
        assertBounds(back, extent.least(), extent.greatest());
        assertThat(back.geometry().area()).isCloseTo(course.geometry().area(), FLAT);
        for (double x = extent.least().x() + 0.013; x < extent.greatest().x(); x += 0.371) {
            for (double z = extent.least().z() + 0.017; z < extent.greatest().z(); z += 0.373) {
                assertHeight(back, x, z, heightAt(course, x, z));
            }
        }
        assertThat(back.volumes()).zipSatisfy(course.volumes(), (saved, original) -> {
            assertThat(saved.kind()).isEqualTo(original.kind());
            assertNear(saved.mesh(0).extent().least(), original.mesh(0).extent().least());
            assertNear(
                    saved.mesh(0).extent().greatest(), original.mesh(0).extent().greatest());
        });
        assertThat(surfacesOf(back)).isNotEmpty().zipSatisfy(surfacesOf(course), (saved, original) -> {
            assertThat(saved.traction()).isEqualTo(original.traction());
            assertThat(saved.speedFactor()).isEqualTo(original.speedFactor());
            assertNear(saved.belt(), original.belt());
            assertNear(saved.launch(), original.launch());
        });
        assertThat(text("course.txt").lines())
                .hasSameSizeAs(course.geometry().platforms())
                .allMatch(note -> note.contains("its motion is left out"));
    }

    private static List<Surface> surfacesOf(Level level) {
        return level.geometry().solids().stream()
                .map(Solid::surface)
                .filter(surface -> !surface.isPlain())
                .toList();
    }

    private static Level load(String name) throws BadInputException {
        return new LevelSource.FromFile(folder.resolve(name + ".json"), MeshImport.AS_IT_IS)
                .load(Progress.UNWATCHED)
                .level();
    }

    private static String text(String file) throws IOException {
        return Files.readString(folder.resolve(file));
    }

    private static double heightAt(Level level, double x, double z) {
        double share =
                new LevelCollider(level).at(0).raycast(v(x, RAY_HEIGHT, z), v(0, -2 * RAY_HEIGHT, 0), new Contact());
        return RAY_HEIGHT * (1 - 2 * Math.min(1, share));
    }

    private static void assertHeight(Level level, double x, double z, double height) {
        assertThat(heightAt(level, x, z)).as("the height at %s, %s", x, z).isCloseTo(height, within(EXACT));
    }

    private static void assertBounds(Level level, Vector3dc least, Vector3dc greatest) {
        assertNear(level.geometry().extent().least(), least);
        assertNear(level.geometry().extent().greatest(), greatest);
    }

    private static void assertNear(Vector3dc actual, Vector3dc expected) {
        assertThat(actual.distance(expected))
                .as("from %s to %s", actual, expected)
                .isLessThan(EXACT);
    }

    private static Vector3d v(double x, double y, double z) {
        return new Vector3d(x, y, z);
    }
}
