package dev.footwork.cli.console;

import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.channels.Pipe;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Where a command's results go. It remembers why a write failed, which a {@code PrintWriter} does not. */
public final class Output extends FilterOutputStream {
    private @Nullable IOException failure;

    public Output(OutputStream stream) {
        super(stream);
    }

    @Override
    public void write(int value) throws IOException {
        write(new byte[] {(byte) value}, 0, 1);
    }

    /** Nothing is written after a failure, so that what did arrive has no hole in it. */
    @Override
    public void write(byte[] bytes, int offset, int length) throws IOException {
        if (failure != null) {
            throw new IOException(failure);
        }
        try {
            out.write(bytes, offset, length);
        } catch (IOException e) {
            failure = e;
            throw e;
        }
    }

    /** Why results were lost. A reader that has closed its pipe, as {@code head} does, wanted no more of them. */
    public Optional<IOException> loss() {
        return Optional.ofNullable(failure).filter(cause -> !isClosedPipe(cause));
    }

    /** Java gives only the system's words, in the user's language. Windows has several, which all name the pipe. */
    private static boolean isClosedPipe(IOException cause) {
        String words = String.valueOf(cause.getMessage());
        return words.toLowerCase(Locale.ROOT).contains("pipe") || words.equals(wordsForAClosedPipe());
    }

    private static String wordsForAClosedPipe() {
        try {
            Pipe pipe = Pipe.open();
            pipe.source().close();
            try (Pipe.SinkChannel sink = pipe.sink()) {
                sink.write(ByteBuffer.allocate(1));
            }
            return "";
        } catch (IOException e) {
            return String.valueOf(e.getMessage());
        }
    }
}
