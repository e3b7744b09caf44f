package dev.footwork.files.decode;

import java.io.IOException;
import java.io.Serializable;
import java.nio.ByteBuffer;
import org.lwjgl.util.meshoptimizer.MeshOptimizer;

/** A list of {@code count} elements of {@code stride} bytes, as meshoptimizer has packed it. */
@SuppressWarnings("ArrayRecordComponent") // This only carries bytes between processes, and is never compared.
public record MeshoptStream(Mode mode, Filter filter, int count, int stride, byte[] packed) implements Serializable {
    /** The constants are spelled as in a glTF file. */
    public enum Mode {
        ATTRIBUTES,
        TRIANGLES,
        INDICES
    }

    /** Those that geometry can have. The others are for normals and colours. */
    public enum Filter {
        NONE,
        QUATERNION,
        EXPONENTIAL
    }

    private static final int WIDEST_STRIDE = 256;

    /** At its best, the format takes two bits for 256 bytes. */
    private static final long BEST_RATIO = 1024;

    public long plainBytes() {
        return (long) count * stride;
    }

    /** The library trusts these numbers, and reads or writes out of bounds if they are wrong. */
    public boolean isSound() {
        boolean isIndex = (stride == Short.BYTES || stride == Integer.BYTES) && filter == Filter.NONE;
        boolean fitsMode = switch (mode) {
            case ATTRIBUTES -> stride > 0 && stride <= WIDEST_STRIDE && stride % Integer.BYTES == 0;
            case TRIANGLES -> isIndex && count % 3 == 0;
            case INDICES -> isIndex;
        };
        return fitsMode
                && (filter != Filter.QUATERNION || stride == 4 * Short.BYTES)
                && count > 0
                && plainBytes() <= BEST_RATIO * packed.length;
    }

    byte[] unpack() throws IOException {
        ByteBuffer source = ByteBuffer.allocateDirect(packed.length).put(0, packed);
        ByteBuffer plain = ByteBuffer.allocateDirect(count * stride);
        int status = switch (mode) {
            case ATTRIBUTES -> MeshOptimizer.meshopt_decodeVertexBuffer(plain, count, stride, source);
            case TRIANGLES -> MeshOptimizer.meshopt_decodeIndexBuffer(plain, count, stride, source);
            case INDICES -> MeshOptimizer.meshopt_decodeIndexSequence(plain, count, stride, source);
        };
        if (status != 0) {
            throw new IOException("meshoptimizer gave the status " + status);
        }
        if (filter == Filter.QUATERNION) {
            MeshOptimizer.meshopt_decodeFilterQuat(plain, count, stride);
        } else if (filter == Filter.EXPONENTIAL) {
            MeshOptimizer.meshopt_decodeFilterExp(plain, count, stride);
        }
        byte[] bytes = new byte[plain.capacity()];
        plain.get(0, bytes);
        return bytes;
    }
}
