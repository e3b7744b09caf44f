package dev.footwork.files.mesh;

import de.javagl.obj.BasicWritableObj;
import de.javagl.obj.FloatTuple;
import de.javagl.obj.ObjFace;
import de.javagl.obj.ObjReader;
import dev.footwork.files.text.BadInputException;
import dev.footwork.files.text.TextFiles;
import dev.footwork.geometry.Mesh;
import dev.footwork.geometry.Progress;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Objects;
import java.util.StringTokenizer;
import java.util.stream.IntStream;

/** The triangles of a Wavefront OBJ file. Materials, normals and texture coordinates are never looked at. */
final class ObjFile {
    /** A face's corner takes at least a digit and a space, so a smaller file cannot have too many triangles. */
    private static final long SURELY_SMALL_BYTES = 2L * Loading.MAX_TRIANGLES;

    private final Path file;
    private final ObjLines lines;
    private final Mesh.Builder mesh = new Mesh.Builder();

    /** Each face's count of corners, and then their vertices. A face may come before its vertices. */
    private final IntStream.Builder faces = IntStream.builder();

    private int highestVertex = -1;
    private long lineOfHighest;

    private ObjFile(Path file, ObjLines lines) {
        this.file = file;
        this.lines = lines;
    }

    static NamedMesh read(Path file, Loading loading, Progress progress) throws BadInputException {
        long bytes = TextFiles.sizeOf(file, Loading.MAX_MEGABYTES);
        try {
            if (bytes > SURELY_SMALL_BYTES) {
                checkCount(file, loading, progress.part(0, 0.15));
            }
            try (ObjLines lines = ObjLines.open(file, progress.part(0.15, 0.9))) {
                return new ObjFile(file, lines).parse(progress.part(0.9, 1));
            }
        } catch (IOException e) {
            throw TextFiles.unreadable(file, e);
        }
    }

    /** Counting is many times quicker than parsing, so a refusal comes soon. */
    private static void checkCount(Path file, Loading loading, Progress progress)
            throws IOException, BadInputException {
        long triangles = 0;
        try (ObjLines lines = ObjLines.open(file, progress)) {
            for (String line = lines.readLine(); line != null; line = lines.readLine()) {
                triangles += ObjLines.isFace(line) ? new StringTokenizer(line).countTokens() - 3 : 0;
                loading.checkRoom(file, triangles);
            }
        }
    }

    private NamedMesh parse(Progress progress) throws BadInputException {
        BasicWritableObj sink = new BasicWritableObj();
        sink.setVertexConsumer(this::addVertex);
        sink.setFaceConsumer(this::addFace);
        try {
            ObjReader.read(lines, sink);
        } catch (IOException | IllegalArgumentException | IndexOutOfBoundsException e) {
            throw complaint(
                    lines.number(),
                    ObjLines.isFace(lines.latest())
                            ? "A face needs three or more numbers of vertices, counted from 1."
                            : "A vertex needs three finite numbers.");
        }
        if (highestVertex >= mesh.vertexCount()) {
            throw complaint(
                    lineOfHighest,
                    "A face uses vertex %d, and there are only %d.".formatted(highestVertex + 1, mesh.vertexCount()));
        }
        return new NamedMesh(file, triangulate(progress), lines.names().parts());
    }

    /** The library has checked the numbers, but keeps them as floats, which are half a millimetre out at 5 km. */
    private void addVertex(FloatTuple checked) {
        if (checked.getDimensions() < 3
                || !Double.isFinite((double) checked.getX() + checked.getY() + checked.getZ())) {
            throw new IllegalArgumentException("Not a point");
        }
        StringTokenizer numbers = new StringTokenizer(lines.latest().substring(1));
        mesh.vertex(
                Double.parseDouble(numbers.nextToken()),
                Double.parseDouble(numbers.nextToken()),
                Double.parseDouble(numbers.nextToken()));
    }

    private void addFace(ObjFace face) {
        if (face.getNumVertices() < 3) {
            throw new IllegalArgumentException("Not a face");
        }
        lines.names().addTriangles(face.getNumVertices() - 2);
        faces.add(face.getNumVertices());
        for (int i = 0; i < face.getNumVertices(); i++) {
            int vertex = Objects.checkIndex(face.getVertexIndex(i), Integer.MAX_VALUE);
            faces.add(vertex);
            if (vertex > highestVertex) {
                highestVertex = vertex;
                lineOfHighest = lines.number();
            }
        }
    }

    private Mesh triangulate(Progress progress) {
        int[] packed = faces.build().toArray();
        for (int at = 0; at < packed.length; at += 1 + packed[at]) {
            Polygons.split(Arrays.copyOfRange(packed, at + 1, at + 1 + packed[at]), mesh);
            progress.reach((double) at / packed.length);
        }
        return mesh.build();
    }

    private BadInputException complaint(long line, String fault) {
        return new BadInputException(
                "%s, line %d: %s The file is damaged or cut off; export it again.".formatted(file, line, fault));
    }
}
