package dev.footwork.cli;

import dev.footwork.cli.console.Output;
import java.io.ByteArrayOutputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.util.stream.Stream;

/** What a command line printed, and its exit status. */
record Outcome(int status, String out, String err) {
    static Outcome run(Object... args) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        StringWriter err = new StringWriter();
        int status = Main.execute(
                new Output(out),
                null,
                new PrintWriter(err),
                Stream.of(args).map(Object::toString).toArray(String[]::new));
        return new Outcome(status, out.toString(StandardCharsets.UTF_8), err.toString());
    }

    static Outcome run(String... args) {
        return run((Object[]) args);
    }
}
