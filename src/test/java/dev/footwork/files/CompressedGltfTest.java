package dev.footwork.files;

import static dev.footwork.testing.Scenery.v;
import static org.assertj.core.api.Assertions.assertThat;

import dev.footwork.files.text.TextFiles;
import dev.footwork.geometry.Extent;
import dev.footwork.level.Geometry;
import dev.footwork.testing.LevelFiles;
import dev.footwork.testing.OtherJvm;
import java.io.File;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.lwjgl.util.meshoptimizer.MeshOptimizer;

class CompressedGltfTest {
    private static final String MESHOPT = """
            { "asset": { "version": "2.0" }, "extensionsRequired": ["PACKED", "KHR_mesh_quantization"],
              "nodes": [ { "mesh": 0, "scale": [0.5, 0.5, 0.5] } ],
              "meshes": [ { "primitives": [ { "attributes": { "POSITION": 0 }, "indices": 1 } ] } ],
              "accessors": [ { "bufferView": 0, "componentType": 5123, "count": 4, "type": "VEC3" },
                { "bufferView": 1, "componentType": 5123, "count": 6, "type": "SCALAR" } ],
              "bufferViews": [ { "buffer": 2, "byteLength": 32, "byteStride": 8, "extensions": { "PACKED":
                  { "buffer": 0, "byteLength": %s, "byteStride": 8, "count": 4, "mode": "ATTRIBUTES" } } },
                { "buffer": 2, "byteOffset": 32, "byteLength": 12, "extensions": { "PACKED":
                  { "buffer": 1, "byteLength": %s, "byteStride": 2, "count": 6, "mode": "TRIANGLES" } } } ],
              "buffers": [ { "uri": "points.bin", "byteLength": 1 }, { "uri": "faces.bin", "byteLength": 1 },
                { "byteLength": 44, "extensions": { "PACKED": { "fallback": true } } } ] }""";

    /** A unit square, as a floor that is scaled by 4 and as a navigation mesh. */
    private static final String DRACO = TextFiles.resource(CompressedGltfTest.class, "draco-square.gltf");

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"EXT_meshopt_compression", "KHR_meshopt_compression"})
    void meshoptIsDecoded(String extension) throws Exception {
        Geometry geometry =
                LevelFiles.load(write(meshopt().replace("PACKED", extension))).geometry();
        assertThat(geometry.extent()).isEqualTo(new Extent(v(0, 1, 0), v(3, 1, 5)));
        assertThat(geometry.area()).isEqualTo(15);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            4, "mode" | 2000000000, "mode" | its data cannot hold
            "byteStride": 2 | "byteStride": 3 | its data cannot hold
            4, "mode" | 4294967300, "mode" | is damaged
            4, "mode" | 400, "mode" | its meshopt data cannot be decoded
            points.bin | https://levels.invalid/a.bin | is an address
            """)
    void badMeshoptSaysWhatIsWrong(String good, String bad, String message) throws Exception {
        String json = meshopt().replace("PACKED", "EXT_meshopt_compression");
        assertThat(LevelFiles.refusal(write(json.replace(good, bad)))).contains(message);
    }

    @Test
    void dracoIsDecodedAndItsNamesCount() throws Exception {
        Geometry geometry = LevelFiles.load(write(DRACO)).geometry();
        assertThat(geometry.triangleCount()).isEqualTo(2);
        assertThat(geometry.extent().greatest().distance(4, 0, 4)).isLessThan(1e-5);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            "count": 6 | "count": 60000000 | limit of 5,000,000 triangles
            "count": 6 | "count": 600 | Draco data
            base64,RFJBQ08 | base64,AAAAAAA | its Draco data cannot be decoded
            """)
    void badDracoSaysWhatIsWrong(String good, String bad, String message) throws Exception {
        assertThat(LevelFiles.refusal(write(DRACO.replace(good, bad)))).contains(message);
    }

    @Test
    void aMissingNativeLibraryIsOnlyAMessage() throws Exception {
        assertThat(OtherJvm.run(
                        WithoutNatives.class, Map.of("LEVEL", write(DRACO).toString())))
                .contains("needs the Draco decoder");
    }

    /** Prints a level's refusal. The decoder is started on what the class path is said to be. */
    static final class WithoutNatives {
        public static void main(String[] args) {
            System.setProperty(
                    "java.class.path",
                    Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
                            .filter(jar -> !jar.contains("natives"))
                            .collect(Collectors.joining(File.pathSeparator)));
            System.out.println(LevelFiles.refusal(Path.of(System.getenv("LEVEL"))));
        }
    }

    /** A floor of 6 by 10 whole units, 2 up. */
    private String meshopt() throws IOException {
        ByteBuffer points = buffer(32);
        points.asShortBuffer().put(new short[] {0, 2, 0, 0, 0, 2, 10, 0, 6, 2, 0, 0, 6, 2, 10, 0});
        ByteBuffer packed = buffer(4096);
        long pointBytes = save("points.bin", packed, MeshOptimizer.meshopt_encodeVertexBuffer(packed, points, 4, 8));
        long faceBytes = save(
                "faces.bin",
                packed,
                MeshOptimizer.meshopt_encodeIndexBuffer(
                        packed, buffer(24).asIntBuffer().put(0, new int[] {0, 1, 2, 2, 1, 3})));
        return MESHOPT.formatted(pointBytes, faceBytes);
    }

    private long save(String name, ByteBuffer packed, long length) throws IOException {
        byte[] bytes = new byte[packed.capacity()];
        packed.get(0, bytes);
        Files.write(folder.resolve(name), Arrays.copyOf(bytes, (int) length));
        return length;
    }

    private static ByteBuffer buffer(int bytes) {
        return ByteBuffer.allocateDirect(bytes).order(ByteOrder.LITTLE_ENDIAN);
    }

    private Path write(String json) throws IOException {
        return Files.writeString(folder.resolve("mine.gltf"), json);
    }
}
