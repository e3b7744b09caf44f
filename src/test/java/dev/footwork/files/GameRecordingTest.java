package dev.footwork.files;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.footwork.files.text.BadInputException;
import dev.footwork.replay.Channel;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class GameRecordingTest {
    private static final String TRACE = """
            time,x,y,z,height,speed,state
            0,0,0,0,0,0,ground
            0.5,0,1.234,-1,1.234,4,air
            1,0,0,-3,0,4,ground
            """;

    @TempDir
    Path folder;

    private GameRecording read(String trace, Charset charset) throws IOException, BadInputException {
        Files.writeString(folder.resolve("play.take.json"), "{\"format\": 1, \"duration\": 1, \"keys\": []}");
        return GameRecording.read(Files.writeString(folder.resolve("play.csv"), trace, charset));
    }

    static Stream<String> savedAgain() {
        return Stream.of(
                TRACE,
                "\uFEFF" + TRACE.replace("\n", "\r\n"),
                "sep=;\n" + TRACE.replace(',', ';').replace('.', ','),
                TRACE.replace(',', '\t'),
                "My run,,\n\n" + TRACE.replace("\n", ",,\n,,\n"),
                TRACE.replaceAll("[^,\n]+", " \"$0\" ").toUpperCase(Locale.ROOT),
                TRACE.replaceAll("(?m)^([^,]+),(.*)$", "$2,$1"));
    }

    @ParameterizedTest
    @MethodSource("savedAgain")
    void columnsAreFoundByNameHoweverTheFileWasSaved(String text) throws IOException, BadInputException {
        for (Charset charset : List.of(StandardCharsets.UTF_8, StandardCharsets.UTF_16LE)) {
            GameTrace trace = read(text, charset).trace();

            assertThat(trace.rows()).isEqualTo(3);
            assertThat(trace.feetAt(0.75)).isEqualTo(new Vector3d(0, 0.617, -2));
            assertThat(trace.get(Channel.HEIGHT, 1)).isEqualTo(1.234);
            assertThat(trace.get(Channel.DISTANCE, 2)).isEqualTo(3);
            assertThat(trace.has(Channel.FACING)).isFalse();
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            time,|when,|line 1: there is no header
            ,z,|,depth,|line 1: there is no column "z"
            height|x|line 1: two columns are called "x"
            -1,|nan,|line 3: z is "nan", which is not a number
            -1,|1e300,|line 3: z
            -1,|'"-1,'|line 3: a quotation mark
            -3,0,4,ground|-3|line 4: the header has 7 cells, but this row has 4
            0.5,|0,5,|line 3: the header has 7 cells, but this row has 8
            0.5,|2,|line 4: the time 1 is not after
            0,0,0,0,0,0|0.1,0,0,0,0,0|line 2: the first time is 0.1
            1,0,0,-3|9,0,0,-3|ends at 9.00 s, but play.take.json lasts 1.00 s
            """)
    void aBadFileGetsItsLineAndItsCause(String good, String bad, String message) {
        assertThatThrownBy(() -> read(TRACE.replace(good, bad), StandardCharsets.UTF_8))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("play.csv")
                .hasMessageContaining(message);
    }

    @Test
    void aTraceNeedsItsTake() throws IOException {
        Path alone = Files.writeString(folder.resolve("Run 2.CSV"), TRACE);

        assertThatThrownBy(() -> GameRecording.read(alone)).hasMessageContaining("as Run 2.take.json");
    }
}
