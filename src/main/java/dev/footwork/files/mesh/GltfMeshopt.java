package dev.footwork.files.mesh;

import de.javagl.jgltf.impl.v2.Buffer;
import de.javagl.jgltf.impl.v2.BufferView;
import de.javagl.jgltf.impl.v2.GlTFProperty;
import dev.footwork.files.decode.DecoderProcess;
import dev.footwork.files.decode.Job;
import dev.footwork.files.decode.MeshoptStream;
import dev.footwork.files.text.BadInputException;
import dev.footwork.geometry.Progress;
import java.nio.ByteBuffer;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The buffer views of a glTF file that are compressed with meshopt. */
final class GltfMeshopt {
    /** What the extension says of a view. */
    record Packing(
            int buffer,
            int byteOffset,
            int byteLength,
            int byteStride,
            int count,
            MeshoptStream.Mode mode,
            MeshoptStream.@Nullable Filter filter) {}

    /** What it says of a buffer. */
    record Role(boolean fallback) {}

    private static final long MAX_PLAIN_BYTES = (long) Loading.MAX_MEGABYTES << 20;

    private GltfMeshopt() {}

    /** Such a buffer is for readers that cannot decode, and usually has no bytes at all. */
    static boolean isFallback(Buffer buffer) {
        return extensionOf(buffer, Role.class).filter(Role::fallback).isPresent();
    }

    /** The plain bytes of those of the views that are compressed. */
    static Map<Integer, ByteBuffer> unpack(
            GltfDocument document, List<ByteBuffer> buffers, Collection<Integer> views, Progress progress)
            throws BadInputException {
        Map<Integer, MeshoptStream> streams = new LinkedHashMap<>();
        long bytes = 0;
        for (int index : views) {
            BufferView view = document.item(document.gltf().getBufferViews(), index, "buffer view");
            Optional<Packing> packing = extensionOf(view, Packing.class);
            if (packing.isPresent()) {
                MeshoptStream stream = stream(packing.get(), document, buffers);
                streams.put(index, stream);
                bytes += Math.max(stream.plainBytes(), stream.packed().length);
            }
            if (bytes > MAX_PLAIN_BYTES) {
                throw new BadInputException("%s would be over %d MB once it is decoded. Export less of it."
                        .formatted(document.file(), Loading.MAX_MEGABYTES));
            }
        }
        Map<Integer, ByteBuffer> unpacked = new HashMap<>();
        if (!streams.isEmpty()) {
            byte[][] plain = new DecoderProcess(document.file(), "meshopt")
                    .run(new Job.Unpack(List.copyOf(streams.values())), progress);
            streams.keySet().forEach(view -> unpacked.put(view, ByteBuffer.wrap(plain[unpacked.size()])));
        }
        return unpacked;
    }

    private static MeshoptStream stream(Packing packing, GltfDocument document, List<ByteBuffer> buffers)
            throws BadInputException {
        ByteBuffer source =
                document.item(buffers, packing.buffer(), "buffer").slice(packing.byteOffset(), packing.byteLength());
        byte[] packed = new byte[source.remaining()];
        source.get(packed);
        MeshoptStream stream = new MeshoptStream(
                packing.mode(),
                Objects.requireNonNullElse(packing.filter(), MeshoptStream.Filter.NONE),
                packing.count(),
                packing.byteStride(),
                packed);
        if (!stream.isSound()) {
            throw document.damaged("a meshopt view declares elements that its data cannot hold");
        }
        return stream;
    }

    private static <T> Optional<T> extensionOf(GlTFProperty owner, Class<T> type) {
        return GltfDocument.extension(owner, GltfExtensions.MESHOPT, type)
                .or(() -> GltfDocument.extension(owner, GltfExtensions.OLDER_MESHOPT, type));
    }
}
