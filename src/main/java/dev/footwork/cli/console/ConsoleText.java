package dev.footwork.cli.console;

import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetEncoder;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Writes text for a console whose encoding is not UTF-8, and spells out the signs that it lacks. */
public final class ConsoleText extends Writer {
    private static final Map<Character, String> SPELLED_OUT =
            Map.of('→', "->", '≥', ">=", '≤', "<=", '²', "^2", '°', "deg", '…', "...", '−', "-", '×', "x");

    private final Writer out;
    private final CharsetEncoder encoder;

    private ConsoleText(OutputStream stream, Charset charset) {
        out = new OutputStreamWriter(stream, charset);
        encoder = charset.newEncoder();
    }

    /**
     * A console that claims to be plain ASCII has merely not been told its locale, and gets UTF-8.
     *
     * @param consoleEncoding null for a pipe or a file, which get UTF-8 on every system
     */
    public static Writer writer(OutputStream stream, @Nullable String consoleEncoding) {
        Charset charset = consoleEncoding != null && Charset.isSupported(consoleEncoding)
                ? Charset.forName(consoleEncoding)
                : StandardCharsets.UTF_8;
        return charset.equals(StandardCharsets.UTF_8) || charset.equals(StandardCharsets.US_ASCII)
                ? new OutputStreamWriter(stream, StandardCharsets.UTF_8)
                : new ConsoleText(stream, charset);
    }

    @Override
    public void write(char[] text, int offset, int length) throws IOException {
        StringBuilder shown = new StringBuilder(length);
        for (int i = offset; i < offset + length; i++) {
            String spelling = SPELLED_OUT.get(text[i]);
            shown.append(spelling == null || encoder.canEncode(text[i]) ? String.valueOf(text[i]) : spelling);
        }
        out.append(shown);
    }

    @Override
    public void flush() throws IOException {
        out.flush();
    }

    @Override
    public void close() throws IOException {
        out.close();
    }
}
