package dev.footwork.files.text;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.Arrays;
import java.util.Locale;
import java.util.Objects;
import java.util.UUID;

/** Reads text as editors save it, and writes files whole or not at all. */
public final class TextFiles {
    private static final int MEGABYTE = 1 << 20;
    private static final int MAX_MEGABYTES = 64;
    public static final char BYTE_ORDER_MARK = '\uFEFF';

    private TextFiles() {}

    public static String read(Path file) throws BadInputException {
        return decode(readBytes(file, MAX_MEGABYTES));
    }

    public static byte[] readBytes(Path file, int maxMegabytes) throws BadInputException {
        sizeOf(file, maxMegabytes);
        try (InputStream stream = Files.newInputStream(file)) {
            // A pipe has no size, so it is cut off instead.
            byte[] bytes = Files.isRegularFile(file)
                    ? Files.readAllBytes(file)
                    : stream.readNBytes(maxMegabytes * MEGABYTE + 1);
            checkSize(file, bytes.length, maxMegabytes);
            return bytes;
        } catch (IOException e) {
            throw unreadable(file, e);
        }
    }

    /** The size in bytes of a file that is not too large. */
    public static long sizeOf(Path file, int maxMegabytes) throws BadInputException {
        if (Files.isDirectory(file)) {
            throw new BadInputException(file + " is a folder. Name a file inside it.");
        }
        try {
            return checkSize(file, Files.size(file), maxMegabytes);
        } catch (IOException e) {
            throw unreadable(file, e);
        }
    }

    /** For text that is too long to hold whole. It may start with a byte-order mark. */
    public static Reader reader(InputStream stream) throws IOException {
        InputStream buffered = new BufferedInputStream(stream);
        buffered.mark(2);
        Charset charset = charsetOf(buffered.readNBytes(2));
        buffered.reset();
        return new InputStreamReader(buffered, charset);
    }

    public static BadInputException unreadable(Path file, IOException cause) {
        return new BadInputException("Cannot read " + file + ": " + reason(cause) + ". Check the path.", cause);
    }

    private static long checkSize(Path file, long bytes, int maxMegabytes) throws BadInputException {
        if (bytes > (long) maxMegabytes * MEGABYTE) {
            throw new BadInputException(file + " is over " + maxMegabytes + " MB. Check that it is the right file.");
        }
        return bytes;
    }

    /** For a file that must open again: one that would be too large for that is not written. */
    public static void writeReadable(Path file, String text, String mend) throws BadInputException {
        byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
        if (bytes.length > MAX_MEGABYTES * MEGABYTE) {
            throw new BadInputException(
                    file + " would be over " + MAX_MEGABYTES + " MB, so it was not written. " + mend);
        }
        write(file, bytes);
    }

    /** A text that ships in the jar, beside a class. */
    public static String resource(Class<?> neighbour, String path) {
        try (InputStream stream = Objects.requireNonNull(neighbour.getResourceAsStream(path), path)) {
            return decode(stream.readAllBytes());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** In any letter case. */
    public static boolean hasEnding(Path file, String ending) {
        return file.toString().toLowerCase(Locale.ROOT).endsWith(ending);
    }

    /** Whether something else than these bytes is there already. */
    public static boolean wouldReplace(Path file, byte[] bytes) {
        try {
            return Files.exists(file, LinkOption.NOFOLLOW_LINKS)
                    && !(Files.isRegularFile(file)
                            && Files.size(file) == bytes.length
                            && Arrays.equals(Files.readAllBytes(file), bytes));
        } catch (IOException e) {
            return true;
        }
    }

    /** A charset that reads the bytes as text, and writes that text as the very same bytes. */
    public static Charset exactCharsetOf(byte[] bytes) {
        Charset likely = charsetOf(bytes);
        return Arrays.equals(new String(bytes, likely).getBytes(likely), bytes) ? likely : StandardCharsets.ISO_8859_1;
    }

    /** With any missing folders above it. */
    public static void makeFolder(Path folder) throws BadInputException {
        try {
            if (!Files.isDirectory(folder)) {
                Files.createDirectories(folder);
            }
        } catch (IOException e) {
            String reason = Files.exists(folder) ? "a file has that name" : reason(e);
            throw new BadInputException(
                    "Cannot make the folder " + folder + ": " + reason + ". Choose another place.", e);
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
            if (Files.exists(target) && !Files.isWritable(target)) {
                throw new FileSystemException(null, null, "it is read-only");
            }
            Path draft = target.resolveSibling(".footwork-" + UUID.randomUUID() + ".tmp");
            try {
                Files.write(draft, bytes, StandardOpenOption.CREATE_NEW, StandardOpenOption.SYNC);
                keepPermissions(target, draft);
                Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
            } finally {
                Files.deleteIfExists(draft);
            }
        } catch (IOException e) {
            throw new BadInputException("Cannot write " + file + ": " + reason(e) + ". Choose another place.", e);
        }
    }

    private static void keepPermissions(Path old, Path draft) throws IOException {
        if (Files.exists(old) && Files.getFileAttributeView(old, PosixFileAttributeView.class) != null) {
            Files.setPosixFilePermissions(draft, Files.getPosixFilePermissions(old));
        }
    }

    /** UTF-8 or UTF-16, with or without a byte-order mark; failing those, what older Windows editors write. */
    public static String decode(byte[] bytes) {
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
