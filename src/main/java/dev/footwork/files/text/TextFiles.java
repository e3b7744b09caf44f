package dev.footwork.files.text;

import com.fasterxml.jackson.core.ErrorReportConfiguration;
import com.fasterxml.jackson.core.io.ContentReference;
import com.fasterxml.jackson.core.io.IOContext;
import com.fasterxml.jackson.core.json.ByteSourceJsonBootstrapper;
import java.io.BufferedInputStream;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStreamWriter;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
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
    /** So many bytes at the start of a text tell which form of Unicode it is in. */
    private static final int TELLING_BYTES = 4;

    public static final char BYTE_ORDER_MARK = '\uFEFF';

    /** Writes a text piece by piece. */
    @FunctionalInterface
    public interface Content {
        void writeTo(Writer out) throws IOException;
    }

    @FunctionalInterface
    private interface Drafting {
        void create(Path draft) throws IOException;
    }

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
        buffered.mark(TELLING_BYTES);
        Charset charset = charsetOf(buffered.readNBytes(TELLING_BYTES));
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

    public static void write(Path file, byte[] bytes) throws BadInputException {
        replace(file, draft -> Files.write(draft, bytes, StandardOpenOption.CREATE_NEW, StandardOpenOption.SYNC));
    }

    /** For text that is too long to hold whole. That takes a while, so Ctrl+C must not leave the draft behind. */
    public static void stream(Path file, Content content) throws BadInputException {
        replace(file, draft -> {
            draft.toFile().deleteOnExit();
            try (FileChannel channel =
                            FileChannel.open(draft, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE);
                    Writer out = new BufferedWriter(
                            new OutputStreamWriter(Channels.newOutputStream(channel), StandardCharsets.UTF_8))) {
                content.writeTo(out);
                out.flush();
                channel.force(true);
            }
        });
    }

    /** Adds to a file that exists. Unlike every other write, a crash can cut this one short. */
    public static void append(Path file, String text) throws BadInputException {
        try {
            Files.writeString(file, text, StandardOpenOption.APPEND, StandardOpenOption.SYNC);
        } catch (IOException e) {
            throw unwritable(file.toString(), e);
        }
    }

    public static BadInputException unwritable(String what, IOException cause) {
        return new BadInputException("Cannot write " + what + ": " + reason(cause) + ". Choose another place.", cause);
    }

    /** Writes beside the file and then renames, so that a failure leaves any old file as it was. */
    private static void replace(Path file, Drafting drafting) throws BadInputException {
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
                drafting.create(draft);
                keepPermissions(target, draft);
                Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
            } finally {
                Files.deleteIfExists(draft);
            }
        } catch (IOException e) {
            throw unwritable(file.toString(), e);
        }
    }

    public static void delete(Path file) throws BadInputException {
        try {
            Files.deleteIfExists(file);
        } catch (IOException e) {
            throw new BadInputException("Cannot remove " + file + ": " + reason(e) + ". Remove it by hand.", e);
        }
    }

    private static void keepPermissions(Path old, Path draft) throws IOException {
        if (Files.exists(old) && Files.getFileAttributeView(old, PosixFileAttributeView.class) != null) {
            Files.setPosixFilePermissions(draft, Files.getPosixFilePermissions(old));
        }
    }

    /** Any form of Unicode, with or without a byte-order mark; failing that, what older Windows editors write. */
    public static String decode(byte[] bytes) {
        try {
            return charsetOf(bytes)
                    .newDecoder()
                    .decode(ByteBuffer.wrap(bytes))
                    .toString()
                    .replaceFirst("^" + BYTE_ORDER_MARK, "");
        } catch (CharacterCodingException e) {
            return new String(bytes, Charset.forName("windows-1252"));
        }
    }

    /**
     * Jackson tells the forms of Unicode apart by their first bytes, and is never wrong for a text that starts with
     * ASCII. Detectors that go by letter statistics take some short UTF-8 files, with one "ç" in them, for another
     * alphabet.
     */
    private static Charset charsetOf(byte[] bytes) {
        IOContext context =
                new IOContext(null, null, ErrorReportConfiguration.defaults(), null, ContentReference.unknown(), false);
        try {
            return Charset.forName(new ByteSourceJsonBootstrapper(context, bytes, 0, bytes.length)
                    .detectEncoding()
                    .getJavaName());
        } catch (IOException e) {
            return StandardCharsets.UTF_8; // It is no text at all, and the reader of its format will say so.
        }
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
