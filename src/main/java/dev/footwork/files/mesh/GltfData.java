package dev.footwork.files.mesh;

import de.javagl.jgltf.impl.v2.Accessor;
import de.javagl.jgltf.impl.v2.AccessorSparse;
import de.javagl.jgltf.impl.v2.AccessorSparseIndices;
import de.javagl.jgltf.impl.v2.Buffer;
import de.javagl.jgltf.impl.v2.BufferView;
import de.javagl.jgltf.impl.v2.GlTF;
import de.javagl.jgltf.model.AccessorData;
import de.javagl.jgltf.model.AccessorDatas;
import de.javagl.jgltf.model.Accessors;
import de.javagl.jgltf.model.ElementType;
import de.javagl.jgltf.model.GltfConstants;
import de.javagl.jgltf.model.Optionals;
import dev.footwork.files.text.BadInputException;
import dev.footwork.files.text.TextFiles;
import dev.footwork.geometry.Progress;
import java.net.URLDecoder;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The numbers behind a glTF file's accessors. Every count is checked against the bytes before any is believed. */
final class GltfData {
    private final GltfDocument document;
    private final GlTF gltf;
    private final List<ByteBuffer> buffers = new ArrayList<>();
    private final Map<Integer, ByteBuffer> unpackedViews = new HashMap<>();
    private final Map<Integer, GltfAccessor> accessors = new HashMap<>();

    private GltfData(GltfDocument document) {
        this.document = document;
        gltf = document.gltf();
    }

    static GltfData load(GltfDocument document, Loading loading) throws BadInputException {
        GltfData data = new GltfData(document);
        for (Buffer buffer : Optionals.of(data.gltf.getBuffers())) {
            data.buffers.add(GltfMeshopt.isFallback(buffer) ? ByteBuffer.allocate(0) : data.bytesOf(buffer, loading));
        }
        return data;
    }

    /** Decodes what meshopt has compressed of these accessors, all at once, before any is read. */
    void unpack(Set<Integer> needed, Progress progress) throws BadInputException {
        Set<Integer> views = new HashSet<>();
        for (int index : needed) {
            Accessor accessor = document.item(gltf.getAccessors(), index, "accessor");
            if (accessor.getBufferView() != null) {
                views.add(accessor.getBufferView());
            }
            if (accessor.getSparse() != null) {
                views.add(accessor.getSparse().getIndices().getBufferView());
                views.add(accessor.getSparse().getValues().getBufferView());
            }
        }
        unpackedViews.putAll(GltfMeshopt.unpack(document, buffers, views, progress));
    }

    ByteBuffer view(int index) throws BadInputException {
        ByteBuffer unpacked = unpackedViews.get(index);
        if (unpacked != null) {
            return unpacked.slice();
        }
        BufferView view = document.item(gltf.getBufferViews(), index, "buffer view");
        ByteBuffer buffer = document.item(buffers, view.getBuffer(), "buffer");
        int start = Objects.requireNonNullElse(view.getByteOffset(), 0);
        if ((long) start + view.getByteLength() > buffer.limit()) {
            throw document.damaged("buffer view " + index + " runs past the end of its buffer");
        }
        return buffer.slice(start, view.getByteLength());
    }

    GltfAccessor accessor(int index) throws BadInputException {
        GltfAccessor accessor = accessors.get(index);
        if (accessor == null) {
            accessor = read(document.item(gltf.getAccessors(), index, "accessor"));
            accessors.put(index, accessor);
        }
        return accessor;
    }

    private GltfAccessor read(Accessor accessor) throws BadInputException {
        int type = accessor.getComponentType();
        ElementType element = ElementType.forString(accessor.getType());
        AccessorData base = null;
        if (accessor.getBufferView() != null) {
            base = list(accessor.getBufferView(), accessor.getByteOffset(), accessor.getCount(), type, element);
        } else if (accessor.getCount()
                > buffers.stream().mapToLong(ByteBuffer::limit).sum()) {
            throw tooMany(accessor.getCount());
        }
        Map<Integer, Integer> replaced = new HashMap<>();
        AccessorData replacements = null;
        AccessorSparse sparse = accessor.getSparse();
        if (sparse != null) {
            AccessorSparseIndices where = sparse.getIndices();
            AccessorData indices = list(
                    where.getBufferView(),
                    where.getByteOffset(),
                    sparse.getCount(),
                    where.getComponentType(),
                    ElementType.SCALAR);
            for (int i = 0; i < sparse.getCount(); i++) {
                replaced.put(document.vertex(GltfAccessor.number(indices, i, 0), accessor.getCount()), i);
            }
            replacements = list(
                    sparse.getValues().getBufferView(),
                    sparse.getValues().getByteOffset(),
                    sparse.getCount(),
                    type,
                    element);
        }
        return new GltfAccessor(accessor.getCount(), base, replaced, replacements, unitOf(accessor));
    }

    private AccessorData list(int viewIndex, @Nullable Integer offset, int count, int type, ElementType element)
            throws BadInputException {
        BufferView view = document.item(gltf.getBufferViews(), viewIndex, "buffer view");
        ByteBuffer bytes = view(viewIndex).order(ByteOrder.LITTLE_ENDIAN);
        int start = Objects.requireNonNullElse(offset, 0);
        int size = element.getNumComponents() * Accessors.getNumBytesForAccessorComponentType(type);
        int stride = Objects.requireNonNullElse(view.getByteStride(), size);
        if (start + (long) stride * (count - 1) + size > bytes.limit()) {
            throw tooMany(count);
        }
        return AccessorDatas.create(type, bytes, start, count, element, stride);
    }

    private BadInputException tooMany(int count) {
        return document.damaged(
                String.format(Locale.ROOT, "an accessor declares %,d elements, which its data cannot hold", count));
    }

    /** A normalised number's greatest value stands for 1. */
    static double unitOf(Accessor accessor) {
        if (!Boolean.TRUE.equals(accessor.isNormalized())) {
            return 1;
        }
        return 1.0
                / switch (accessor.getComponentType()) {
                    case GltfConstants.GL_BYTE -> Byte.MAX_VALUE;
                    case GltfConstants.GL_UNSIGNED_BYTE -> 0xFF;
                    case GltfConstants.GL_SHORT -> Short.MAX_VALUE;
                    case GltfConstants.GL_UNSIGNED_SHORT -> 0xFFFF;
                    default -> 1;
                };
    }

    private ByteBuffer bytesOf(Buffer buffer, Loading loading) throws BadInputException {
        String uri = buffer.getUri();
        ByteBuffer bytes;
        if (uri == null) {
            bytes = document.binary();
        } else if (uri.startsWith("data:")) {
            bytes = ByteBuffer.wrap(Base64.getMimeDecoder().decode(uri.substring(uri.indexOf(',') + 1)));
        } else {
            Path file = loading.resolve(
                    document.file(),
                    unescape(uri),
                    fault -> new BadInputException(document.file() + ": Its buffer " + fault));
            bytes = ByteBuffer.wrap(TextFiles.readBytes(file, Loading.MAX_MEGABYTES));
        }
        if (buffer.getByteLength() > bytes.limit()) {
            throw document.damaged("buffer %d declares %d bytes, and has only %d"
                    .formatted(buffers.size(), buffer.getByteLength(), bytes.limit()));
        }
        return bytes;
    }

    /** A name should have its spaces as %20, and often has not. A plus is always itself. */
    private static String unescape(String uri) {
        return URLDecoder.decode(
                uri.replace("+", "%2B").replaceAll("%(?!\\p{XDigit}{2})", "%25"), StandardCharsets.UTF_8);
    }
}
