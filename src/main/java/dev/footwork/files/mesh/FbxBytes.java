package dev.footwork.files.mesh;

import dev.footwork.files.text.BadInputException;
import dev.footwork.files.text.TextFiles;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** An FBX file's bytes, checked before the library has them, since it sets aside whatever memory a file claims. */
final class FbxBytes {
    private static final String BINARY_MAGIC = "Kaydara FBX Binary";
    private static final int BINARY_VERSION_AT = 23;
    private static final Pattern TEXT_VERSION = Pattern.compile("FBXVersion:\\s*(\\d{1,9})");

    /** The library lets an index that is too large wrap round, and so come out as another vertex. */
    private static final Pattern TEXT_CORNERS = Pattern.compile("PolygonVertexIndex:[^}]*+");

    private static final Pattern TEN_DIGITS = Pattern.compile("[1-9]\\d{9}");

    /** That of FBX 2011. */
    private static final int OLDEST_VERSION = 7100;

    private static final int FIRST_VERSION_WITH_LONG_OFFSETS = 7500;

    /** Deflate can shrink nothing by more than this. */
    private static final long BEST_RATIO = 1032;

    /** The letters that stand for a list of numbers, and the size of one such number in bytes. */
    private static final String LIST_TYPES = "bcifld";

    private static final int[] ELEMENT_BYTES = {1, 1, 4, 4, 8, 8};

    private final Path file;
    private final ByteBuffer bytes;
    private boolean hasLongOffsets;
    private long corners;

    private FbxBytes(Path file, byte[] whole) {
        this.file = file;
        bytes = ByteBuffer.wrap(whole).order(ByteOrder.LITTLE_ENDIAN);
    }

    /** A text comes back as UTF-8, which is all that the library reads. */
    static byte[] read(Path file, Loading loading) throws BadInputException {
        byte[] whole = TextFiles.readBytes(file, Loading.MAX_MEGABYTES);
        FbxBytes fbx = new FbxBytes(file, whole);
        if (!new String(whole, 0, Math.min(whole.length, BINARY_MAGIC.length()), StandardCharsets.US_ASCII)
                .equals(BINARY_MAGIC)) {
            return fbx.checkedText(TextFiles.decode(whole));
        }
        try {
            fbx.checkRecords();
        } catch (BufferUnderflowException | IllegalArgumentException | ArithmeticException e) {
            throw fbx.damaged("it is cut off, or declares more data than it holds");
        }
        // No face has more than three corners for each of its triangles.
        loading.checkRoom(file, fbx.corners / 3);
        return whole;
    }

    private byte[] checkedText(String text) throws BadInputException {
        Matcher version = TEXT_VERSION.matcher(text);
        if (!version.find()) {
            throw damaged(text.isBlank() ? "it is empty" : "it has no FBX header");
        }
        checkVersion(Integer.parseInt(version.group(1)));
        Matcher lists = TEXT_CORNERS.matcher(text);
        while (lists.find()) {
            if (TEN_DIGITS.matcher(text).region(lists.start(), lists.end()).find()) {
                throw damaged("a face uses a vertex whose number is larger than any file can have");
            }
        }
        return (text + "\n").getBytes(StandardCharsets.UTF_8);
    }

    private void checkVersion(int version) throws BadInputException {
        if (version < OLDEST_VERSION) {
            throw new BadInputException(file + " is in a form of FBX from before 2011. Export it as a newer FBX.");
        }
    }

    /** A record's children follow its values, and an empty record ends them, so all can be met in one pass. */
    private void checkRecords() throws BadInputException {
        int version = bytes.position(BINARY_VERSION_AT).getInt();
        checkVersion(version);
        hasLongOffsets = version >= FIRST_VERSION_WITH_LONG_OFFSETS;
        int furthestEnd = bytes.position();
        while (true) {
            int start = bytes.position();
            int end = offset();
            if (end == 0 && start >= furthestEnd) {
                return;
            }
            furthestEnd = Math.max(furthestEnd, end);
            checkValues();
        }
    }

    /** A list is always the only value of its record. */
    private void checkValues() {
        offset();
        int length = offset();
        byte[] name = new byte[Byte.toUnsignedInt(bytes.get())];
        int next = Math.addExact(bytes.get(name).position(), length);
        int type = length == 0 ? -1 : LIST_TYPES.indexOf(bytes.get());
        if (type >= 0) {
            long count = Integer.toUnsignedLong(bytes.getInt());
            boolean isDeflated = bytes.getInt() != 0;
            if (count * ELEMENT_BYTES[type] > length * (isDeflated ? BEST_RATIO : 1)) {
                throw new BufferUnderflowException();
            }
            corners += new String(name, StandardCharsets.US_ASCII).equals("PolygonVertexIndex") ? count : 0;
        }
        bytes.position(next);
    }

    private int offset() {
        long value = hasLongOffsets ? bytes.getLong() : bytes.getInt();
        if (value < 0 || value > bytes.limit()) {
            throw new BufferUnderflowException();
        }
        return (int) value;
    }

    private BadInputException damaged(String fault) {
        return new BadInputException(file + " is damaged: " + fault + ". Export it again.");
    }
}
