package dev.footwork.files.recording;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.footwork.files.text.BadInputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.OptionalDouble;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class RecordingCsvTest {
    private static final String PLAIN = """
            time,x,y,z
            0,0,1,0
            0.1,0.5,1,-1
            0.2,1,1.234,-2
            0.3,1.5,2.5,-3
            0.4,2,2.75,-4
            0.5,2.5,2.5,-5
            0.6,3,1.5,-6
            0.7,3.5,1,-7
            """;

    @TempDir
    Path folder;

    private Recording read(String text, Axes axes) throws IOException, BadInputException {
        return RecordingCsv.read(Files.writeString(folder.resolve("run.csv"), text), axes);
    }

    private static double[] third(Recording recording) {
        return new double[] {recording.time(2), recording.x(2), recording.height(2), recording.z(2)};
    }

    static Stream<String> savedOtherwise() {
        return Stream.of(
                PLAIN,
                "\uFEFF" + PLAIN.replace("\n", "\r\n"),
                "mass A\n" + PLAIN.replace("time", "t").replace(',', '\t'),
                ",mass A,,\n" + PLAIN.replace("time,x,y", "t,x_{mass A},y_{mass A}"),
                "sep=;\n" + PLAIN.replace(',', ';').replace('.', ','),
                PLAIN.replace(',', '\t').replace('.', ','),
                PLAIN.replace("time,x,y,z", "Time (s),X [m],Height / m,pos_z"),
                PLAIN.replace("\n", ",7\n").replace("z,7", "z,y velocity"),
                PLAIN.replace("0.1,0.5,1,-1\n", "0.05,,,\n0.1,0.5,1,-1\n0.1,0.5,1,-1\n0.15,NaN,NaN,NaN\n,,,\n0.17\n"),
                PLAIN.replace("1.234", "1.234000E0"));
    }

    @ParameterizedTest
    @MethodSource("savedOtherwise")
    void itReadsTheSameHoweverItWasSaved(String text) throws IOException, BadInputException {
        Recording recording = read(text, Axes.AS_WRITTEN);
        assertThat(recording.size()).isEqualTo(8);
        assertThat(third(recording)).containsExactly(0.2, 1, 1.234, -2);
    }

    @Test
    void aHeadersUnitsCountUnlessAScaleIsGiven() throws IOException, BadInputException {
        String text = PLAIN.replace("time,x,y,z", "time (ms),x (ft),y_cm,z [mm]");
        assertThat(third(read(text, Axes.AS_WRITTEN)))
                .containsExactly(new double[] {0.0002, 0.3048, 0.01234, -0.002}, within(1e-12));
        assertThat(third(read(text, new Axes(OptionalDouble.of(2), false))))
                .containsExactly(new double[] {0.0002, 2, 2.468, -4}, within(1e-12));
    }

    @Test
    void zMayBeUpAndHeightsMayComeAlone() throws IOException, BadInputException {
        assertThat(third(read(PLAIN, new Axes(OptionalDouble.empty(), true)))).containsExactly(0.2, 1, -2, -1.234);
        Recording alone = read(PLAIN.replace("x,y,z", "a,height,b"), Axes.AS_WRITTEN);
        assertThat(third(alone)).containsExactly(0.2, 0, 1.234, 0);
        assertThat(alone.levelAxes()).isZero();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            time,|frame,|line 1: there is no header
            ,y,|,up,|line 1: there is no column "y" or "height"
            ,z|,x|line 1: two columns are called "x"
            ,y,|,y (px),|line 1: y is in "px". Give the metres
            time,|time (frames),|line 1: the time is in "frames"
            1.234|high|line 4: y is "high", which is not a number
            1.234|'"1,234"'|line 4: y is "1,234", which could be read two ways
            1.234|1,234|line 4: the header has 4 cells, but this row has 5
            0.4,|0.1,|line 6: the time is not after
            0.7,|70,|a row only every 10.0 s
            1.234||has 7 rows
            """)
    void aBadFileGetsItsCause(String good, @Nullable String bad, String message) {
        assertThatThrownBy(() -> read(PLAIN.replace(good, Objects.toString(bad, "")), Axes.AS_WRITTEN))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("run.csv")
                .hasMessageContaining(message);
    }
}
