package dev.footwork.files;

import static dev.footwork.testing.Scenery.v;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.footwork.files.text.BadInputException;
import dev.footwork.geometry.Extent;
import dev.footwork.geometry.Mesh;
import dev.footwork.testing.LevelFiles;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Base64;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class GltfFileTest {
    /** A unit square on the floor in strip order, each point followed by a spare number; then lists of bytes. */
    private static final byte[] DATA = ByteBuffer.allocate(92)
            .order(ByteOrder.LITTLE_ENDIAN)
            .put(floats(0, 0, 0, 9, 0, 0, 1, 9, 1, 0, 0, 9, 1, 0, 1, 9))
            .put(new byte[] {0, 1, 2, 2, 1, 3, 0, 1, 3, 2, 3, 9})
            .put(floats(3, 0, 1, 0))
            .array();

    private static final String SQUARE = """
            { "asset": { "version": "2.0" }, "scene": 0, "scenes": [ { "nodes": [0] } ],
              "nodes": [ { "mesh": 0 } ],
              "meshes": [ { "primitives": [ { "attributes": { "POSITION": 0 }, "indices": 1, "material": 7 } ] } ],
              "images": [ { "uri": "absent.png" } ], "textures": [ { "source": 0 } ], "materials": [],
              "accessors": [ { "bufferView": 0, "componentType": 5126, "count": 4, "type": "VEC3" },
                { "bufferView": 1, "componentType": 5121, "count": 6, "type": "SCALAR" },
                { "bufferView": 1, "byteOffset": 6, "componentType": 5121, "count": 4, "type": "SCALAR" } ],
              "bufferViews": [ { "buffer": 0, "byteLength": 64, "byteStride": 16 },
                { "buffer": 0, "byteOffset": 64, "byteLength": 12 },
                { "buffer": 0, "byteOffset": 76, "byteLength": 12 } ],
              "buffers": [ { "uri": "my%20data+.bin", "byteLength": 92 } ] }""";

    private static final String SPARSE = """
            "VEC3", "sparse": { "count": 1, "indices": { "bufferView": 1, "byteOffset": 5, "componentType": 5121 },
            "values": { "bufferView": 2 } }""";

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"'indices': 1", "'mode': 5", "'indices': 2, 'mode': 6"})
    void listsStripsAndFansMakeTheSameSquareFacingUp(String primitive) throws Exception {
        Mesh mesh = load(SQUARE.replace("\"indices\": 1", primitive.replace('\'', '"')));
        assertThat(mesh.triangleCount()).isEqualTo(2);
        assertThat(mesh.extent()).isEqualTo(new Extent(v(0, 0, 0), v(1, 0, 1)));
        assertThat(IntStream.range(0, 2)).allMatch(i -> mesh.areaNormal(i, v(0, 0, 0)).y == 0.5);
    }

    @Test
    void nodesPlaceTheirChildrenAndAMirrorKeepsTheFloorFacingUp() throws Exception {
        Mesh mesh = load(SQUARE.replace("{ \"mesh\": 0 }", """
                { "translation": [10, 1, 0], "rotation": [0, 0.70710678, 0, 0.70710678], "children": [1] },
                { "scale": [-2, 1, 3], "mesh": 0, "children": [2] },
                { "matrix": [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 4, 0, 1], "mesh": 0 },
                { "mesh": 0, "name": "In no scene" }"""));
        assertThat(mesh.triangleCount()).isEqualTo(4);
        assertThat(mesh.extent().least().distance(10, 1, 0)
                        + mesh.extent().greatest().distance(13, 5, 2))
                .isLessThan(1e-6);
        assertThat(IntStream.range(0, 4))
                .allMatch(i -> mesh.areaNormal(i, v(0, 0, 0)).distance(0, 3, 0) < 1e-6);
    }

    @Test
    void aSparseAccessorReplacesItsPoints() throws Exception {
        String moved = SQUARE.replace("\"VEC3\"", SPARSE);
        assertThat(load(moved).area()).isCloseTo(2, within(1e-9));
        assertThat(load(moved.replace("{ \"bufferView\": 0,", "{")).extent())
                .isEqualTo(new Extent(v(0, 0, 0), v(3, 0, 1)));
    }

    /** The last list of bytes, read as normalised points, is (0, 1, 2), (2, 1, 3), (0, 1, 3) and (2, 3, 9) over 255. */
    @Test
    void quantisedPointsAreScaled() throws Exception {
        Mesh mesh =
                load(SQUARE.replace("0, \"componentType\": 5126", "1, \"normalized\": true, \"componentType\": 5121")
                        .replace(
                                "\"scene\"",
                                "\"extensionsRequired\": [\"KHR_mesh_quantization\","
                                        + " \"KHR_texture_transform\"], \"scene\""));
        assertThat(mesh.extent().greatest().distance(v(2, 3, 9).div(255))).isLessThan(1e-12);
    }

    @Test
    void onlyAnUnknownExtensionOfTheGeometryStopsALoad() throws Exception {
        String required = SQUARE.replace(
                "\"scene\"", "\"extensionsRequired\": [\"KHR_node_visibility\", \"ACME_new\"], \"scene\"");
        String hidden = "0, \"extensions\": { \"KHR_node_visibility\": { \"visible\": false }, \"ACME_new\": {} } }";
        assertThat(load(required.replace("\"mesh\": 0 }", "\"mesh\": " + hidden))
                        .area())
                .isEqualTo(1);
        assertThat(LevelFiles.refusal(write(required.replace("\"material\": 7 }", "\"material\": " + hidden))))
                .contains("needs the extension ACME_new");
    }

    @Test
    void aSkinnedMeshIgnoresItsNodesButTheirChildrenDoNot() throws Exception {
        Mesh mesh = load(SQUARE.replace("{ \"mesh\": 0 }", """
                { "translation": [0, 5, 0], "children": [1] },
                { "translation": [0, 2, 0], "mesh": 0, "skin": 0, "children": [2] }, { "mesh": 0 }"""));
        assertThat(mesh.extent()).isEqualTo(new Extent(v(0, 0, 0), v(1, 7, 1)));
    }

    /** The square's own corners serve as the places of four copies. */
    @Test
    void gpuInstancesAreAllPlaced() throws Exception {
        Mesh mesh = load(SQUARE.replace("{ \"mesh\": 0 }", """
                { "mesh": 0, "scale": [3, 1, 1],
                  "extensions": { "EXT_mesh_gpu_instancing": { "attributes": { "TRANSLATION": 0 } } } }"""));
        assertThat(mesh.extent()).isEqualTo(new Extent(v(0, 0, 0), v(6, 0, 2)));
        assertThat(mesh.area()).isEqualTo(12);
    }

    @Test
    void aNodeThatIsNotImportedTakesItsChildrenAlongAndANavigationMeshDoesNot() throws Exception {
        Mesh mesh = load(SQUARE.replace("{ \"mesh\": 0 }", """
                { "name": "Nav-navmesh", "mesh": 0, "children": [1, 2, 4] },
                { "name": "Floor", "mesh": 0, "scale": [2, 1, 1] },
                { "name": "Guides-noimp", "children": [3] }, { "name": "Arrow", "mesh": 0 }, { "mesh": 0 }"""));
        assertThat(mesh.area()).isEqualTo(2);
    }

    @Test
    void aSparseIndexBeyondItsListIsRefused() throws Exception {
        String beyond = SQUARE.replace("\"VEC3\"", SPARSE.replace("\"byteOffset\": 5", "\"byteOffset\": 11"));
        assertThat(LevelFiles.refusal(write(beyond))).contains("uses vertex 9 of a mesh that has 4");
    }

    @Test
    void dataMayBeEmbeddedOrInAGlb() throws Exception {
        String embedded =
                "data:application/octet-stream;base64," + Base64.getEncoder().encodeToString(DATA);
        assertThat(load("\uFEFF" + SQUARE.replace("my%20data+.bin", embedded)).area())
                .isEqualTo(1);
        assertThat(LevelFiles.load(Files.write(folder.resolve("a.glb"), glb()))
                        .geometry()
                        .area())
                .isEqualTo(1);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            my%20data+.bin | absent.bin | "absent.bin" is missing
            my%20data+.bin | https://levels.invalid/a.bin | is an address
            my%20data+.bin | file:///a.bin | is an address
            my%20data+.bin | %2F%2Flevels.invalid/a.bin | is an address
            "count": 6 | "count": 2000000000 | declares 2,000,000,000 elements
            "bufferView": 1, "componentType": 5121, "count": 6 | "componentType": 5121, "count": 900 | cannot hold
            "byteLength": 92 | "byteLength": 2000000000 | has only 92
            "byteOffset": 64 | "byteOffset": 90 | runs past the end
            "count": 6 | "count": 12 | uses vertex 9 of a mesh that has 4
            "count": 6 | "count": -6 | accessors[1].count has a value
            { "mesh": 0 } | { "mesh": 0, "children": [0] } | its own ancestor
            { "mesh": 0 } | { "mesh": 3 } | refers to mesh 3
            "material": 7 | "mode": 1 | has no faces
            "2.0" | "1.0" | Export it as glTF 2.0
            "count": 6 | "count": 4294967302 | accessors[1].count has a value
            { "mesh": 0 } | { "mesh": 4294967296 } | nodes[0].mesh has a value
            92 } ] } | 92 | cut off
            """)
    void aBadFileSaysWhatIsWrong(String good, String bad, String message) throws Exception {
        assertThat(LevelFiles.refusal(write(SQUARE.replace(good, bad)))).contains(message);
    }

    @Test
    void instancesCountTowardTheLimitBeforeAnyIsMade() throws Exception {
        String primitive = "{ \"attributes\": { \"POSITION\": 0 }, \"mode\": 5 },";
        String many = SQUARE.replace("\"scene\": 0, \"scenes\": [ { \"nodes\": [0] } ],", "")
                .replace("{ \"mesh\": 0 }", "{ \"mesh\": 0 },".repeat(2000))
                .replace("\"primitives\": [", "\"primitives\": [" + primitive.repeat(2000));
        assertThat(LevelFiles.refusal(write(many))).contains("limit of 5,000,000 triangles");
    }

    @Test
    void anyDamageToAGlbGivesAMessageOrALevel() throws Exception {
        Random random = new Random(5);
        int refused = 0;
        for (int i = 0; i < 1500; i++) {
            byte[] bytes = i % 10 == 0 ? Arrays.copyOf(glb(), 1 + random.nextInt(glb().length)) : glb();
            bytes[random.nextInt(bytes.length)] = (byte) (i % 2 == 0 ? '0' + random.nextInt(10) : random.nextInt());
            try {
                assertThat(LevelFiles.load(Files.write(folder.resolve("a.glb"), bytes))
                                .geometry()
                                .area())
                        .isFinite();
            } catch (BadInputException e) {
                assertThat(e.getMessage()).contains("a.glb");
                refused++;
            }
        }
        assertThat(refused).isGreaterThan(500);
    }

    private static byte[] glb() {
        String text = SQUARE.replace("\"uri\": \"my%20data+.bin\",", "");
        byte[] json = (text + " ".repeat(-text.length() & 3)).getBytes(StandardCharsets.UTF_8);
        ByteBuffer glb = ByteBuffer.allocate(28 + json.length + DATA.length).order(ByteOrder.LITTLE_ENDIAN);
        glb.putInt(0x46546C67).putInt(2).putInt(glb.capacity());
        glb.putInt(json.length).putInt(0x4E4F534A).put(json);
        return glb.putInt(DATA.length).putInt(0x004E4942).put(DATA).array();
    }

    private static byte[] floats(float... values) {
        ByteBuffer bytes = ByteBuffer.allocate(Float.BYTES * values.length).order(ByteOrder.LITTLE_ENDIAN);
        bytes.asFloatBuffer().put(values);
        return bytes.array();
    }

    private Mesh load(String json) throws Exception {
        return LevelFiles.load(write(json)).geometry().tree().mesh();
    }

    private Path write(String json) throws IOException {
        Files.write(folder.resolve("my data+.bin"), DATA);
        return Files.writeString(folder.resolve("mine.gltf"), json);
    }
}
