package dev.footwork.files.mesh;

import dev.footwork.files.text.BadInputException;
import dev.footwork.files.text.FileStamp;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.Pattern;

/** One level's load: it keeps count of the triangles, and lists the files and the objects that were read. */
public final class Loading {
    static final int MAX_TRIANGLES = 5_000_000;
    static final int MAX_MEGABYTES = 1024;

    /** A URL, or a Windows share. One letter before the colon is a drive. */
    private static final Pattern REMOTE = Pattern.compile("(?s)\\s*([a-zA-Z][a-zA-Z0-9+.-]+:|[/\\\\]{2}).*");

    private final Map<Path, FileStamp> files = new LinkedHashMap<>();
    private final ObjectList objects = new ObjectList();
    private long triangles;

    public ObjectList objects() {
        return objects;
    }

    public List<FileStamp> files() {
        return List.copyOf(files.values());
    }

    /** To be called before the file is read, so that a change during the load is noticed. */
    public Path open(Path file) {
        files.computeIfAbsent(file, FileStamp::of);
        return file;
    }

    /** Takes in the files of another load, which this one builds on. */
    public void include(List<FileStamp> read) {
        read.forEach(stamp -> files.putIfAbsent(stamp.file(), stamp));
    }

    /** Finds a file that another one names. It must be an ordinary file. */
    public Path resolve(Path from, String name, Function<String, BadInputException> complaint)
            throws BadInputException {
        Path file = open(sibling(from, name, complaint));
        if (!Files.isRegularFile(file)) {
            throw complaint.apply("\"" + name + "\" is missing. Put it at " + file + ", or correct its name.");
        }
        return file;
    }

    /** The path of a file that another one names, which may never be an address on a network. */
    public static Path sibling(Path from, String name, Function<String, BadInputException> complaint)
            throws BadInputException {
        if (REMOTE.matcher(name).matches()) {
            throw complaint.apply("\"" + name + "\" is an address, and Footwork opens only files. "
                    + "Save that file beside this one, and give its name.");
        }
        try {
            return from.resolveSibling(name.replace('\\', '/'));
        } catch (InvalidPathException e) {
            throw complaint.apply(
                    "\"" + name + "\" cannot be a path on this system. Rename the file, or use a UTF-8 locale.");
        }
    }

    /** Refuses so many more triangles if the level would then have too many. */
    public void checkRoom(Path file, long more) throws BadInputException {
        if (triangles + more > MAX_TRIANGLES) {
            throw new BadInputException(String.format(
                    Locale.ROOT,
                    "%s takes the level over its limit of %,d triangles. Export a simpler mesh, or only its collision.",
                    file,
                    MAX_TRIANGLES));
        }
    }

    public void count(Path file, long more) throws BadInputException {
        checkRoom(file, more);
        triangles += more;
    }
}
