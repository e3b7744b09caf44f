package dev.footwork.files.mesh;

import dev.footwork.files.text.TextFiles;
import dev.footwork.geometry.Progress;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The vertex and face lines of an OBJ file, tidied for the parser and counted for messages. Names are set aside. */
final class ObjLines extends BufferedReader {
    private static final int LINES_PER_REPORT = 1 << 12;

    private final FileChannel channel;
    private final Progress progress;
    private final ObjNames names = new ObjNames();
    private long number;
    private String latest = "";

    private ObjLines(FileChannel channel, Progress progress) throws IOException {
        super(TextFiles.reader(Channels.newInputStream(channel)));
        this.channel = channel;
        this.progress = progress;
    }

    static ObjLines open(Path file, Progress progress) throws IOException {
        return new ObjLines(FileChannel.open(file), progress);
    }

    static boolean isFace(String line) {
        return startsWith(line, 'f');
    }

    /** Of the line that was read last, from 1. */
    long number() {
        return number;
    }

    ObjNames names() {
        return names;
    }

    String latest() {
        return latest;
    }

    /** An exporter in some locales writes decimal commas. Spaces part the numbers, so they can mean nothing else. */
    @Override
    public @Nullable String readLine() throws IOException {
        for (String line = readStatement(); line != null; line = readStatement()) {
            if (startsWith(line, 'v') || isFace(line)) {
                latest = isFace(line) ? line : line.replace(',', '.');
                return latest;
            }
            if (startsWith(line, 'o')) {
                names.startObject(line.substring(1).strip());
            } else if (startsWith(line, 'g')) {
                names.startGroup(line.substring(1).strip());
            }
        }
        return null;
    }

    /** A backslash at the end of a line joins the next one to it. */
    private @Nullable String readStatement() throws IOException {
        String line = readBareLine();
        if (line == null || !line.endsWith("\\") || !(isFace(line) || startsWith(line, 'v'))) {
            return line;
        }
        StringBuilder joined = new StringBuilder();
        for (; line != null && line.endsWith("\\"); line = readBareLine()) {
            joined.append(line, 0, line.length() - 1).append(' ');
        }
        return joined.append(Objects.requireNonNullElse(line, "")).toString();
    }

    private @Nullable String readBareLine() throws IOException {
        String line = super.readLine();
        if (line == null) {
            return null;
        }
        if (++number % LINES_PER_REPORT == 0) {
            progress.reach((double) channel.position() / channel.size());
        }
        int comment = line.indexOf('#');
        return (comment < 0 ? line : line.substring(0, comment))
                .replace(TextFiles.BYTE_ORDER_MARK, ' ')
                .replace('\t', ' ')
                .strip();
    }

    private static boolean startsWith(String line, char keyword) {
        return !line.isEmpty()
                && Character.toLowerCase(line.charAt(0)) == keyword
                && (line.length() == 1 || Character.isWhitespace(line.charAt(1)));
    }
}
