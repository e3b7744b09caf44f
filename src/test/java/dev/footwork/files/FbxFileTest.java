package dev.footwork.files;

import static dev.footwork.testing.Scenery.v;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.footwork.files.mesh.MeshObject;
import dev.footwork.geometry.Progress;
import dev.footwork.level.Geometry;
import dev.footwork.testing.LevelFiles;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CancellationException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.lwjgl.assimp.AIScene;
import org.lwjgl.assimp.Assimp;

class FbxFileTest {
    /** An L of area 3 in the file's XY plane, whose first corner cannot see all the others. It is used twice. */
    private static final String Z_UP_IN_METRES = """
            ; FBX 7.4.0 project file
            FBXHeaderExtension: {
              FBXVersion: 7400
            }
            GlobalSettings: {
              Properties70: {
                P: "UpAxis", "int", "Integer", "", 2
                P: "UpAxisSign", "int", "Integer", "", 1
                P: "FrontAxis", "int", "Integer", "", 1
                P: "FrontAxisSign", "int", "Integer", "", -1
                P: "UnitScaleFactor", "double", "Number", "", 100
              }
            }
            Objects: {
              Geometry: 1, "Geometry::L", "Mesh" {
                Vertices: *18 {
                  a: 2,0,0,2,1,0,1,1,0,1,2,0,0,2,0,0,0,0
                }
                PolygonVertexIndex: *6 {
                  a: 0,1,2,3,4,-6
                }
              }
              Model: 2, "Model::Hütte", "Mesh" {
                Properties70: {
                  P: "Lcl Translation", "Lcl Translation", "", "A", 10, 0, 3
                  P: "GeometricTranslation", "Vector3D", "Vector", "", 0, 4, 0
                  P: "Visibility", "Visibility", "", "A", 0
                }
              }
              Model: 3, "Model::Guides-noimp", "Null" {
              }
              NodeAttribute: 5, "NodeAttribute::", "LodGroup" {
              }
              Model: 4, "Model::Arrow", "Mesh" {
              }
            }
            Connections: {
              C: "OO", 2, 0
              C: "OO", 3, 0
              C: "OO", 4, 3
              C: "OO", 1, 2
              C: "OO", 1, 4
              C: "OO", 5, 3
            }
            """;

    /** The library keeps its numbers as floats. */
    private static final double FLOAT_ERROR = 1e-6;

    @TempDir
    Path folder;

    @Test
    void aTextFileIsPlacedInMetresWithYUpAndKeepsItsNames() throws Exception {
        Path file = write(("\uFEFF" + Z_UP_IN_METRES).getBytes(StandardCharsets.UTF_16LE));
        LoadedLevel loaded = LevelFiles.source(file).load(Progress.UNWATCHED);
        Geometry geometry = loaded.level().geometry();
        assertThat(geometry.area()).isCloseTo(3, within(FLOAT_ERROR));
        assertThat(geometry.extent().least().distance(v(10, 3, -6))).isLessThan(FLOAT_ERROR);
        assertThat(geometry.extent().greatest().distance(v(12, 3, -4))).isLessThan(FLOAT_ERROR);
        assertThat(loaded.objects())
                .containsExactly(
                        new MeshObject("Guides-noimp", 4, false, "marked not to be imported"),
                        new MeshObject("Hütte", 4, true, ""));
    }

    @Test
    void aBinaryFileIsInCentimetresUnlessItSaysOtherwise() throws Exception {
        Geometry geometry = LevelFiles.load(write(binaryFloor())).geometry();
        assertThat(geometry.extent().least().distance(v(-0.1, 0.5, -0.1))).isLessThan(FLOAT_ERROR);
        assertThat(geometry.area()).isCloseTo(0.04, within(FLOAT_ERROR));
    }

    @Test
    void aFileThatClaimsMoreThanItHoldsNeverReachesTheLibrary() throws Exception {
        byte[] whole = binaryFloor();
        assertThat(LevelFiles.refusal(write(Arrays.copyOf(whole, whole.length / 2))))
                .contains("cut off");
        int count = new String(whole, StandardCharsets.ISO_8859_1).indexOf("Verticesd") + "Verticesd".length();
        ByteBuffer.wrap(whole).order(ByteOrder.LITTLE_ENDIAN).putInt(count, 500_000_000);
        assertThat(LevelFiles.refusal(write(whole))).contains("declares more data than it holds");
    }

    @Test
    void aBadTextFileSaysWhatIsWrong() throws Exception {
        assertThat(refusal("7400", "6100")).contains("before 2011");
        assertThat(refusal("FBXVersion", "Version")).contains("no FBX header");
        assertThat(refusal("4,-6", "4,-60")).contains("cannot be decoded");
        assertThat(refusal("0,1,2,3,4", "0,1,2,4294967299,4")).contains("larger than any file can have");
    }

    /** The library follows this loop of parents until its stack overflows. */
    @Test
    void aCrashOfTheLibraryIsOnlyAMessage() throws Exception {
        assertThat(refusal("C: \"OO\", 4, 3", "C: \"OO\", 4, 3\nC: \"OO\", 3, 4"))
                .contains("cannot be decoded");
    }

    @Test
    void cancellingEndsTheDecoder() throws Exception {
        LevelSource source = LevelFiles.source(write(Z_UP_IN_METRES.getBytes(StandardCharsets.UTF_8)));
        List<ProcessHandle> before = ProcessHandle.current().children().toList();
        assertThatThrownBy(() -> source.load(share -> {
                    throw new CancellationException();
                }))
                .isInstanceOf(CancellationException.class);
        assertThat(ProcessHandle.current().children()).isSubsetOf(before);
    }

    private byte[] binaryFloor() throws IOException {
        AIScene floor = Assimp.aiImportFile(
                LevelFiles.floor(folder.resolve("floor.obj"), 50).toString(), 0);
        Path file = folder.resolve("floor.fbx");
        assertThat(Assimp.aiExportScene(floor, "fbx", file.toString(), 0)).isZero();
        Assimp.aiReleaseImport(floor);
        return Files.readAllBytes(file);
    }

    private String refusal(String good, String bad) throws IOException {
        return LevelFiles.refusal(write(Z_UP_IN_METRES.replace(good, bad).getBytes(StandardCharsets.UTF_8)));
    }

    private Path write(byte[] bytes) throws IOException {
        return Files.write(folder.resolve("mine.fbx"), bytes);
    }
}
