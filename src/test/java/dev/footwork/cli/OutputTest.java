package dev.footwork.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.footwork.cli.console.ConsoleText;
import dev.footwork.cli.console.Output;
import dev.footwork.files.text.TextFiles;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.Writer;
import java.nio.channels.Channels;
import java.nio.channels.Pipe;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Output that is lost, unwanted, long, or bound for a console. */
class OutputTest {
    @TempDir
    Path folder;

    private final StringWriter err = new StringWriter();

    /** Takes so many bytes, and then fails. */
    private static final class FullDisk extends OutputStream {
        private int room;

        FullDisk(int room) {
            this.room = room;
        }

        @Override
        public void write(int value) throws IOException {
            if (room-- <= 0) {
                throw new IOException("No space left on device");
            }
        }
    }

    private int run(OutputStream out, String... args) {
        return Main.execute(new Output(out), null, new PrintWriter(err), args);
    }

    private static OutputStream closedPipe() throws IOException {
        Pipe pipe = Pipe.open();
        pipe.source().close();
        return Channels.newOutputStream(pipe.sink());
    }

    private String anHour() throws IOException {
        return Files.writeString(folder.resolve("hour.json"), "{ format: 1, duration: 3600, keys: [] }")
                .toString();
    }

    @ParameterizedTest
    @ValueSource(strings = {"run impulse", "measure impulse --json", "level flat", "schema", "--help"})
    void outputThatCannotBeWrittenIsAnError(String command) {
        assertThat(run(new FullDisk(20), command.split(" "))).isEqualTo(2);
        assertThat(err.toString().lines())
                .containsExactly("footwork: Cannot write the output: no space left on device. Choose another place.");
    }

    @Test
    void aClosedPipeEndsARunQuietly() throws IOException {
        try (OutputStream pipe = closedPipe()) {
            assertThat(run(pipe, "run", "impulse", "--take", anHour(), "--set", "timing.tickRate=1000"))
                    .isZero();
        }
        assertThat(err.toString()).isEmpty();
    }

    @Test
    void aClosedPipeDoesNotHideABrokenCheck() throws IOException {
        Path checks = Files.writeString(
                folder.resolve("checks.json"),
                "{ format: 1, preset: 'impulse', checks: [{ metric: 'apex', min: 9 }] }");
        try (OutputStream pipe = closedPipe()) {
            assertThat(run(pipe, "check", checks.toString())).isEqualTo(1);
        }
    }

    @Test
    void aTraceInAFileIsTheOneThatIsPrinted() throws IOException {
        Path file = folder.resolve("trace.csv");
        assertThat(Outcome.run("run", "crouch", "--out", file).out()).isEmpty();
        assertThat(Files.readString(file))
                .isEqualTo(Outcome.run("run", "crouch").out());
        assertThat(Outcome.run("run", "crouch", "--out", folder.resolve("hero.json"))
                        .err())
                .contains("End the name in .csv");
    }

    @Test
    void aStreamThatFailsHalfWayLeavesTheOldFileAndNoOther() throws IOException {
        Path file = Files.writeString(folder.resolve("trace.csv"), "Old");
        assertThatThrownBy(() -> TextFiles.stream(file, out -> {
                    out.write("row\n".repeat(10_000));
                    throw new IOException("No space left on device");
                }))
                .hasMessageContaining("no space left");
        assertThat(file).hasContent("Old");
        assertThat(folder.toFile().list()).containsExactly("trace.csv");
    }

    /** Code page 437 has ≥ at F2 and ² at FD, but no arrow. Windows-1252 has only ², at B2. */
    @ParameterizedTest
    @CsvSource({
        "cp437, 2d3ef2fd",
        "windows-1252, 2d3e3e3db2",
        ", e28692e289a5c2b2",
        "ANSI_X3.4-1968, e28692e289a5c2b2",
        "cp-unheard-of, e28692e289a5c2b2"
    })
    void aConsoleGetsItsOwnEncodingAndAnythingElseUtf8(@Nullable String encoding, String hex) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (Writer console = ConsoleText.writer(bytes, encoding)) {
            console.write("→≥²");
        }
        assertThat(HexFormat.of().formatHex(bytes.toByteArray())).isEqualTo(hex);
    }
}
