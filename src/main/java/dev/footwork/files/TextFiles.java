package dev.footwork.files;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.Locale;
import java.util.UUID;

/** Reads text as editors save it, and writes files whole or not at all. */
public final class TextFiles {
    private static final int MEGABYTE = 1 << 20;
    private static final int MAX_MEGABYTES = 64;
    private static final char BYTE_ORDER_MARK = '\uFEFF';

    private TextFiles() {}

    static String read(Path file) throws BadInputException {
        if (Files.isDirectory(file)) {
            throw new BadInputException(file + " is a folder. Name a file inside it.");
        }
        try (InputStream stream = Files.newInputStream(file)) {
            byte[] bytes = stream.readNBytes(MAX_MEGABYTES * MEGABYTE + 1);
            if (bytes.length > MAX_MEGABYTES * MEGABYTE) {
                throw new BadInputException(
                        file + " is over " + MAX_MEGABYTES + " MB. Check that it is the right file.");
            }
            return decode(bytes);
        } catch (IOException e) {
            throw new BadInputException("Cannot read " + file + ": " + reason(e) + ". Check the path.", e);
        }
    }

    public static void write(Path file, String text) throws BadInputException {
        write(file, text.getBytes(StandardCharsets.UTF_8));
    }

    /** Writes beside the file and then renames, so that a failure leaves any old file as it was. */
    public static void write(Path file, byte[] bytes) throws BadInputException {
        try {
            Path target = Files.exists(file) ? file.toRealPath() : file.toAbsolutePath();
            if (Files.exists(target) && !Files.isRegularFile(target)) {
                throw new FileSystemException(null, null, "it is not an ordinary file");
            }
            Path draft = target.resolveSibling(".footwork-" + UUID.randomUUID() + ".tmp");
            try {
                Files.write(draft, bytes, StandardOpenOption.CREATE_NEW, StandardOpenOption.SYNC);
                Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
            } finally {
                Files.deleteIfExists(draft);
            }
        } catch (IOException e) {
            throw new BadInputException("Cannot write " + file + ": " + reason(e) + ". Choose another place.", e);
        }
    }

    /** UTF-8 or UTF-16, with or without a byte-order mark; failing those, what older Windows editors write. */
    static String decode(byte[] bytes) {
        String text;
        try {
            text = charsetOf(bytes).newDecoder().decode(ByteBuffer.wrap(bytes)).toString();
        } catch (CharacterCodingException e) {
            text = new String(bytes, Charset.forName("windows-1252"));
        }
        return !text.isEmpty() && text.charAt(0) == BYTE_ORDER_MARK ? text.substring(1) : text;
    }

    /** Our files start with a mark or with ASCII, whose zero byte gives UTF-16 and its byte order away. */
    private static Charset charsetOf(byte[] bytes) {
        if (bytes.length < 2) {
            return StandardCharsets.UTF_8;
        }
        if (bytes[0] == 0 || bytes[0] == (byte) 0xFE) {
            return StandardCharsets.UTF_16BE;
        }
        return bytes[1] == 0 || bytes[0] == (byte) 0xFF ? StandardCharsets.UTF_16LE : StandardCharsets.UTF_8;
    }

    private static String reason(IOException e) {
        if (e instanceof NoSuchFileException) {
            return "there is no such file or folder";
        }
        if (e instanceof AccessDeniedException) {
            return "permission is denied";
        }
        String reason = e instanceof FileSystemException failure ? failure.getReason() : e.getMessage();
        return reason == null ? "the system gave no reason" : reason.toLowerCase(Locale.ROOT);
    }
}
