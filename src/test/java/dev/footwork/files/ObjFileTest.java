package dev.footwork.files;

import static dev.footwork.testing.Scenery.v;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.footwork.files.text.BadInputException;
import dev.footwork.geometry.Extent;
import dev.footwork.geometry.Mesh;
import dev.footwork.level.Level;
import dev.footwork.motor.settings.Settings;
import dev.footwork.testing.LevelFiles;
import dev.footwork.testing.OtherJvm;
import dev.footwork.testing.Puppet;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class ObjFileTest {
    /** A U of area 7, whose fan from any corner but the two inner ones would cover its bay. */
    private static final String U_SHAPE = """
            v 0 0 0
            v 0 0 3
            v 1 0 3
            v 1 0 1
            v 2 0 1
            v 2 0 3
            v 3 0 3
            v 3 0 0
            f 1 2 3 4 5 6 7 8
            """;

    @TempDir
    Path folder;

    static Stream<String> spellings() {
        return Stream.of(
                U_SHAPE,
                "\uFEFF" + U_SHAPE,
                U_SHAPE.replace("\n", "\r\n"),
                U_SHAPE.replace("\n", " # note\r").replace(' ', '\t'),
                "mtllib absent.mtl\nusemtl stone\no Café\nl 1 2\nvt 0 0\nvn 0 1 0\n" + U_SHAPE,
                U_SHAPE.replace("f 1 2 3 4 5 6 7 8", "f -8/1/1 -7//1 -6/2 -5 \\\n -4 -3 -2 -1"),
                "f 1 2 3 4 5 6 7 8\n" + U_SHAPE.replaceAll("f.*", "v 99 99 99"),
                U_SHAPE.replaceAll("v (.) (.) (.)", "v $1,0 $2,0 $3,0 0,5 0,5 0,5"));
    }

    @ParameterizedTest
    @MethodSource("spellings")
    void aConcaveFaceKeepsItsBayHoweverItIsWritten(String text) throws Exception {
        for (Charset charset : List.of(StandardCharsets.UTF_8, StandardCharsets.UTF_16LE, StandardCharsets.UTF_16BE)) {
            Mesh mesh = LevelFiles.load(Files.writeString(folder.resolve("U shape.OBJ"), text, charset))
                    .geometry()
                    .tree()
                    .mesh();
            assertThat(mesh.triangleCount()).isEqualTo(6);
            assertThat(mesh.area()).isCloseTo(7, within(1e-12));
            assertThat(mesh.extent()).isEqualTo(new Extent(v(0, 0, 0), v(3, 0, 3)));
            assertThat(IntStream.range(0, 6)).allMatch(i -> mesh.areaNormal(i, v(0, 0, 0)).y >= 0);
        }
    }

    @Test
    void facesWithNoAreaCountAndCollideWithNothing() throws Exception {
        Level level = LevelFiles.load(write(U_SHAPE + "f 1 1 1\nf 1 2 2 1\nf 2 3 6 7\n"));
        assertThat(level.geometry().triangleCount()).isEqualTo(6 + 1 + 2 + 2);
        assertThat(level.geometry().area()).isCloseTo(7, within(1e-12));
        assertThat(new Puppet(Settings.DEFAULTS, level)
                        .alwaysGrounded()
                        .play(1)
                        .feet()
                        .y())
                .isCloseTo(0, within(1e-9));
    }

    @Test
    void farVerticesKeepAllTheirDigits() throws Exception {
        Level level = LevelFiles.load(write("v 50000.001 0 0\nv 50001 0 0\nv 50001 0 1\nf 1 2 3"));
        assertThat(level.geometry().extent().least().x()).isEqualTo(50_000.001);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            f 1 2 9     | line 10: A face uses vertex 9, and there are only 8
            f 1 2 4294967299           | line 10: A face uses a vertex whose number is larger
            f 1/1 2/2 -4294967297/3    | line 10: A face uses a vertex whose number is larger
            f 1 2 18446744073709551619 | line 10: A face uses a vertex whose number is larger
            f 1 2       | line 10: A face needs three
            f 0 1 2     | line 10: A face needs three
            f -9 1 2    | line 10: A face needs three
            f 1 2 x     | line 10: A face needs three
            v 1 2       | line 10: A vertex needs three finite numbers
            v 1 2 nan   | line 10: A vertex needs three finite numbers
            v 1 2 1e999 | line 10: A vertex needs three finite numbers
            """)
    void aBadLineIsNamed(String line, String message) throws Exception {
        assertThat(LevelFiles.refusal(write(U_SHAPE + line))).contains(message);
    }

    @Test
    void aFileWithNoFacesOrTooFarOutIsRefused() throws Exception {
        assertThat(LevelFiles.refusal(write(""))).contains("has no faces");
        assertThat(LevelFiles.refusal(write(U_SHAPE.replace("3", "3e7").replaceAll("f.*", "f 1 2 8"))))
                .contains("smaller scale");
    }

    @Test
    void tooManyTrianglesAreRefusedBeforeAnyIsParsed() throws Exception {
        Path file = write("v damaged\n" + ("f" + " 1".repeat(1002) + "\n").repeat(5001));
        assertThat(LevelFiles.refusal(file)).contains("limit of 5,000,000 triangles");
    }

    @Test
    void aLoadReportsRisingProgressAndStopsWhenItIsCancelled() throws Exception {
        LevelSource hills = LevelFiles.source(LevelFiles.hills(folder.resolve("hills.obj"), 250));
        List<Double> shares = new ArrayList<>();
        hills.load(shares::add);
        assertThat(shares)
                .isSorted()
                .allMatch(share -> share >= 0 && share <= 1)
                .anyMatch(share -> share > 0.7);
        for (double stop : new double[] {0.2, 0.7}) {
            assertThatThrownBy(() -> hills.load(share -> {
                        if (share > stop) {
                            throw new CancellationException();
                        }
                    }))
                    .isInstanceOf(CancellationException.class);
        }
    }

    @Test
    void aMillionTrianglesLoadInAQuarterOfAGigabyte() throws Exception {
        Path file = LevelFiles.hills(folder.resolve("hills.obj"), 708);
        assertThat(OtherJvm.run(Counter.class, Map.of("LEVEL", file.toString()), "-Xmx256m"))
                .isEqualToIgnoringNewLines("1002528");
    }

    /** Prints a level's count of triangles. */
    static final class Counter {
        public static void main(String[] args) throws BadInputException {
            System.out.println(
                    LevelFiles.load(Path.of(System.getenv("LEVEL"))).geometry().triangleCount());
        }
    }

    private Path write(String text) throws IOException {
        return Files.writeString(folder.resolve("mine.obj"), text);
    }
}
