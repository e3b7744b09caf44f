package dev.footwork.workbench.help;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Objects;

/** Reads the text files that the build puts in the jar. */
final class Bundle {
    private Bundle() {}

    /** A name that does not start with a slash is relative to this package. */
    static String text(String name) {
        try (InputStream stream = Objects.requireNonNull(Bundle.class.getResourceAsStream(name), name)) {
            return new String(stream.readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
