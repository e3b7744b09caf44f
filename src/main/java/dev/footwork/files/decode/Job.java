package dev.footwork.files.decode;

import java.io.IOException;
import java.io.Serializable;
import java.util.List;

/** Work for the {@link Decoder}. It holds all its bytes, so no library is ever given a path or an address. */
@SuppressWarnings("ArrayRecordComponent") // These only carry bytes between processes, and are never compared.
public sealed interface Job<T extends Serializable> extends Serializable {
    /** A whole file of the format that has this ending, such as {@code fbx}. */
    record Import(String ending, byte[] bytes) implements Job<Scene> {
        @Override
        public Scene run() throws IOException {
            return AssimpImport.read(ending, bytes);
        }
    }

    /** Gives the plain bytes of each stream. */
    record Unpack(List<MeshoptStream> streams) implements Job<byte[][]> {
        @Override
        public byte[][] run() throws IOException {
            byte[][] plain = new byte[streams.size()][];
            for (int i = 0; i < plain.length; i++) {
                plain[i] = streams.get(i).unpack();
            }
            return plain;
        }
    }

    /** Only for the decoder's process. It throws if the library finds the bytes damaged. */
    T run() throws IOException;
}
