package dev.footwork.files.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.Charset;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TextFilesTest {
    /** Detectors that go by letter statistics misread each of these in one of the charsets. */
    private static final List<String> NAMES =
            List.of("Größe", "ação", "ç", "Sólo", "Ñandú", "ÆØÅ", "45°", "“Hero”", "€");

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16", "UTF-16LE", "UTF-16BE", "x-UTF-16LE-BOM", "windows-1252"})
    void aShortTextWithFewAccentsReadsAsItWasWritten(String charset) {
        for (String name : NAMES) {
            String text = "{\"format\": 1, \"name\": \"" + name + "\"}";
            assertThat(TextFiles.decode(text.getBytes(Charset.forName(charset))))
                    .isEqualTo(text);
        }
    }
}
