package dev.footwork.report.text;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FiguresTest {
    @ParameterizedTest
    @CsvSource({
        "+1.200, +1.200",
        "+125.260, +125.3",
        "-99.999, -100.0",
        "12345.678, 12346",
        "+250000.000, +250k",
        "-, -"
    })
    void aLongFigureLosesItsDecimalsFirst(String figure, String fitted) {
        assertThat(Figures.fitted(figure, 6)).isEqualTo(fitted);
    }
}
